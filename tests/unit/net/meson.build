foreach name : has_net ? ['guards', 'history'] : []
  test('net_' + name, executable('test_' + name, 'test_' + name + '.c',
                                 dependencies: [net_dep, unit_test_dep]),
       suite: 'net')
endforeach
