// The library is slow to load, and a call that reads no YAML should not pay for it. So it is loaded on first use.

function loadYaml(): typeof import('yaml') {
  return require('yaml') as typeof import('yaml');
}

export = { loadYaml };
