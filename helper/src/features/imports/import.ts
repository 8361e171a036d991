import { existsSync, mkdirSync, readFileSync, realpathSync, rmSync } from 'node:fs';
import { dirname, isAbsolute, join, relative, resolve, sep } from 'node:path';
import { stringify } from 'yaml';
import { errorsIn, type Finding } from '../../core/documents/finding.ts';
import { readHead } from '../../core/documents/markdown/front-matter.ts';
import { misuse, refusal } from '../../core/failure.ts';
import { evaluate } from '../../core/process/evaluate.ts';
import { isBeforeCode } from '../../core/process/graph/graph.ts';
import { documentFindings } from '../../core/process/graph/judge.ts';
import { WORK_ITEM } from '../../core/process/graph/loops.ts';
import { assertId, slugOf } from '../../core/process/ids.ts';
import { DRAFT_PREFIX, RUN_DIR } from '../../core/process/layout.ts';
import type { Workspace } from '../../core/process/workspace.ts';
import { blocks, code, plain } from '../../core/text/markdown.ts';
import { move } from '../../repo/files/move.ts';
import { ensureIgnoredFolder, exemptFromLinters, writeFile } from '../../repo/files/write.ts';
import { titleFrom } from '../../repo/secrets/known-secrets.ts';
import { loadSnapshot } from '../../repo/store/load.ts';
import type { Call } from '../../repo/store/locate.ts';
import { itemPath, openWorkspace } from '../../repo/store/workspace.ts';
import { start, unusedId } from '../item/index.ts';
import { planDeltas } from '../knowledge/index.ts';
import { convert } from './formats.ts';
import { findLeftOut, type LeftOut } from './left-out.ts';
import { EXPECTED, readLivingSpecs, readSource, type Found } from './read-source.ts';
import type { Conversion } from './source.ts';

export interface Imported {
  workItem: string;
  format: Conversion['format'] | 'the-loop';
  folder: string;
  files: string[];
  /** The capability docs that were made from OpenSpec's living specs. */
  capabilities: string[];
  /** Links in the source, which were not followed. */
  skipped: string[];
  /** The lines of the source that were not carried. */
  leftOut: LeftOut[];
  /** What the gates still need. */
  findings: Finding[];
  resume: string;
}

/** The path from the root, or undefined outside the repository, so that no machine-specific path is committed. */
function pathFrom({ root }: Workspace, path: string): string | undefined {
  const inside = relative(root, realpathSync.native(path)).split(sep).join('/');
  return inside.split('/')[0] === '..' || isAbsolute(inside) ? undefined : inside;
}

function isOwnFormat({ files, text }: Found): boolean {
  const hasOwnHead = (file: string): boolean => 'workItem' in readHead(file, text(file) ?? '').data;
  const states = ['work-item-state.json', 'graph-state.json', 'record.jsonl'];
  const chain = ['brainstorm.md', 'requirements.md', 'bugfix.md', 'design.md', 'tasks.md'];
  return states.some((file) => files.includes(file)) || chain.some(hasOwnHead);
}

function listNeeds(workspace: Workspace, id: string): Finding[] {
  const { item } = evaluate(loadSnapshot(workspace, id));
  const planning = item.graph.nodes.filter(
    (node) =>
      isBeforeCode(item.graph, node) &&
      !item.skips.has(node.id) &&
      ['spec', 'tasks'].includes(node.document?.role ?? ''),
  );
  return errorsIn([...planning.flatMap((node) => documentFindings(item, node)), ...planDeltas(item).findings]);
}

async function adopt(call: Call, workspace: Workspace, { folder, name, files }: Found): Promise<Imported> {
  const parent = pathFrom(workspace, dirname(folder));
  if (parent !== workspace.specDir)
    throw misuse(
      `${folder} is an item's folder already, outside ${workspace.specDir}.`,
      `Move it there${parent ? `, or set specDir to ${parent} in the config` : ''}, and import it again.`,
    );
  const { workItem, folder: home, resume } = await start(call, name, { id: name });
  return {
    workItem,
    format: 'the-loop',
    folder: home,
    files,
    capabilities: [],
    skipped: [],
    leftOut: [],
    findings: listNeeds(workspace, workItem),
    resume,
  };
}

function buildDraftFiles(
  found: Found,
  conversion: Conversion,
  slug: string,
  origin: string,
): Map<string, string | Buffer> {
  const { format, title, documents, copies = {}, used } = conversion;
  const written = Object.entries(documents).flatMap(([name, body]): [string, string][] => {
    if (body === undefined) return [];
    const type = name.replace('.md', '');
    const phase = WORK_ITEM.nodes.find(({ document }) => document?.names.includes(name))?.phase;
    const head = `---\n${stringify({ type, phase, workItem: slug, status: 'draft', approvedBy: [] })}---`;
    const heading = `# ${type.replace(/^./, (letter) => letter.toUpperCase())}: ${plain(title)}`;
    return [[name, `${blocks(head, heading, `Imported from ${code(origin)} (${format}).`, body)}\n`]];
  });
  const others = found.files.filter((file) => !used.includes(file)).map((file) => [`imported/${file}`, file] as const);
  const copied = [...Object.entries(copies), ...others].map(
    ([name, file]) => [name, readFileSync(join(found.folder, file))] as const,
  );
  return new Map<string, string | Buffer>([...written, ...copied]);
}

/** Writes to a staging folder and renames it, so that the draft appears whole or not at all. */
function writeDraft(workspace: Workspace, id: string, files: ReadonlyMap<string, string | Buffer>): void {
  const staging = join(workspace.root, RUN_DIR, 'importing', id);
  ensureIgnoredFolder(join(workspace.root, RUN_DIR));
  rmSync(staging, { recursive: true, force: true });
  for (const [name, content] of files) writeFile(join(staging, name), content);
  exemptFromLinters(staging);
  mkdirSync(join(workspace.root, workspace.specDir), { recursive: true });
  move(staging, itemPath(workspace, id));
}

/** Turns another tool's spec into a draft. The source is only read. */
export async function importSpec(call: Call, given: string): Promise<Imported> {
  const workspace = openWorkspace(call.cwd, call.specDir);
  const found = readSource(resolve(call.cwd, given), given);
  if (isOwnFormat(found)) return adopt(call, workspace, found);
  const conversion = convert(found);
  if (!conversion) throw misuse(`${given} is no spec that can be imported. Nothing was written.`, EXPECTED);
  const title = titleFrom(workspace, conversion.title, call.id);
  const slug = assertId(call.id ?? unusedId(workspace, slugOf(title))).replace(new RegExp(`^${DRAFT_PREFIX}`), '');
  const id = assertId(DRAFT_PREFIX + slug);
  const folder = `${workspace.specDir}/${id}`;
  if (existsSync(itemPath(workspace, id)))
    throw refusal(`${folder} exists already. Nothing was written.`, 'Delete it, or name another draft with --id ID.');
  const files = buildDraftFiles(found, conversion, slug, pathFrom(workspace, found.folder) || found.name);
  const living = readLivingSpecs(workspace.root, found.folder, conversion.copies ?? {});
  writeDraft(workspace, id, files);
  for (const [file, text] of living) writeFile(join(workspace.root, file), text);
  return {
    workItem: id,
    format: conversion.format,
    folder,
    files: [...files.keys()],
    capabilities: [...living.keys()],
    skipped: found.links,
    leftOut: findLeftOut(found, conversion),
    findings: listNeeds(workspace, id),
    resume: `the-loop start ${id}`,
  };
}
