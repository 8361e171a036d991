import { createRepo, DOCUMENTS, FOLDER, PROJECT, TITLE } from '../support/index.ts';

export const PLAN = `${FOLDER}/evidence/preview.yaml`;

/** Each of its pages has an id and a time that no other run has. */
export const SHOP = {
  ...PROJECT,
  'server.js': `import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
createServer((request, response) => {
  if (request.url === '/broken') response.statusCode = 500;
  if (request.url === '/api') return response.end(JSON.stringify({ id: crypto.randomUUID(), guests: 2 }));
  response.setHeader('content-type', 'text/html');
  response.end(readFileSync('page.html', 'utf8').replace('ID', crypto.randomUUID() + ' at ' + Date.now()));
}).listen(4100);
`,
  'page.html': `<!doctype html><title>Bills</title><h1 style="color: #333">Bills</h1><ul></ul>
<form><label>Guest <input></label> <button>Add guest</button></form>
<p style="margin-top: 5em">Request ID</p>
<script>
  document.forms[0].onsubmit = (event) => {
    event.preventDefault();
    document.querySelector('ul').innerHTML += '<li>' + document.querySelector('input').value + ' <button>Remove</button>';
  };
</script>
`,
};

export const planOf = (steps = '', more = '') => `serve: node server.js
previews:
  - title: A guest is listed
    open: /
    steps:
      - fill: { Guest: Ada }
      - click: Add guest
${steps}${more}`;

export const addPaid = (repo) => repo.edit('page.html', ' <button>Remove', ' has paid <button>Remove');

/** A branch with no item, and its previews. */
export function previewsOf(repo, plan: string) {
  repo.write({ '.git/preview.yaml': plan });
  return repo.json('preview', '.git/preview.yaml').previews;
}

/** A short item with one criterion, which only a preview shows, and which may land once it is proved. */
export function shownItem(...flags: string[]) {
  const repo = createRepo({ ...SHOP, '.the-loop/config.yaml': 'challengeBudget: 0\n' });
  const { folder } = repo.json('start', TITLE, ...flags);
  repo.ok(...'select --lane short --tier 2 --land --skip self-review security-review'.split(' '));
  const text = DOCUMENTS['requirements-definition'].text.replace(
    /## Requirements[^]*/,
    '## Requirements\n\n### Requirement 1 — Paid\n\n1. WHEN a guest is added THEN the system SHALL say that they have paid.\n\n## Security considerations\n\nIt reads no new input.\n',
  );
  repo.write({ [`${folder}/requirements.md`]: text });
  repo.ok('advance');
  repo.ok('approve');
  addPaid(repo);
  repo.write({ [`${folder}/evidence/preview.yaml`]: planOf('', '    criteria: [R1.1]\n') });
  return repo;
}
