import { spawn } from 'node:child_process';
import { existsSync, readFileSync, realpathSync, statSync } from 'node:fs';
import { dirname, join, resolve, relative, sep } from 'node:path';
import { Failure, misuse } from '../../core/failure.ts';
import { MEDIA_NAME, mediaTypeOf } from '../../core/media.ts';
import { evaluate, type Position } from '../../core/process/evaluate.ts';
import { RUN_DIR, RECORD, EXPLAINERS } from '../../core/process/layout.ts';
import { hasOption } from '../../core/process/pull-requests.ts';
import type { Previews } from '../../core/process/record/preview-entries.ts';
import type { Workspace } from '../../core/process/workspace.ts';
import { unlessUnreadable } from '../../repo/files/disk.ts';
import { readTemplate, PLUGIN_ROOT } from '../../repo/files/plugin.ts';
import { ensureIgnoredFolder, writeFile } from '../../repo/files/write.ts';
import { currentEnv, currentFolder } from '../../repo/processes/invocation.ts';
import { searchForSecrets } from '../../repo/secrets/known-secrets.ts';
import { loadSnapshot } from '../../repo/store/load.ts';
import { locate, type Call } from '../../repo/store/locate.ts';
import { itemPath, openWorkspace } from '../../repo/store/workspace.ts';
import { listTodaysPromises } from '../drift/index.ts';
import { readPicture, OF_BRANCH } from '../proof/index.ts';
import { wholeBoard } from '../status/index.ts';
import { renderBoard } from './board.ts';
import { GENERATOR, type Assets, framed } from './frame.ts';
import { h } from './html.ts';
import { renderItemPage, renderExplainers } from './item-page.ts';
import { inlineMermaid, linkMermaid } from './mermaid.ts';
import { previewCards, type ReadPicture } from './previews.ts';

export interface PageOptions {
  all?: boolean;
  out?: string;
  open?: boolean;
}

export interface Written {
  /** The item that the page shows. The board has none. */
  workItem?: string;
  file: string;
  /** Whether the system's program for opening files started. Set only with `--open`. */
  opened?: boolean;
}

const PAGES_DIR = `${RUN_DIR}/pages`;
const BOARD = '_board';
/** The limit for all the images of one page together. */
const MOST_IMAGE_BYTES = 24 * 1024 * 1024;

function readAsset(name: string): string {
  const text = readTemplate(`page/${name}`);
  if (!text) throw misuse(`The plugin has no templates/page/${name}.`, 'Install the plugin again.');
  return text;
}

function readAssets(workspace: Workspace, provideMermaid: Assets['provideMermaid']): Assets {
  return {
    style: ['page.css', 'diff.css', 'comments.css'].map(readAsset).join(''),
    script: readAsset('page.js'),
    diagramScript: readAsset('diagrams.js'),
    syntaxScript: readAsset('syntax.js'),
    searchScript: readAsset('promises.js'),
    commentScripts: ['places.js', 'comments.js'].map(readAsset),
    provideMermaid,
    secrets: searchForSecrets(workspace),
  };
}

function defaultFile({ root }: Workspace, name: string): string {
  ensureIgnoredFolder(join(root, RUN_DIR));
  return join(root, PAGES_DIR, `${name}.html`);
}

/** Whether a page will leave the folder of pages, as a file that is passed on or as a published artifact. */
function mustStandAlone({ root }: Workspace, { item }: Position, file: string): boolean {
  return dirname(file) !== join(root, PAGES_DIR) || hasOption(item.record, 'claude-artifact');
}

/** Writes an item's page and returns its absolute path. `out` is absolute, or relative to the repository's root. */
export function writeItemPage(workspace: Workspace, position: Position, out?: string, render = renderItemPage): string {
  const { id } = position.item;
  const folder = unlessUnreadable(() => realpathSync.native(itemPath(workspace, id))) ?? itemPath(workspace, id);
  // A page gets passed around, so neither `..` nor a symbolic link may bring in a file from elsewhere.
  const isOwn = (name: string): boolean => {
    const path = join(folder, name);
    const isPlain = (): boolean => realpathSync.native(path) === path && statSync(path).isFile();
    return !name.split(/[\\/]/).includes('..') && unlessUnreadable(isPlain) === true;
  };
  let room = MOST_IMAGE_BYTES;
  const image = (name: string): string | undefined => {
    const isSvg = name.toLowerCase().endsWith('.svg');
    if (!(isSvg || MEDIA_NAME.test(name)) || !isOwn(name) || statSync(join(folder, name)).size > room) return undefined;
    const bytes = readFileSync(join(folder, name));
    const type = isSvg ? 'image/svg+xml' : mediaTypeOf(bytes);
    room -= bytes.length;
    return type && `data:${type};base64,${bytes.toString('base64')}`;
  };
  const picture: ReadPicture = (name) => readPicture(workspace, id, name);
  const file = out === undefined ? defaultFile(workspace, id) : resolve(workspace.root, out);
  const isAlone = mustStandAlone(workspace, position, file);
  const assets = readAssets(workspace, isAlone ? inlineMermaid : () => linkMermaid(dirname(file)));
  const board = !isAlone && existsSync(join(dirname(file), `${BOARD}.html`)) ? `./${BOARD}.html` : undefined;
  writeFile(file, render(position, { ...assets, isOwn, image, picture, board }));
  return file;
}

