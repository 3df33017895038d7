test_include = include_directories('.')
test_data_argument = '-DTEST_DATA="@0@"'.format(meson.current_source_dir() / 'data')
unit_test_dep = declare_dependency(
  dependencies: cmocka,
  include_directories: test_include,
  compile_args: test_data_argument,
)

# tests/daemon drives the window and tetrominos-drive, and tests/vm the USB stick.
foreach folder : folders
  if folder not in ['window', 'usb', 'drive']
    subdir('unit' / folder)
  endif
endforeach

subdir('bench')
subdir('fuzz')
subdir('sheet')

shared_module('set_clock', 'daemon/set_clock.c', override_options: ['b_sanitize=none'])
executable('usb_task', 'daemon/usb_task.c', dependencies: usb_tasks_dep)
