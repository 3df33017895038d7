benchmark('frame', executable('bench_frame', 'bench_frame.c', dependencies: [scenes_dep, linux_dep]),
          timeout: 600)
