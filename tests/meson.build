test_include = include_directories('.')
test_data_argument = '-DTEST_DATA="@0@"'.format(meson.current_source_dir() / 'data')
unit_test_dep = declare_dependency(
  dependencies: cmocka,
  include_directories: test_include,
  compile_args: test_data_argument,
)

foreach folder : folders
  if fs.exists('unit' / folder / 'meson.build')
    subdir('unit' / folder)
  endif
endforeach

foreach folder : ['bench', 'fuzz', 'sheet', 'vm']
  if fs.exists(folder / 'meson.build')
    subdir(folder)
  endif
endforeach
