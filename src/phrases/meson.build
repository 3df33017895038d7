phrases_lib = static_library('phrases',
  'dates.c', 'faults.c',
  'attract.c', 'banner.c', 'common.c', 'notice.c', 'numbers.c', 'operator.c', 'readouts.c',
  'setup.c', 'stage.c', 'versus.c',
  'contest.c',
  'choice.c', 'results.c',
  dependencies: cabinet_dep,
)
phrases_dep = declare_dependency(link_with: phrases_lib, dependencies: cabinet_dep)
