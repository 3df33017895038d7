if not is_variable('cabinet_dep')
  subdir_done()
endif
executable('sheet', 'sheet.c', dependencies: [scenes_dep, dependency('libpng')])
