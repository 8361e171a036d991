// Loading these takes longer than most calls spend on all their documents, so it waits until one is needed.

function loadYaml(): typeof import('yaml') {
  return require('yaml') as typeof import('yaml');
}

function loadMatter(): typeof import('gray-matter') {
  return require('gray-matter') as typeof import('gray-matter');
}

export = { loadYaml, loadMatter };