/** Where no artifact holds the explainers, a file in the item's folder does. */
export function writeExplainers(workspace: Workspace, position: Position): void {
  writeItemPage(workspace, position, `${position.item.folder}/${EXPLAINERS}`, renderExplainers);
}

/** The page of previews that belong to no item. Their files are paths from the root. */
export function writePreviewsPage(call: Call, taken: Previews): string {
  const workspace = openWorkspace(call.cwd, call.specDir);
  const cards = previewCards(taken, (path) => unlessUnreadable(() => readFileSync(join(workspace.root, path))));
  const file = defaultFile(workspace, OF_BRANCH);
  const body = h`<main><h2>Before and after</h2>${cards}</main>`;
  writeFile(file, framed('Previews · the-loop', h`<h1>Previews</h1>`, body, readAssets(workspace, inlineMermaid)));
  return file;
}

const writtenAt = (path: string): number => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;

/** A landed item's page changes only with its record, or with the plugin. */
function isCurrent(workspace: Workspace, id: string, file: string): boolean {
  const sources = [itemPath(workspace, id, RECORD), join(PLUGIN_ROOT, 'package.json')];
  return writtenAt(file) > Math.max(...sources.map(writtenAt)) && readFileSync(file).includes('<h2>Landed</h2>');
}

function writeOne(call: Call, out?: string): Written {
  const { workspace, id } = locate(call);
  return { workItem: id, file: writeItemPage(workspace, evaluate(loadSnapshot(workspace, id)), out) };
}

/** Writes the board, and beside it every item's page to link to. With `out`, writes the board alone. */
async function writeBoard(call: Call, out?: string): Promise<Written> {
  const workspace = openWorkspace(call.cwd, call.specDir);
  const [items, promises] = [await wholeBoard(call), listTodaysPromises(call)];
  const links = new Map<string, string>();
  const file = out ?? defaultFile(workspace, BOARD);
  const assets = readAssets(workspace, inlineMermaid);
  // An item's page links to the board only if that exists.
  if (!out && !existsSync(file)) writeFile(file, renderBoard(items, [], links, assets));
  for (const { workItem: id, state } of out ? [] : items.filter(({ currentNode }) => currentNode !== null)) {
    try {
      const usual = defaultFile(workspace, id);
      // The page of an item with a worktree of its own is in that worktree.
      const own = state === 'complete' && isCurrent(workspace, id, usual) ? usual : writeOne({ ...call, id }).file;
      links.set(id, `./${relative(dirname(file), own).split(sep).map(encodeURIComponent).join('/')}`);
    } catch (thrown) {
      // An item whose page cannot be written still gets a card on the board, without a link.
      if (!(thrown instanceof Failure)) throw thrown;
    }
  }
  writeFile(file, renderBoard(items, promises, links, assets));
  return { file };
}

function assertReplaceable(file: string): void {
  if (!/\.html?$/i.test(file))
    throw misuse(`${file} is not named as an HTML file.`, 'Give --out a name that ends in .html.');
  if (existsSync(file) && !unlessUnreadable(() => readFileSync(file).includes(GENERATOR)))
    throw misuse(`${file} exists, and is no page of the-loop's.`, 'Give --out another name, or move it away first.');
}

/** Starts the opener without a shell, so that nothing in the file's path can be read as a command. */
function openInBrowser(file: string): Promise<boolean> {
  const opener = process.platform === 'darwin' ? 'open' : process.platform === 'win32' ? 'explorer.exe' : 'xdg-open';
  return new Promise((done) => {
    const child = spawn(opener, [file], { cwd: currentFolder(), env: currentEnv(), detached: true, stdio: 'ignore' });
    child.on('error', () => done(false)).on('spawn', () => done(true));
    child.unref();
  });
}

export async function page(call: Call, { all, out, open }: PageOptions): Promise<Written> {
  const file = out === undefined ? undefined : resolve(call.cwd, out);
  if (file) assertReplaceable(file);
  const written = await (all ? writeBoard : writeOne)(call, file);
  return open ? { ...written, opened: await openInBrowser(written.file) } : written;
}
