if not get_option('fuzz')
  subdir_done()
endif

# tests/fuzz/run instruments the whole build; this only links libFuzzer in.
fuzz_targets = {
  'archive': backup_dep,
  'config': settings_dep,
  'cursor': store_dep,
  'drive': drive_dep,
  'event': settings_dep,
  'mode': [settings_dep, replay_dep],
  'plural': decode_dep,
  'profile': panel_dep,
  'replay': replay_dep,
  'schedule': settings_dep,
  'socket': control_dep,
  'stage': [settings_dep, replay_dep],
  'theme': [settings_dep, decode_dep],
}
if has_net
  fuzz_targets += {'intake': net_dep, 'venue': net_dep, 'web': net_dep}
endif
fuzzers = []
foreach name, dependencies : fuzz_targets
  fuzzers += executable('fuzz_' + name, 'fuzz_' + name + '.c',
    dependencies: dependencies,
    link_args: '-fsanitize=fuzzer',
  )
endforeach
alias_target('fuzzers', fuzzers)
