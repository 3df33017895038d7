test('scripts',
     executable('test_scripts', 'test_scripts.c', link_with: studio_lib,
                dependencies: [scenes_dep, typefaces_dep, unit_test_dep]),
     suite: 'typefaces', timeout: 300)
