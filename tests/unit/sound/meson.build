executable('render_sound', 'render_sound.c', dependencies: sound_dep)

foreach name : ['music', 'synth', 'follow']
  test('sound_' + name,
       executable('test_' + name, 'test_' + name + '.c', link_with: rig_lib,
                  dependencies: [sound_dep, unit_test_dep, cc.find_library('m')]),
       suite: 'sound', timeout: 120)
endforeach
