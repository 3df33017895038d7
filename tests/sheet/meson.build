foreach name : ['film', 'sheet']
  executable(name, name + '.c', 'image.c', dependencies: [languages_dep, dependency('libpng')])
endforeach
