test('plural', executable('test_plural', 'test_plural.c', dependencies: [decode_dep, unit_test_dep]),
     suite: 'decode')
