project('tetrominos', 'c',
  version: '1.1.0',
  license: 'MIT',
  meson_version: '>= 1.0',
  default_options: ['c_std=gnu11', 'warning_level=2', 'buildtype=debugoptimized'],
)

cc = meson.get_compiler('c')
fs = import('fs')
add_project_arguments(
  '-D_GNU_SOURCE',
  cc.get_supported_arguments(
    '-Wshadow', '-Wstrict-prototypes', '-Wmissing-prototypes', '-Wundef', '-Wvla',
    '-Wwrite-strings', '-Wformat=2', '-Wno-format-truncation', '-Wno-missing-field-initializers',
  ),
  language: 'c',
)

src_include = include_directories('src')
folders = ['base', 'engine', 'bot', 'replay', 'settings', 'panel', 'cabinet', 'phrases', 'view',
           'sound', 'linux', 'typefaces', 'store', 'control', 'daemon', 'ctl', 'window']
foreach folder : folders
  subdir('src' / folder)
endforeach

subdir('config')
subdir('systemd')
subdir('udev')
subdir('docs')

cmocka = dependency('cmocka', required: get_option('tests'))
if cmocka.found()
  subdir('tests')
endif
