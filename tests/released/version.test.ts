import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { createFolder, PLUGIN } from '../support/index.ts';
import { byVersion, VERSIONS } from './stored.ts';

const MANIFESTS = ['.claude-plugin/plugin.json', '.codex-plugin/plugin.json', '.github/plugin/plugin.json'];
const read = (path: string) => readFileSync(join(PLUGIN, path), 'utf8');
const { version, files } = JSON.parse(read('package.json'));

test('every manifest, the CLI and the top of the changelog state one version', () => {
  for (const manifest of MANIFESTS) assert.equal(JSON.parse(read(manifest)).version, version, manifest);
  assert.equal(createFolder().ok('--version'), version);
  assert.equal(/^## (.*)/m.exec(read('CHANGELOG.md'))?.[1], version);
  assert.ok(files.includes('CHANGELOG.md'));
});

test('the version is above the last release, since an install updates only when it rises', () => {
  const released = VERSIONS.at(-1);
  assert.ok(released && byVersion(version, released) > 0, `${released} is released. Raise the version above it.`);
});
