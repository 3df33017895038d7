if not is_variable('cabinet_dep')
  subdir_done()
endif
store_libraries = [cabinet_dep, linux_dep, dependency('sqlite3', version: '>= 3.36')]
store_lib = static_library('store',
  'checkpoints.c',
  'disk.c',
  'documents.c',
  'folder.c',
  'image.c',
  'job.c',
  'last_good.c',
  'merge.c',
  'record_rows.c',
  'replays.c',
  'request.c',
  'row.c',
  'schema.c',
  'sql.c',
  'store.c',
  dependencies: store_libraries,
)
store_dep = declare_dependency(link_with: store_lib, dependencies: store_libraries)
