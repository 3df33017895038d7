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
  'render/atlas.c', 'render/backdrop.c', 'render/block.c', 'render/canvas.c', 'render/draw_list.c',
  'render/font.c', 'render/lettering.c', 'render/mask.c', 'render/painter.c', 'render/path.c', 'render/typeset.c',
  'parts/banner.c', 'parts/control_picture.c', 'parts/effects.c', 'parts/logo.c',
  'parts/controls_card.c', 'parts/emblem.c', 'screens/feature.c',
  'parts/readout.c', 'parts/scenery.c', 'parts/skin.c', 'parts/status_line.c', 'parts/well.c',
  'parts/well_layout.c', 'parts/well_notice.c', 'parts/widget.c',
  'parts/face.c', 'parts/face_art.c', 'screens/handicap.c', 'screens/ladder.c',
  'parts/attack.c', 'parts/attack_meter.c', 'parts/reaction.c',
    'parts/burst.c', 'parts/moment.c', 'parts/well_piece.c', 'parts/well_stack.c',
  'screens/attract.c', 'screens/control_setup.c', 'screens/gameplay.c', 'screens/how_to.c',
  'screens/menu.c', 'screens/menu_tests.c', 'screens/mode_choice.c', 'screens/mode_shelves.c', 'screens/results.c',
  'screens/mode_parts.c', 'parts/game_link.c',
  'parts/trophy.c', 'screens/contest.c', 'screens/podium.c',
  'parts/stage.c', 'screens/ending.c',
  'screens/scene.c', 'screens/scores.c',
  'render/plate.c', 'worlds/easel.c', 'worlds/landscape.c', 'worlds/life.c', 'worlds/noise.c',
  'parts/brand.c', 'render/theme_colours.c', 'worlds/sights.c',
  'worlds/skins.c', 'worlds/travel.c', 'worlds/worlds.c',
  'worlds/aurora.c', 'worlds/cavern.c', 'worlds/city.c', 'worlds/dunes.c', 'worlds/forest.c',
  'worlds/foundry.c', 'worlds/orbit.c', 'worlds/reef.c', 'worlds/storm.c', 'worlds/volcano.c',
  c_args: ['-DFONT_PATH="@0@"'.format(font), '-fno-math-errno'],
  dependencies: view_deps,
)
view_dep = declare_dependency(link_with: view_lib, dependencies: view_deps)
