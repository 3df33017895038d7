foreach name : ['button', 'conf', 'date']
  test(name, executable('test_' + name, 'test_' + name + '.c',
                        dependencies: [base_dep, unit_test_dep]),
       suite: 'base')
endforeach
