install_data('70-tetrominos.rules', install_dir: 'lib/udev/rules.d')
