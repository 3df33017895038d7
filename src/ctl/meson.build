ctl_lib = static_library('ctl',
  'ctl.c',
  'play_screen.c',
  'play_well.c',
  'print.c',
  'user_files.c',
  dependencies: control_dep,
)
ctl_dep = declare_dependency(link_with: ctl_lib, dependencies: control_dep)

archiver = executable('tetrominos-archive', 'archive_main.c',
  dependencies: [ctl_dep, backup_dep],
  install: true,
  install_dir: guard_dir,
)

tetrominoctl = executable('tetrominoctl',
  'backup.c',
  'about.c',
  'books.c',
  'contests.c',
  'devices.c',
  'games.c',
  'main.c',
  'metrics.c',
  'replay.c',
  'report.c',
  'secrets.c',
  'settings.c',
  'simulate.c',
  'status.c',
  'takings.c',
  'terminal.c',
  'terminal_game.c',
  'watch.c',
  c_args: [
    '-DVERSION="@0@"'.format(meson.project_version()),
    '-DINSTALLED_HELPERS="@0@"'.format(guard_dir),
  ],
  link_depends: archiver,
  dependencies: [ctl_dep, engine_dep, replay_dep, dependency('ncursesw')],
  install: true,
)

install_data('completion.bash',
  install_dir: get_option('datadir') / 'bash-completion' / 'completions',
  rename: 'tetrominoctl',
)
