base_lib = static_library('base',
  'button.c',
  'conf.c',
  'dirty.c',
  'language.c',
  'lines.c',
  'problem.c',
  'scan.c',
  'spelling.c',
  'text.c',
  'translations.c',
  include_directories: src_include,
)
base_dep = declare_dependency(link_with: base_lib, include_directories: src_include)
