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

data_dir = get_option('prefix') / get_option('datadir') / 'tetrominos'
src_include = include_directories('src')
folders = ['base', 'engine', 'bot', 'replay', 'settings', 'panel', 'cabinet', 'phrases', 'view',
           'sound', 'linux', 'typefaces', 'decode', 'store', 'control', 'daemon', 'backup', 'usb',
           'drive', 'ctl', 'window', 'net']
foreach folder : folders
  subdir('src' / folder)
endforeach

install_subdir('data', install_dir: data_dir, strip_directory: true,
               exclude_files: ['languages/update', 'themes/compose.py', 'themes/draw.py'])
# A daemon that runs from its build finds them here.
run_command('ln', '-sfn', meson.current_source_dir() / 'data', meson.current_build_dir() / 'data',
            check: true)

subdir('web')
subdir('config')
subdir('systemd')
subdir('udev')
subdir('docs')

cmocka = dependency('cmocka', required: get_option('tests'))
if cmocka.found()
  subdir('tests')
endif
