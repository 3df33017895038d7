foreach name : ['fault_log', 'pacer', 'pixel_aspect', 'shedding', 'timing', 'web_address']
  test(name,
       executable('test_' + name, 'test_' + name + '.c', dependencies: [daemon_dep, unit_test_dep]),
       suite: 'daemon')
endforeach
