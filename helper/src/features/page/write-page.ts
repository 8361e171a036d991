import { spawn } from 'node:child_process';
import { existsSync, readFileSync, realpathSync, statSync } from 'node:fs';
import { extname, join, resolve } from 'node:path';
import { Failure, misuse } from '../../core/failure.ts';
import { evaluate, type Position } from '../../core/process/evaluate.ts';
import { RUN_DIR } from '../../core/process/layout.ts';
import type { Workspace } from '../../core/process/workspace.ts';
import { unlessUnreadable } from '../../repo/files/disk.ts';
import { readTemplate } from '../../repo/files/plugin.ts';
import { ensureIgnoredFolder, writeFile } from '../../repo/files/write.ts';
import { currentEnv, currentFolder } from '../../repo/processes/invocation.ts';
import { loadSnapshot } from '../../repo/store/load.ts';
import { locate, type Call } from '../../repo/store/locate.ts';
import { itemPath, openWorkspace } from '../../repo/store/workspace.ts';
import { statusOfAll } from '../status/index.ts';
import { renderBoard } from './board.ts';
import { GENERATOR, type Assets } from './frame.ts';
import { renderItemPage } from './item-page.ts';

export interface PageOptions {
  all?: boolean;
  out?: string;
  open?: boolean;
}

export interface Written {
  /** Absent for the board. */
  workItem?: string;
  file: string;
  /** With `open`: whether the system's opener started. */
  opened?: boolean;
}

const IMAGE_TYPES: Record<string, string> = {
  '.png': 'png',
  '.jpg': 'jpeg',
  '.jpeg': 'jpeg',
  '.gif': 'gif',
  '.webp': 'webp',
  '.svg': 'svg+xml',
};
/** Of all the images in one page. */
const MOST_IMAGE_BYTES = 24 * 1024 * 1024;

function readAssets(): Assets {
  const [style, script] = ['page/page.css', 'page/page.js'].map(readTemplate);
  if (!style || !script) throw misuse('The plugin has no templates/page.', 'Install the plugin again.');
  return { style, script };
}

function defaultFile({ root }: Workspace, name: string): string {
  ensureIgnoredFolder(join(root, RUN_DIR));
  return join(root, RUN_DIR, 'pages', `${name}.html`);
}

/** Gives the page's absolute path. `out` is absolute, or relative to the repository's root. */
export async function writeItemPage(workspace: Workspace, position: Position, out?: string): Promise<string> {
  const { id } = position.item;
  const folder = unlessUnreadable(() => realpathSync.native(itemPath(workspace, id))) ?? itemPath(workspace, id);
  // A page gets passed around, so neither `..` nor a link may bring in a file from elsewhere.
  const isOwn = (name: string): boolean => {
    const path = join(folder, name);
    const isPlain = (): boolean => realpathSync.native(path) === path && statSync(path).isFile();
    return !name.split(/[\\/]/).includes('..') && unlessUnreadable(isPlain) === true;
  };
  let room = MOST_IMAGE_BYTES;
  const image = (name: string): string | undefined => {
    const type = IMAGE_TYPES[extname(name).toLowerCase()];
    if (!type || !isOwn(name) || statSync(join(folder, name)).size > room) return undefined;
    const bytes = readFileSync(join(folder, name));
    room -= bytes.length;
    return `data:image/${type};base64,${bytes.toString('base64')}`;
  };
  const text = await renderItemPage(position, { ...readAssets(), isOwn, image });
  const file = out === undefined ? defaultFile(workspace, id) : resolve(workspace.root, out);
  writeFile(file, text);
  return file;
}

async function writeOne(call: Call, out: string | undefined): Promise<Written> {
  const { workspace, id } = locate(call);
  return { workItem: id, file: await writeItemPage(workspace, evaluate(loadSnapshot(workspace, id)), out) };
}

/** In the run folder the board has every item's page beside it. Anywhere else it is the one file that was asked for. */
async function writeBoard(call: Call, out: string | undefined): Promise<Written> {
  const workspace = openWorkspace(call.cwd, call.specDir);
  const items = statusOfAll(call);
  const links = new Map<string, string>();
  for (const { workItem: id } of out ? [] : items.filter(({ currentNode }) => currentNode !== null)) {
    try {
      await writeOne({ ...call, id }, defaultFile(workspace, id));
      links.set(id, `./${encodeURIComponent(id)}.html`);
    } catch (thrown) {
      // The item keeps its card, with no link.
      if (!(thrown instanceof Failure)) throw thrown;
    }
  }
  const file = out ?? defaultFile(workspace, '_board');
  writeFile(file, renderBoard(items, links, readAssets()));
  return { file };
}

function assertReplaceable(file: string): void {
  if (!/\.html?$/i.test(file))
    throw misuse(`${file} is not named as an HTML file.`, 'Give --out a name that ends in .html.');
  if (existsSync(file) && !unlessUnreadable(() => readFileSync(file).includes(GENERATOR)))
    throw misuse(`${file} exists, and is no page of the-loop's.`, 'Give --out another name, or move it away first.');
}

/** The path is one argument of a program that is no shell, so nothing in it is read as a command. */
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
