cjson = dependency('libcjson')
control_lib = static_library('control',
  'client.c',
  'connection.c',
  'csv.c',
  'json.c',
  'protocol.c',
  'server.c',
  'socket_file.c',
  'standing_json.c',
  dependencies: [base_dep, linux_dep, cjson],
)
control_dep = declare_dependency(link_with: control_lib, dependencies: [base_dep, linux_dep, cjson])
