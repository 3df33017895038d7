foreach name : ['protocol', 'server']
  test('control_' + name, executable('test_' + name, 'test_' + name + '.c',
                                     dependencies: [control_dep, unit_test_dep]),
       suite: 'control')
endforeach
