benchmark('frame', executable('bench_frame', 'bench_frame.c', dependencies: [scenes_dep, linux_dep]),
          timeout: 600)
disk_stall = shared_module('disk_stall', 'disk_stall.c')
