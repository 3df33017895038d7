replay_sources = files(
  'format.c',
  'player.c',
  'recorder.c',
  'stream.c',
)
replay_lib = static_library('replay', replay_sources, dependencies: engine_dep)
replay_dep = declare_dependency(link_with: replay_lib, dependencies: engine_dep)
