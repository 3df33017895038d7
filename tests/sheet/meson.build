executable('sheet', 'sheet.c', dependencies: [scenes_dep, dependency('libpng')])
