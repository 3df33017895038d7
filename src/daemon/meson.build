daemon_needs = [cabinet_dep, view_dep, sound_dep, linux_dep, store_dep, control_dep,
                dependency('libpng')]
installed_config = get_option('prefix') / get_option('sysconfdir') / 'tetrominos/tetrominos.conf'

daemon_lib = static_library('daemon',
  'commands/call.c',
  'commands/command_devices.c',
  'commands/command_frame.c',
  'commands/command_press.c',
  'commands/command_records.c',
  'commands/command_reload.c',
  'commands/command_scene.c',
  'commands/command_screenshot.c',
  'commands/command_settings.c',
  'commands/command_status.c',
  'commands/command_store.c',
  'commands/dispatch.c',
  'config/config.c',
  'config/config_files.c',
  'daemon.c',
  'devices.c',
  'fonts.c',
  'frame/frame.c',
  'frame/monitor.c',
  'frame/pacer.c',
  'frame/pixel_aspect.c',
  'frame/shedding.c',
  'frame/timing.c',
  'health.c',
  'options.c',
  'persist.c',
  c_args: [
    '-DVERSION="@0@"'.format(meson.project_version()),
    '-DINSTALLED_CONFIG="@0@"'.format(installed_config),
  ],
  dependencies: daemon_needs,
)
daemon_dep = declare_dependency(link_with: daemon_lib, dependencies: daemon_needs)

# The older kind of search path also holds for a dlopen() that a sanitizer stands in for.
tetrominod = executable('tetrominod', 'main.c',
  dependencies: daemon_dep,
  link_args: '-Wl,--disable-new-dtags',
  link_depends: typefaces_module,
  build_rpath: '$ORIGIN/../typefaces',
  install_rpath: module_dir,
  install: true,
)
