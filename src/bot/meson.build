bot_lib = static_library('bot',
  'bot.c',
  'drops.c',
  'evaluate.c',
  'position.c',
  'reach.c',
  'scoring.c',
  'search.c',
  'skill.c',
  'stack.c',
  'weights.c',
  dependencies: engine_dep,
)
bot_dep = declare_dependency(link_with: bot_lib, dependencies: engine_dep)
