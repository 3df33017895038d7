# systemd reads these folders under both /usr and /usr/local, whatever the libdir.
configure_file(
  input: 'tetrominos.service.in',
  output: 'tetrominos.service',
  configuration: {
    'bindir': get_option('prefix') / get_option('bindir'),
    'guard_dir': guard_dir,
  },
  install_dir: 'lib/systemd/system',
)
configure_file(
  input: 'tetrominos-usb.service.in',
  output: 'tetrominos-usb@.service',
  configuration: {'guard_dir': guard_dir, 'config_dir': config_dir},
  install_dir: 'lib/systemd/system',
)
install_data('tetrominos-usb.socket', install_dir: 'lib/systemd/system')
install_data('tetrominos.sysusers', rename: 'tetrominos.conf', install_dir: 'lib/sysusers.d')

if has_net
  configure_file(
    input: 'tetrominos-net.service.in',
    output: 'tetrominos-net.service',
    configuration: {'bindir': get_option('prefix') / get_option('bindir')},
    install_dir: 'lib/systemd/system',
  )
  install_data('tetrominos-net.sysusers', rename: 'tetrominos-net.conf',
               install_dir: 'lib/sysusers.d')
endif
