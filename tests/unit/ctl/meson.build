test('ctl_output', executable('test_output', 'test_output.c',
                              dependencies: [ctl_dep, unit_test_dep]),
     suite: 'ctl')

test('same_words', executable('test_same_words', 'test_same_words.c', link_with: studio_lib,
                              dependencies: [ctl_dep, daemon_dep, languages_dep, unit_test_dep]),
     suite: 'ctl', timeout: 300)
