base_lib = static_library('base',
  'button.c',
  include_directories: src_include,
)
base_dep = declare_dependency(link_with: base_lib, include_directories: src_include)
