# The pages. The build's web/ holds them just as the package does.
clang = find_program('clang', native: true, required: get_option('web'))
python = find_program('/usr/bin/python3', 'python3', native: true, required: get_option('web'))
if not clang.found() or not python.found()
  subdir_done()
endif

wasm = ['--target=wasm32-wasi', '--sysroot=/usr']
wasm_link = [clang, wasm, '-mexec-model=reactor', '-Wl,--export-dynamic,--strip-all,--stack-first',
             '-Wl,-z,stack-size=1048576']
lacking = ''
if run_command(wasm_link, '-x', 'c', '/dev/null', '-o', meson.current_build_dir() / 'probe',
               check: false).returncode() != 0
  lacking = 'lld, wasi-libc and libclang-rt-dev-wasm32'
elif run_command(python, '-c', 'import polib', check: false).returncode() != 0
  lacking = 'python3-polib'
endif
if get_option('web').require(lacking == '', error_message: 'install ' + lacking).disabled()
  subdir_done()
endif

web_dir = data_dir / 'web'
playback_sources = files('engine/playback.c', 'engine/scene.c')
src = meson.project_source_root() / 'src'
wasm_object = generator(clang,
  arguments: [wasm, '-std=gnu11', '-D_GNU_SOURCE', '-O1', '-fvisibility=hidden', '-I' + src,
              '-MD', '-MF', '@DEPFILE@', '-c', '@INPUT@', '-o', '@OUTPUT@'],
  output: '@BASENAME@.o',
  depfile: '@BASENAME@.d',
)
# The linker keeps only what playback.h needs of these.
web_targets = [custom_target('engine.wasm',
  input: wasm_object.process(playback_sources, engine_sources, replay_sources, files(
    '../src/base/button.c', '../src/base/problem.c', '../src/base/text.c',
    '../src/cabinet/presentation.c', '../src/cabinet/recent_events.c', '../src/view/parts/skin.c',
    '../src/view/render/block.c', '../src/view/render/theme_colours.c')),
  output: 'engine.wasm',
  command: [wasm_link, '@INPUT@', '-o', '@OUTPUT@'],
  install: true,
  install_dir: web_dir,
  install_mode: 'rw-r--r--',
)]

# Never linked: it puts these files under the compiler's warnings and the lint.
static_library('playback', playback_sources, include_directories: src_include)

foreach language : ['de', 'es', 'fr', 'ja', 'pt', 'zh']
  web_targets += custom_target(
    input: ['languages/to_json.py', '../data/languages' / language + '.po',
            'languages' / language + '.po'],
    output: language + '.json',
    command: [python, '@INPUT@', '@OUTPUT@'],
    install: true,
    install_dir: web_dir,
  )
endforeach

web_targets += fs.copyfile(get_option('font'), 'font.ttf', install: true, install_dir: web_dir)
foreach file : [
  'index.html', 'game.html', 'tv.html', 'operator.html',
  'style.css', 'home.css', 'game.css', 'tv.css', 'operator.css',
  'city.jpg', 'icon.svg', 'logo.svg',
  'api.js', 'dom.js', 'words.js', 'tables.js', 'home.js', 'tv.js',
  'game.js', 'engine.js', 'wells.js', 'viewer.js',
  'operator.js', 'forms.js', 'cabinets.js', 'takings.js', 'chart.js', 'games.js', 'events.js',
  'settings.js', 'machine.js',
]
  web_targets += fs.copyfile(file, install: true, install_dir: web_dir)
endforeach
alias_target('pages', web_targets)
