decode_needs = [linux_dep, cc.find_library('gettextpo', has_headers: 'gettext-po.h')]
decode_needs += [dependency('libexif'), dependency('libjpeg'), dependency('libpng'),
                 dependency('pixman-1', include_type: 'system'), cc.find_library('m')]
picture_sources = files('picture.c', 'picture_fit.c', 'picture_jpeg.c', 'picture_logo.c',
                        'picture_png.c', 'picture_reduce.c')
decode_needs += [dependency('sndfile', version: '>= 1.1'), dependency('samplerate'),
                 dependency('libebur128')]
decode_lib = static_library('decode', picture_sources, 'language.c', 'plural.c', 'sound.c',
                            'sound_file.c', dependencies: decode_needs)
decode_dep = declare_dependency(link_with: decode_lib, dependencies: decode_needs)

decoder = executable('tetrominos-decode', 'main.c',
  dependencies: decode_dep,
  install: true,
  install_dir: guard_dir,
)
