foreach name : ['in_step', 'layers', 'mode_file', 'schedule', 'settings_file', 'stage_file', 'theme_file',
                'values']
  test(name, executable('test_' + name, 'test_' + name + '.c',
                        c_args: '-DSOURCE_ROOT="@0@"'.format(meson.project_source_root()),
                        dependencies: [settings_dep, unit_test_dep]),
       suite: 'settings')
endforeach
