executable('tetrominos-usb', 'main.c', 'stick.c', 'tasks.c',
  c_args: [
    '-DINSTALLED_CONFIG="@0@"'.format(installed_config),
    '-DINSTALLED_CTL="@0@"'.format(get_option('prefix') / get_option('bindir') / 'tetrominoctl'),
  ],
  dependencies: backup_dep,
  install: true,
  install_dir: guard_dir,
)
