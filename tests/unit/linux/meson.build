foreach name : ['file', 'headless', 'input_port', 'kms_mode', 'log', 'loop', 'surface', 'swapchain']
  test(name, executable('test_' + name, 'test_' + name + '.c',
                        dependencies: [linux_dep, unit_test_dep]),
       suite: 'linux')
endforeach
