engine_kit_dep = declare_dependency(
  link_with: static_library('engine_kit', 'kit.c', 'stall.c',
                            include_directories: test_include, dependencies: engine_dep),
  include_directories: test_include,
  dependencies: engine_dep,
)

foreach name : ['cases', 'classic', 'deal', 'floor', 'master', 'modern', 'modern_entry',
                'modern_score', 'overdrive', 'properties', 'rules', 'shared_well', 'stall',
                'stats', 'stepped', 'versus']
  test(name, executable('test_' + name, 'test_' + name + '.c',
                        dependencies: [engine_kit_dep, unit_test_dep, dependency('libcjson'),
                                       cc.find_library('m')]),
       suite: 'engine', timeout: 300)
endforeach
