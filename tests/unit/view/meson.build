# The contact sheet and the frame benchmark play the same scenes.
scenes_lib = static_library('scenes', 'moments.c', 'rig.c', 'scenes.c',
                            'arcade_scenes.c', 'contest_scenes.c', 'operator_scenes.c',
                            'theme_scenes.c', 'versus_scenes.c', 'world_scenes.c',
                            dependencies: view_dep)
scenes_dep = declare_dependency(link_with: scenes_lib, dependencies: view_dep,
                                include_directories: '.')

languages_lib = static_library('languages', 'languages.c', c_args: test_data_argument,
                               dependencies: [scenes_dep, decode_dep, typefaces_dep])
languages_dep = declare_dependency(link_with: languages_lib,
                                   dependencies: [scenes_dep, decode_dep, typefaces_dep])

studio_lib = static_library('studio', 'studio.c', dependencies: view_dep)
foreach name : ['comfort', 'damage', 'layout', 'path', 'text', 'theme', 'translation',
                'versus', 'weight', 'worlds']
  test('view_' + name, executable('test_view_' + name, 'test_' + name + '.c',
                                  link_with: studio_lib,
                                  dependencies: [languages_dep, unit_test_dep]),
       suite: 'view', timeout: 300)
endforeach
