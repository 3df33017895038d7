test('ctl_output', executable('test_output', 'test_output.c',
                              dependencies: [ctl_dep, unit_test_dep]),
     suite: 'ctl')
