shipped_stages = []
foreach name : ['01-first-splash', '02-sunken-treasure', '03-high-tide', '04-coral-duel',
                '05-toadstool', '06-night-owl', '07-growth-spurt', '08-treetop-duel',
                '09-the-mould', '10-anvil', '11-molten-floor', '12-iron-duel', '13-snowman',
                '14-penguin', '15-avalanche', '16-polar-duel', '17-lift-off', '18-ringed-planet',
                '19-meteor-storm', '20-last-duel']
  shipped_stages += files(meson.project_source_root() / 'config/stages' / name + '.conf')
endforeach

shipped_stages_c = custom_target('shipped_stages',
  input: shipped_stages,
  output: 'shipped_stages.c',
  command: [find_program('embed_stages.py'), '@OUTPUT@', '@INPUT@'],
)

settings_lib = static_library('settings',
  'contest.c',
  'contest_file.c',
  'keys.c',
  'layers.c',
  'mode_file.c',
  'price.c',
  'schedule.c',
  'schedule_file.c',
  'settings.c',
  'settings_file.c',
  'stage_file.c',
  'theme_file.c',
  'type_display.c',
  'type_basic.c',
  'type_pages.c',
  'type_time.c',
  'type_money.c',
  'weekdays.c',
  shipped_stages_c,
  dependencies: [base_dep, engine_dep],
  implicit_include_directories: false,
)
settings_dep = declare_dependency(link_with: settings_lib, dependencies: [base_dep, engine_dep])
