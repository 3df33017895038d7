decode_needs = [linux_dep, cc.find_library('gettextpo', has_headers: 'gettext-po.h')]
decode_lib = static_library('decode', 'language.c', 'plural.c', dependencies: decode_needs)
decode_dep = declare_dependency(link_with: decode_lib, dependencies: decode_needs)

decoder = executable('tetrominos-decode', 'main.c',
  dependencies: decode_dep,
  install: true,
  install_dir: guard_dir,
)
