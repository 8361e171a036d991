import { existsSync, readdirSync, readFileSync, realpathSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join, resolve } from 'node:path';
import type { Metafile } from 'esbuild';

interface Manifest {
  name: string;
  version: string;
  license?: string;
  author?: string | { name: string };
  repository?: string | { url: string };
  dependencies?: Record<string, string>;
}

function readManifest(folder: string): Manifest {
  return JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8')) as Manifest;
}

/** Adds the folder of the package `name`, as `from` resolves it, and the folders of all that it depends on. */
function addWithDependencies(folders: Set<string>, name: string, from: string): void {
  const places = createRequire(join(from, 'package.json')).resolve.paths(name) ?? [];
  const installed = places.map((place) => join(place, name)).find(existsSync);
  if (!installed) throw new Error(`${name} is not installed, so its licence cannot be read. Run npm run setup.`);
  const folder = realpathSync(installed);
  if (folders.has(folder)) return;
  folders.add(folder);
  for (const dependency of Object.keys(readManifest(folder).dependencies ?? {}))
    if (!dependency.startsWith('@types/')) addWithDependencies(folders, dependency, folder);
}

function noticeOf(folder: string): string {
  const { name, version, license, author, repository } = readManifest(folder);
  const texts = readdirSync(folder)
    .filter((file) => /^(?:licen[cs]e|copying|notice)/i.test(file))
    .toSorted()
    .map((file) => readFileSync(join(folder, file), 'utf8').replaceAll('\r\n', '\n').trim());
  if (!license && texts.length === 0) throw new Error(`${name} states no licence, so it cannot be bundled.`);
  return [
    `${name} ${version} (${license ?? 'see below'})`,
    // The Eclipse Public License asks that a copy says where its source is.
    `Source: ${typeof repository === 'object' ? repository.url : (repository ?? `the npm package ${name}`)}\n`,
    texts.join('\n\n') ||
      `The package has no licence file. Its author: ${typeof author === 'object' ? author.name : (author ?? 'not stated')}`,
  ].join('\n');
}

/** A long run of terms that an earlier notice has, word for word, is given as a pointer to that one. */
function withoutRepeats(notice: string, seen: Map<string, string>): string {
  const [terms] =
    /(?:Permission (?:is hereby|to use)|Apache License\s+Version|Redistribution and use)[^]*/.exec(notice) ?? [];
  const words = terms?.replace(/\s+/g, ' ');
  if (!terms || !words) return notice;
  const earlier = seen.get(words);
  if (!earlier) seen.set(words, notice.slice(0, notice.indexOf(' (')));
  return earlier ? notice.replace(terms, `The terms are those given above for ${earlier}.`) : notice;
}

/** The licence of every package with code in a bundle, in an order that no machine or folder changes. */
export function licencesOf(root: string, { outputs }: Metafile): string {
  const folders = Object.values(outputs)
    .flatMap(({ inputs }) => Object.entries(inputs))
    .filter(([, { bytesInOutput }]) => bytesInOutput > 0)
    .flatMap(([path]) => /^.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(path) ?? [])
    .map((folder) => resolve(root, folder));
  // Mermaid comes already built with its dependencies inside, so the bundler's list has none of them.
  const inMermaid = new Set<string>();
  addWithDependencies(inMermaid, 'mermaid', root);
  const notices = [...new Set([...new Set([...folders, ...inMermaid])].map(noticeOf))].toSorted();
  const seen = new Map<string, string>();
  const opening = 'The bundles in this folder hold code from these packages, each under its own licence.';
  return `${[opening, ...notices.map((notice) => withoutRepeats(notice, seen))].join(`\n\n${'='.repeat(80)}\n`)}\n`;
}
