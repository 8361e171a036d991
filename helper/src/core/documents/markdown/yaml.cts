// These libraries are slow to load, and a call that reads no YAML should not pay for them. So each is loaded on first
// use.

function loadYaml(): typeof import('yaml') {
  return require('yaml') as typeof import('yaml');
}

function loadMatter(): typeof import('gray-matter') {
  return require('gray-matter') as typeof import('gray-matter');
}

export = { loadYaml, loadMatter };
