benchmark('frame', executable('bench_frame', 'bench_frame.c', dependencies: [scenes_dep, linux_dep]),
          timeout: 600)
disk_stall = shared_module('disk_stall', 'disk_stall.c')
benchmark('latency',
          executable('bench_latency', 'bench_latency.c', dependencies: [scenes_dep, daemon_dep]),
          timeout: 600)
benchmark('loudness', executable('bench_loudness', 'bench_loudness.c', dependencies: loudness_dep),
          timeout: 600)
benchmark('soak', executable('bench_soak', 'bench_soak.c', dependencies: daemon_dep), timeout: 3600)
benchmark('sound', executable('bench_sound', 'bench_sound.c', dependencies: [sound_dep, linux_dep]))
benchmark('store', executable('bench_store', 'bench_store.c', dependencies: store_dep), timeout: 120)

foreach name : ['arcade', 'bot', 'replay', 'stall']
  benchmark(name, executable('bench_' + name, 'bench_' + name + '.c',
                             dependencies: [bout_dep, settings_dep, replay_dep, linux_dep,
                                            cc.find_library('m')]),
            timeout: 1800)
endforeach

executable('guest', 'kernel/guest.c', 'kernel/player.c', dependencies: [control_dep, linux_dep])
