import { existsSync, readdirSync, realpathSync } from 'node:fs';
import { isAbsolute, join, relative, resolve, sep } from 'node:path';
import { misuse } from '../../core/failure.ts';
import { isId } from '../../core/process/ids.ts';
import {
  childItemsDir,
  CONFIG_FILES,
  CONTRIBUTIONS_DIR,
  DEFAULT_SPEC_DIR,
  HIDDEN_SPEC_DIR,
  PRIVATE_DIR,
  RECORD,
} from '../../core/process/layout.ts';
import type { Checkout, Workspace } from '../../core/process/workspace.ts';
import { unlessAbsent } from '../files/disk.ts';
import { mainCheckout } from '../git/branches.ts';
import { checkoutsAround, readBranch } from '../git/checkout.ts';
import { askGit, git } from '../git/git.ts';
import { isItemWorktree } from '../git/worktrees.ts';
import { homeFolder } from '../processes/invocation.ts';
import { readActiveItem } from './active-item-file.ts';
import { ignoredConfigsAbove, readConfigFile } from './config-file.ts';

export function findCheckout(cwd: string): Checkout {
  const folder = unlessAbsent(() => realpathSync.native(cwd));
  const checkout = folder && checkoutsAround(folder).next().value;
  if (checkout) return checkout;
  throw misuse(`${cwd} is not in a git repository.`, 'Go to your project, or run git init there first.');
}

/** A folder with nothing in it is where a new project begins. */
export function initIfEmpty(cwd: string): void {
  const isEmpty = readdirSync(cwd).every((name) => /^\.(claude|DS_Store|vscode|idea)$/.test(name));
  if (!isEmpty || realpathSync.native(cwd) === homeFolder() || checkoutsAround(realpathSync.native(cwd)).next().value)
    return;
  git(cwd, ['init', '--quiet', `--initial-branch=${askGit(cwd, 'config', 'init.defaultBranch') || 'main'}`]);
}

/** What makes a site of all that is in `docs/`: Sphinx, MkDocs, Jekyll, mdBook, VitePress, VuePress and Docusaurus. */
const DOCS_SITES = [
  ...['conf.py', '_config.yml', 'book.toml', '.vitepress', '.vuepress'].map((name) => `docs/${name}`),
  'mkdocs.yml',
  'mkdocs.yaml',
  'docusaurus.config.js',
  'docusaurus.config.ts',
];

/** Items stay out of a docs site, unless they are there already. */
function usualSpecDir(root: string): string {
  const has = (path: string): boolean => existsSync(join(root, path));
  const hasItems = (): boolean =>
    unlessAbsent(() => readdirSync(join(root, DEFAULT_SPEC_DIR)))?.some((name) =>
      has(`${DEFAULT_SPEC_DIR}/${name}/${RECORD}`),
    ) ?? false;
  return has(HIDDEN_SPEC_DIR) || (DOCS_SITES.some(has) && !hasItems()) ? HIDDEN_SPEC_DIR : DEFAULT_SPEC_DIR;
}

function insideRoot(root: string, specDir: string): string {
  const path = relative(root, resolve(root, specDir)).split(sep).join('/');
  const [top] = path.split('/');
  if (top && top !== '..' && top !== '.git' && !isAbsolute(path)) return path;
  throw misuse(
    `The spec folder "${specDir}" is not a folder inside the repository.`,
    `Name one such as ${DEFAULT_SPEC_DIR}.`,
  );
}

/** The spec folder is the flag's, else the one that the active item was started with, else the config's. */
function buildWorkspace(
  checkout: Checkout,
  settings: Pick<Workspace, 'config' | 'warnings'>,
  specDir?: string,
): Workspace {
  const ofActiveItem = readActiveItem(checkout.root, readBranch(checkout))?.specDir;
  const chosen = specDir ?? (ofActiveItem === CONTRIBUTIONS_DIR ? undefined : ofActiveItem) ?? settings.config.specDir;
  return { ...checkout, ...settings, specDir: insideRoot(checkout.root, chosen ?? usualSpecDir(checkout.root)) };
}

export function findConfigFile(root: string): string | undefined {
  return CONFIG_FILES.find((name) => existsSync(join(root, name)));
}

export function openWorkspace(cwd: string, specDir?: string): Workspace {
  const checkout = findCheckout(cwd);
  const file = findConfigFile(checkout.root);
  // A config that is not committed is missing from an item's worktree, which then follows the main checkout.
  const root = !file && isItemWorktree(checkout.root) ? mainCheckout(checkout.root) : checkout.root;
  const name = file ?? findConfigFile(root);
  const { config, warnings } = name ? readConfigFile(root, name) : { config: {}, warnings: [] };
  const ignored = ignoredConfigsAbove(realpathSync.native(cwd), checkout.root, file);
  return buildWorkspace(checkout, { config, warnings: [...warnings, ...ignored] }, specDir);
}

/** The workspace that holds the item's folder, its record and its team's rules. */
export function homeWorkspace(workspace: Workspace): Workspace {
  return workspace.child?.origin ?? workspace;
}

export function childFolder(origin: Workspace, id: string, repository: string): string {
  const parent = `${itemFolder(origin, id)}/${childItemsDir(repository)}`;
  const names = unlessAbsent(() => readdirSync(join(origin.root, parent))) ?? [];
  return `${parent}/pr-${Math.max(0, ...names.map((name) => Number(/^pr-(\d+)$/.exec(name)?.[1] ?? 0)))}`;
}

export function isPrivate({ root }: Checkout, id: string): boolean {
  return existsSync(`${root}/${PRIVATE_DIR}/${id}`);
}

/** The item's folder, relative to the root of its home repository. */
export function itemFolder(workspace: Workspace, id: string): string {
  const { specDir, child } = workspace;
  if (child) return childFolder(child.origin, id, child.repository);
  return `${isPrivate(workspace, id) ? PRIVATE_DIR : specDir}/${id}`;
}

export function itemPath(workspace: Workspace, id: string, name = ''): string {
  return join(homeWorkspace(workspace).root, itemFolder(workspace, id), name);
}

export function itemIds({ root, specDir }: Workspace): string[] {
  const entries = [specDir, PRIVATE_DIR].flatMap(
    (folder) => unlessAbsent(() => readdirSync(join(root, folder), { withFileTypes: true })) ?? [],
  );
  return [
    ...new Set(entries.filter((entry) => entry.isDirectory() && isId(entry.name)).map(({ name }) => name)),
  ].sort();
}

/** Used by the guard and by `pause`, which must work even with a broken config. It falls back to the defaults. */
export function openLeniently(checkout: Checkout, specDir?: string): Workspace {
  try {
    return openWorkspace(checkout.root, specDir);
  } catch {
    return buildWorkspace(checkout, { config: {}, warnings: [] }, specDir);
  }
}
