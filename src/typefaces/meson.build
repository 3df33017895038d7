typefaces_needs = [base_dep]
foreach name : ['fontconfig', 'freetype2', 'fribidi', 'harfbuzz', 'libthai']
  typefaces_needs += dependency(name, include_type: 'system')
endforeach
# opening.c loads this one by itself.
typefaces_needs += dependency('libunibreak', include_type: 'system').partial_dependency(
  compile_args: true,
)

typefaces_lib = static_library('typefaces', 'opening.c', 'shaping.c',
  dependencies: typefaces_needs,
  gnu_symbol_visibility: 'hidden',
)
typefaces_dep = declare_dependency(link_with: typefaces_lib, dependencies: typefaces_needs)

module_dir = get_option('prefix') / get_option('libdir') / 'tetrominos'
typefaces_module = shared_module('tetrominos-typefaces',
  name_prefix: '',
  link_whole: typefaces_lib,
  dependencies: typefaces_needs,
  install: true,
  install_dir: module_dir,
)
