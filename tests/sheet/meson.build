foreach name : ['film', 'sheet']
  executable(name, name + '.c', 'image.c', dependencies: [scenes_dep, dependency('libpng')])
endforeach
