shipped_profiles = []
foreach name : ['3h-jamma', 'android-gamepad', 'coin-door', 'gamepad', 'gamepad-dpad-buttons',
                'gp2040-hid', 'gp2040-keyboard', 'gpionext', 'hid-gamepad', 'ipac-gamepad',
                'keyboard', 'mame', 'mk-arcade', 'picade', 'pins', 'psx-adapter', 'retrogame',
                'unknown', 'x-arcade', 'xin-mo', 'zero-delay']
  shipped_profiles += files(meson.project_source_root() / 'config/controls' / name + '.conf')
endforeach

shipped_profiles_c = custom_target('shipped_profiles',
  input: shipped_profiles,
  output: 'shipped_profiles.c',
  command: [find_program('embed_profiles.py'), '@OUTPUT@', '@INPUT@'],
)

# SDL's library lies beside the other libraries of the machine that we build for.
libevdev = dependency('libevdev')
library_folder = libevdev.get_variable('libdir')
sdl_libraries = [library_folder / 'libSDL2-2.0.so.0', library_folder / 'libSDL3.so.0']
if get_option('sdl_library') != ''
  sdl_libraries = [get_option('sdl_library')]
endif
sdl_mappings_c = custom_target('sdl_mappings',
  output: 'sdl_mappings.c',
  command: [find_program('embed_sdl_mappings.py'), '@OUTPUT@', sdl_libraries],
)

panel_lib = static_library('panel',
  'coin.c',
  'controller.c',
  'edges.c',
  'events.c',
  'identify.c',
  'keymap.c',
  'listing.c',
  'memory.c',
  'meter.c',
  'panel.c',
  'players.c',
  'profile.c',
  'profile_match.c',
  'sdl_mapping.c',
  'setup.c',
  'stick.c',
  sdl_mappings_c,
  shipped_profiles_c,
  dependencies: [base_dep, libevdev],
  implicit_include_directories: false,
)
panel_dep = declare_dependency(link_with: panel_lib, dependencies: base_dep)
