test('names', executable('test_names', 'test_names.c', dependencies: [backup_dep, unit_test_dep]),
     suite: 'backup')
