rig_lib = static_library('rig', 'rig.c', dependencies: [cabinet_dep, unit_test_dep])

foreach name : ['arcade', 'choice', 'contests', 'credits', 'doubles',
                'fairness', 'flow', 'kiosk',
                'menu', 'par', 'presentation', 'recovery', 'scores', 'versus']
  test('cabinet_' + name,
       executable('test_' + name, 'test_' + name + '.c',
                  link_with: rig_lib, dependencies: [cabinet_dep, unit_test_dep]),
       suite: 'cabinet', timeout: 120)
endforeach
