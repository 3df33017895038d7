store_rig = static_library('store_rig', 'rig.c', dependencies: [store_dep, unit_test_dep])
foreach name : ['store', 'damage', 'disk', 'backup', 'crash']
  test('store_' + name, executable('test_' + name, 'test_' + name + '.c', link_with: store_rig,
                                   dependencies: [store_dep, unit_test_dep]),
       suite: 'store', timeout: 300)
endforeach
