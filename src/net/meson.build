net_needs = [
  dependency('libmicrohttpd', version: '>= 0.9.75', required: get_option('net')),
  dependency('libmosquitto', version: '>= 2.0', required: get_option('net')),
  dependency('libsodium', required: get_option('net')),
]
has_net = true
foreach library : net_needs
  has_net = has_net and library.found()
endforeach
if not has_net
  subdir_done()
endif

net_needs += [control_dep, store_dep]
net_lib = static_library('net',
  'books.c',
  'config.c',
  'database.c',
  'events.c',
  'intake.c',
  'mirror.c',
  'options.c',
  'password.c',
  'tables.c',
  'venue/announce.c',
  'venue/broker.c',
  'venue/decisions.c',
  'venue/envoy.c',
  'venue/exchange.c',
  'venue/lend.c',
  'venue/members.c',
  'venue/pages.c',
  'venue/prover.c',
  'venue/topics.c',
  'venue/venue.c',
  'web/files.c',
  'web/limiter.c',
  'web/live.c',
  'web/login.c',
  'web/office.c',
  'web/orders.c',
  'web/public.c',
  'web/request.c',
  'web/routes.c',
  'web/server.c',
  'web/sessions.c',
  'web/venue_orders.c',
  c_args: [
    '-DVERSION="@0@"'.format(meson.project_version()),
    '-DNET_CONFIG="@0@"'.format(fs.parent(installed_config) / 'net.conf'),
    '-DINSTALLED_PAGES="@0@"'.format(data_dir / 'web'),
    '-DINSTALLED_ARCHIVER="@0@"'.format(guard_dir / 'tetrominos-archive'),
  ],
  dependencies: net_needs,
)
net_dep = declare_dependency(link_with: net_lib, dependencies: net_needs)

tetrominos_net = executable('tetrominos-net', 'main.c', dependencies: net_dep, install: true)
