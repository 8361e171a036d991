// Stores items as a release leaves them, in tests/fixtures/released/<its version>/, and lists its surface.
// Usage: npx tsx helper/scripts/released/main.ts [A CHECKOUT OF THE RELEASE]. It needs gh on the PATH.
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { stringify } from 'yaml';
import { PROJECT } from '../demo/example.ts';
import { Repo } from '../demo/scratch.ts';
import { exportHistory, pack } from './archive.ts';
import { awaitingReview, LOCAL_SCENES, type GitHub } from './scenes.ts';

const root = join(import.meta.dirname, '..', '..', '..');
const release = resolve(process.argv[2] ?? root);
const { version } = JSON.parse(readFileSync(join(release, 'package.json'), 'utf8')) as { version: string };
const folder = join(root, 'tests', 'fixtures', 'released', version);
const files = new Map<string, string>();

function keep(name: string, archive: object): void {
  const text = stringify(archive, { lineWidth: 0, blockQuote: 'literal' });
  const local = [tmpdir(), release, process.execPath].find((path) => text.includes(path));
  if (local) throw new Error(`${name} holds ${local}, a path of this machine. Replace it in archive.ts.`);
  files.set(`${name}.yaml`, text);
}

/** Tests are not type-checked, so their code is loaded by a path that the compiler does not follow. */
function fromTests<Module>(path: string): Promise<Module> {
  return import(pathToFileURL(join(root, 'tests', path)).href) as Promise<Module>;
}

interface Fake {
  onGitHub(test: { after(stop: () => Promise<void>): void }, repo: Repo): Promise<{ repo: Repo; github: GitHub }>;
}

async function keepOnGitHub(): Promise<void> {
  const fake = await fromTests<Fake>('support/github/index.ts');
  const stops: (() => Promise<void>)[] = [];
  const { repo, github } = await fake.onGitHub({ after: (stop) => stops.push(stop) }, Repo.create(release, PROJECT));
  awaitingReview(repo, github);
  keep('github', { ...pack(repo), origin: exportHistory(repo.at(github.bare)), github: github.save() });
  for (const stop of stops) await stop();
}

if (existsSync(folder)) {
  console.error(`${folder} exists, and what was released never changes. Give a checkout of a newer release.`);
  process.exit(2);
}
for (const scene of LOCAL_SCENES) {
  const repo = Repo.create(release, PROJECT);
  scene(repo, (name) => keep(name, pack(repo)));
}
await keepOnGitHub();
const { surface } = await fromTests<{ surface: (plugin: string) => string[] }>('released/surface.ts');
writeFileSync(join(folder, '..', `surface-${version}.txt`), `${surface(release).join('\n')}\n`);
mkdirSync(folder);
for (const [name, text] of files) writeFileSync(join(folder, name), text);
console.log(`Stored ${files.size} repositories in ${folder}.`);
