font = get_option('font')
if not fs.is_file(font)
  error('no font at @0@: install fonts-play, or name Play-Bold.ttf with -Dfont='.format(font))
endif

view_deps = [
  base_dep,
  phrases_dep,
  dependency('pixman-1', include_type: 'system'),
  dependency('freetype2', include_type: 'system'),
  cc.find_library('m'),
]
view_lib = static_library('view',
  'view.c',
  'parts/attack.c', 'parts/attack_meter.c', 'parts/banner.c', 'parts/brand.c', 'parts/burst.c',
  'parts/control_picture.c', 'parts/controls_card.c', 'parts/digits.c', 'parts/effects.c',
  'parts/emblem.c', 'parts/event_age.c', 'parts/face.c', 'parts/face_art.c', 'parts/game_link.c',
  'parts/logo.c', 'parts/moment.c', 'parts/reaction.c', 'parts/readout.c', 'parts/scenery.c',
  'parts/skin.c', 'parts/stage.c', 'parts/status_line.c', 'parts/trophy.c', 'parts/well.c',
  'parts/well_layout.c', 'parts/well_notice.c', 'parts/well_piece.c', 'parts/well_stack.c',
  'parts/widget.c',
  'render/atlas.c', 'render/backdrop.c', 'render/block.c', 'render/canvas.c', 'render/draw_list.c',
  'render/font.c', 'render/lettering.c', 'render/mask.c', 'render/painter.c', 'render/path.c',
  'render/plate.c', 'render/theme_colours.c', 'render/typeset.c',
  'screens/attract.c', 'screens/contest.c', 'screens/control_setup.c', 'screens/ending.c',
  'screens/feature.c', 'screens/gameplay.c', 'screens/handicap.c', 'screens/how_to.c',
  'screens/initials.c', 'screens/ladder.c', 'screens/menu.c', 'screens/menu_chart.c',
  'screens/menu_tests.c', 'screens/mode_choice.c', 'screens/mode_parts.c', 'screens/mode_shelves.c',
  'screens/podium.c', 'screens/results.c', 'screens/scene.c', 'screens/scores.c',
  'worlds/aurora.c', 'worlds/cavern.c', 'worlds/city.c', 'worlds/dunes.c', 'worlds/easel.c',
  'worlds/forest.c', 'worlds/foundry.c', 'worlds/landscape.c', 'worlds/life.c', 'worlds/noise.c',
  'worlds/orbit.c', 'worlds/reef.c', 'worlds/sights.c', 'worlds/skins.c', 'worlds/storm.c',
  'worlds/travel.c', 'worlds/volcano.c', 'worlds/worlds.c',
  c_args: ['-DFONT_PATH="@0@"'.format(font), '-fno-math-errno'],
  dependencies: view_deps,
)
view_dep = declare_dependency(link_with: view_lib, dependencies: view_deps)
