backup_needs = [control_dep, cabinet_dep, dependency('libarchive')]
backup_lib = static_library('backup',
  'job.c', 'names.c', 'pack.c', 'restore.c', 'stage.c', 'unpack.c',
  c_args: '-DVERSION="@0@"'.format(meson.project_version()),
  dependencies: backup_needs,
)
backup_dep = declare_dependency(link_with: backup_lib, dependencies: backup_needs)
