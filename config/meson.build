config_dir = get_option('prefix') / get_option('sysconfdir') / 'tetrominos'
examples_dir = get_option('prefix') / get_option('datadir') / 'tetrominos/examples'

# Meson 1.0 accepts several folders in one call, but makes only the first.
install_emptydir(config_dir / 'modes.d')
install_emptydir(config_dir / 'controls.d')
install_emptydir(config_dir / 'stages.d')
install_emptydir(config_dir / 'events.d')
install_emptydir(config_dir / 'schedule.d')
install_emptydir(config_dir / 'themes.d')
meson.add_install_script('install-default', files('tetrominos.conf'), config_dir)

# The daemon has the profiles and stages built in; these copies are for the owner to start from.
install_data('tetrominos.conf', 'kiosk.conf', install_dir: examples_dir)
install_data('modes/pentomino.conf', 'modes/quarry.conf',
             install_dir: examples_dir / 'modes.d')
install_data('events/league.conf', install_dir: examples_dir / 'events.d')
install_data('schedules/happy-hour.conf', 'schedules/night.conf',
             install_dir: examples_dir / 'schedule.d')
install_data(shipped_profiles, install_dir: examples_dir / 'controls.d')
install_data(shipped_stages, install_dir: examples_dir / 'stages.d')

if has_net
  meson.add_install_script('install-default', files('net.conf'), config_dir)
  install_data('mosquitto/tetrominos.conf', 'mosquitto/tetrominos.acl',
               install_dir: examples_dir / 'mosquitto')
endif
