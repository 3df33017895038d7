usb_tasks_lib = static_library('usb_tasks', 'message.c', 'tasks.c', 'update.c',
  c_args: [
    '-DINSTALLED_CONFIG="@0@"'.format(installed_config),
    '-DINSTALLED_CTL="@0@"'.format(get_option('prefix') / get_option('bindir') / 'tetrominoctl'),
  ],
  dependencies: backup_dep,
)
usb_tasks_dep = declare_dependency(link_with: usb_tasks_lib, dependencies: backup_dep)

executable('tetrominos-usb', 'main.c', 'stick.c',
  c_args: '-DINSTALLED_CONFIG="@0@"'.format(installed_config),
  dependencies: usb_tasks_dep,
  install: true,
  install_dir: guard_dir,
)
