scdoc = find_program('scdoc', native: true, required: get_option('man'))

pages = ['tetrominod.8', 'tetrominoctl.1', 'tetrominos.conf.5']
if is_variable('tetrominos_window')
  pages += 'tetrominos-window.1'
endif

if has_net
  pages += 'tetrominos-net.8'
endif

foreach page : scdoc.found() ? pages : []
  if fs.exists(page + '.scd')
    custom_target(page,
      input: page + '.scd',
      output: page,
      command: scdoc,
      feed: true,
      capture: true,
      install: true,
      install_dir: get_option('mandir') / 'man' + page.split('.')[-1],
    )
  endif
endforeach
