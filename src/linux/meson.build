linux_libraries = [
  dependency('threads'),
  dependency('alsa'),
  dependency('libdrm', version: '>= 2.4.114'),
  dependency('libevdev'),
  dependency('libsystemd'),
  dependency('libudev'),
]
linux_lib = static_library('linux',
  'child.c', 'clock.c', 'file.c', 'led.c', 'log.c', 'loop.c', 'notify.c', 'outputs.c',
  'machine.c', 'uevent.c', 'worker.c',
  'display/console.c', 'display/display.c', 'display/display_headless.c', 'display/display_kms.c',
  'display/kms_atomic.c', 'display/kms_legacy.c', 'display/kms_mode.c',
  'display/kms_output.c', 'display/kms_property.c', 'display/kms_scan.c',
  'display/surface.c', 'display/swapchain.c',
  'input/evdev.c', 'input/input_port.c', 'input/inputs.c',
  'sound/alsa_card.c', 'sound/alsa_open.c', 'sound/audio.c',
  dependencies: [base_dep, linux_libraries],
)
linux_dep = declare_dependency(link_with: linux_lib, dependencies: [base_dep, linux_libraries])

guard_dir = get_option('prefix') / get_option('libexecdir') / 'tetrominos'
guard = executable('tetrominos-guard', 'guard_main.c',
  dependencies: linux_dep,
  install: true,
  install_dir: guard_dir,
)
