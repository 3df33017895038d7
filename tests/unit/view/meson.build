# The contact sheet and the frame benchmark play the same scenes.
scenes_lib = static_library('scenes', 'rig.c', 'scenes.c', dependencies: view_dep)
scenes_dep = declare_dependency(link_with: scenes_lib, dependencies: view_dep,
                                include_directories: '.')
