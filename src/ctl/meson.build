ctl_lib = static_library('ctl',
  'play_screen.c',
  'play_well.c',
  'print.c',
  dependencies: control_dep,
)
ctl_dep = declare_dependency(link_with: ctl_lib, dependencies: control_dep)

tetrominoctl = executable('tetrominoctl',
  'books.c',
  'contests.c',
  'ctl.c',
  'devices.c',
  'main.c',
  'metrics.c',
  'replay.c',
  'settings.c',
  'simulate.c',
  'status.c',
  'takings.c',
  'terminal.c',
  'terminal_game.c',
  'user_files.c',
  'watch.c',
  c_args: '-DVERSION="@0@"'.format(meson.project_version()),
  dependencies: [ctl_dep, engine_dep, replay_dep, dependency('ncursesw')],
  install: true,
)

install_data('completion.bash',
  install_dir: get_option('datadir') / 'bash-completion' / 'completions',
  rename: 'tetrominoctl',
)
