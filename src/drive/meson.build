drive_lib = static_library('drive', 'machine_file.c', 'pins_file.c', dependencies: base_dep)
drive_dep = declare_dependency(link_with: drive_lib, dependencies: base_dep)

# It reads net.conf as the service does, which may not be installed.
executable('tetrominos-drive', 'main.c', '../net/config.c',
  dependencies: [drive_dep, settings_dep, linux_dep],
  install: true,
  install_dir: guard_dir,
)
