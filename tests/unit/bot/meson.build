bout_dep = declare_dependency(
  link_with: static_library('bout', 'bout.c', 'drill.c',
                            dependencies: [bot_dep, engine_kit_dep]),
  dependencies: [bot_dep, engine_kit_dep],
)

foreach name : ['bot', 'foresight', 'goals', 'manners']
  test(name, executable('test_' + name, 'test_' + name + '.c',
                        dependencies: [bout_dep, unit_test_dep]),
       suite: 'bot', timeout: 300)
endforeach
