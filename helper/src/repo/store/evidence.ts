import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { join, posix } from 'node:path';
import { decode } from '../../core/documents/markdown/encoding.ts';
import { MEDIA_NAME, mediaTypeOf } from '../../core/media.ts';
import { PRIVATE_DIR } from '../../core/process/layout.ts';
import type { Previewed } from '../../core/process/record/preview-entries.ts';
import { PREVIEW_PLAN } from '../../core/process/record/previews.ts';
import { latest } from '../../core/process/record/record.ts';
import type { Evidence } from '../../core/process/snapshot.ts';
import type { Workspace } from '../../core/process/workspace.ts';
import { unlessAbsent, unlessUnreadable } from '../files/disk.ts';
import { relativeTo } from '../files/paths.ts';
import { fields, runGit } from '../git/git.ts';
import { readItemFile } from './item-files.ts';
import { readRecord } from './record-file.ts';
import { homeWorkspace, itemPath } from './workspace.ts';

const LARGEST_TEXT = 8 * 1024 * 1024;
/** What a file manager leaves behind is no evidence. */
const LITTER = /^(\.DS_Store|Thumbs\.db|desktop\.ini)$/;

function textIn(path: string): string | undefined {
  if (statSync(path).size > LARGEST_TEXT) return undefined;
  const { text } = decode(readFileSync(path));
  return text.includes('\0') ? undefined : text;
}

function ignoredAmong(root: string, files: readonly string[], ...flags: string[]): string[] {
  if (files.length === 0) return [];
  const input = files.map((file) => `./${file}\0`).join('');
  const { stdout } = runGit(root, ['--no-literal-pathspecs', 'check-ignore', ...flags, '-z', '--stdin'], { input });
  return fields(stdout).map((file) => file.slice('./'.length));
}

export function readEvidence(workspace: Workspace, id: string): Evidence {
  const { root } = homeWorkspace(workspace);
  const entries =
    unlessAbsent(() => readdirSync(itemPath(workspace, id, 'evidence'), { recursive: true, withFileTypes: true })) ??
    [];
  const paths = entries
    .filter((entry) => entry.isFile() && !LITTER.test(entry.name))
    .map((entry) => join(entry.parentPath, entry.name));
  const files = paths.sort().map((path) => ({ file: relativeTo(root, path), text: textIn(path) }));
  return {
    files,
    exists: (file) => existsSync(join(root, file)),
    // A tracked file is never ignored, but the index is large, so it is read only when a pattern matches.
    ignored: (wanted) => ignoredAmong(root, ignoredAmong(root, wanted, '--no-index')),
  };
}

/** The pictures and recordings under `evidence/` whose name starts with the row's id, or that the activity's evidence file links. */
export function findScreenshots(workspace: Workspace, id: string, row: string, evidence: string): string[] {
  const folder = itemPath(workspace, id, 'evidence');
  const names = unlessAbsent(() => readdirSync(folder, { recursive: true, encoding: 'utf8' })) ?? [];
  const bytes = readItemFile(workspace, id, evidence);
  const text = bytes && !MEDIA_NAME.test(evidence) ? decode(bytes).text : '';
  const isNamed = (name: string): boolean => {
    const base = posix.basename(name).toLowerCase();
    return base.startsWith(row.toLowerCase()) && !/[a-z\d]/.test(base[row.length] ?? '');
  };
  const isLinked = (name: string): boolean =>
    [name, encodeURI(name)].some((target) =>
      ['(', '<', '"', ': ', './'].some((opening) => text.includes(`${opening}${target}`)),
    );
  return names
    .map((name) => name.replaceAll('\\', '/'))
    .filter((name) => MEDIA_NAME.test(name) && (isNamed(name) || isLinked(name) || `evidence/${name}` === evidence))
    .map((name) => `evidence/${name}`)
    .filter((name) => mediaTypeOf(readItemFile(workspace, id, name) ?? Buffer.of()))
    .sort();
}

/** Only the records of items with a plan of previews are read. */
export function findLastServed(workspace: Workspace, except?: string): Previewed | undefined {
  const { root, specDir } = homeWorkspace(workspace);
  const ids = [specDir, PRIVATE_DIR].flatMap((folder) =>
    (unlessAbsent(() => readdirSync(join(root, folder))) ?? []).filter(
      (id) => id !== except && existsSync(join(root, folder, id, PREVIEW_PLAN)),
    ),
  );
  return ids
    .flatMap((id) => latest(unlessUnreadable(() => readRecord(workspace, id).entries) ?? [], 'previewed') ?? [])
    .filter(({ server }) => server)
    .sort((a, b) => a.at.localeCompare(b.at))
    .at(-1);
}
