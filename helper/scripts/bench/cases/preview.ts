import { rmSync, symlinkSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { Repo } from '../../demo/scratch.ts';
import { bareNode, PLUGIN } from '../fixtures.ts';
import { cli } from '../items.ts';
import type { Case } from '../measure.ts';

const APP = {
  '.gitignore': 'node_modules\n',
  'package.json': '{ "type": "module" }\n',
  'index.html':
    '<h1>Guests</h1><form><label>Name <input></label><button>Add</button></form><ul></ul><script type="module" src="/main.js"></script>\n',
  'main.js': `document.forms[0].onsubmit = (event) => {
  event.preventDefault();
  document.querySelector('ul').append(Object.assign(document.createElement('li'), { textContent: event.target[0].value }));
};
`,
  'preview.yaml': `serve: node node_modules/vite/bin/vite.js
previews:
  - title: Two guests
    open: /
    steps: [{ fill: { Name: Ada } }, { click: Add }, { fill: { Name: Bo } }, { press: Enter }, { wait: Bo }]
`,
};

export function* cases(): Generator<Case> {
  const repo = Repo.create(PLUGIN, APP);
  const fromVitest = createRequire(createRequire(import.meta.filename).resolve('vitest/package.json'));
  symlinkSync(dirname(dirname(fromVitest.resolve('vite/package.json'))), join(repo.root, 'node_modules'));
  repo.edit('index.html', 'Guests', 'Your guests');
  const command = { ...cli(repo, 'preview preview.yaml', /Two guests: changed/), progress: /^(Taking|$)/ };
  const anew = { ...command, prepare: () => rmSync(repo.path('.the-loop'), { recursive: true, force: true }) };
  const limits = { baseline: bareNode(repo), target: Infinity, megabytes: 300 };
  yield { title: '`preview`, five steps on a Vite app', command: anew, ...limits, milliseconds: 15_000, rounds: 3 };
  yield { title: '`preview`, with nothing changed', command, ...limits, milliseconds: 500, rounds: 7 };
}
