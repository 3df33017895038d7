linux_libraries = [
  dependency('threads'),
  dependency('libsystemd'),
]
linux_lib = static_library('linux',
  'clock.c',
  'display.c',
  'display_headless.c',
  'file.c',
  'log.c',
  'loop.c',
  'notify.c',
  'signals.c',
  'surface.c',
  'swapchain.c',
  'timer.c',
  'worker.c',
  dependencies: [base_dep, linux_libraries],
)
linux_dep = declare_dependency(link_with: linux_lib, dependencies: [base_dep, linux_libraries])
