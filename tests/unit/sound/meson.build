executable('render_sound', 'render_sound.c', dependencies: sound_dep)

loudness_dep = declare_dependency(
  link_with: static_library('loudness', 'loudness.c', include_directories: test_include,
                            dependencies: [sound_dep, dependency('libebur128')]),
  include_directories: test_include,
  dependencies: [sound_dep, cc.find_library('m')],
)

ear_lib = static_library('ear', 'ear.c', link_with: rig_lib,
                         dependencies: [sound_dep, unit_test_dep])

foreach name : ['music', 'synth', 'loudness', 'follow', 'guides', 'whole_games', 'theme']
  test('sound_' + name,
       executable('test_' + name, 'test_' + name + '.c', link_with: ear_lib,
                  dependencies: [loudness_dep, engine_kit_dep, unit_test_dep]),
       suite: 'sound', timeout: 120)
endforeach
