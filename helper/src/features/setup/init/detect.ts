import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { chooseCommands } from '../../../core/process/project-commands.ts';
import { readTyped, unlessUnreadable } from '../../../repo/files/disk.ts';
import { fields, git } from '../../../repo/git/git.ts';
import { detectCommands } from '../../../repo/store/verify-commands.ts';

const MANIFESTS = ['package.json', 'pyproject.toml', 'go.mod', 'Cargo.toml', 'Makefile'];
const ASIDE = /(^|\/)(\.[^/]*|node_modules|vendor|third_party|examples?|samples?|fixtures|testdata|tests?|templates)\//;
/** What a package inherits from the root of its workspace. */
const SHARED = ['pnpm-lock.yaml', 'pnpm-workspace.yaml', 'yarn.lock', 'uv.lock', 'poetry.lock'];

function trackedFiles(root: string): string[] {
  return fields(git(root, ['ls-files', '-z', '--cached', '--others', '--exclude-standard'])).filter(
    (path) => path.split('/').length <= 3,
  );
}

/** Whether the root's commands already test a subfolder: they come from make, or from the same kind of manifest. */
function isCovered(root: string, manifest: string): boolean {
  const only = (kind: string): string[] =>
    chooseCommands((name) => (name === kind ? unlessUnreadable(() => readTyped(join(root, name))) : undefined));
  return [manifest, 'Makefile'].some((kind) => kind !== 'go.mod' && only(kind).some((command) => /test/.test(command)));
}

/** The root's commands and, in a monorepo, those of each project that they do not reach. */
export function detectVerify(root: string): string[] {
  const folders = trackedFiles(root).flatMap((path) => {
    // Only a folder name that needs no quoting in any shell goes into a command.
    const [, folder, name = ''] = /^(\w[\w./-]*)\/([^/]+)$/.exec(path) ?? [];
    return folder && MANIFESTS.includes(name) && !ASIDE.test(path) && !isCovered(root, name) ? [folder] : [];
  });
  const nested = [...new Set(folders)].sort().flatMap((folder) => {
    const read = (name: string): string | undefined =>
      unlessUnreadable(
        () => readTyped(join(root, folder, name)) ?? (SHARED.includes(name) ? readTyped(join(root, name)) : undefined),
      );
    return chooseCommands(read).map((command) => `cd ${folder} && ${command}`);
  });
  return [...detectCommands(root), ...nested];
}

const CONVENTIONS: [RegExp, string][] = [
  [/^contributing/, 'how changes are made here'],
  [/^((code|coding)[-_]?)?(style([-_]?guide)?|standards|conventions|guidelines)$/, 'when writing code'],
  [/^testing([-_]?guide(lines)?)?$/, 'when planning and writing tests'],
  [/^architecture$/, 'when designing'],
  [/^(glossary|constitution)$/, 'when writing requirements'],
  [/^(copilot-instructions|cursorrules)$/, 'rules written for another agent'],
];

/**
 * Finds documents that look like team conventions. CLAUDE.md and AGENTS.md are left out: the host reads those itself.
 */
export function detectConventions(root: string, specDir: string): { path: string; notes: string }[] {
  const steering = existsSync(join(root, '.kiro/steering')) ? readdirSync(join(root, '.kiro/steering')) : [];
  const found = trackedFiles(root)
    .filter((path) => /^(([^/]+)|(docs?|specs|\.github|\.specify)\/.*)$/.test(path) && !path.startsWith(`${specDir}/`))
    .flatMap((path) => {
      const stem = /([^/.]+)(\.(md|rst|txt|adoc))?$/i.exec(path.replace(/^\./, ''));
      const isProse = stem?.[2] !== undefined || !/[^/]\.[^/]*$/.test(path);
      const notes = CONVENTIONS.find(([pattern]) => pattern.test(stem?.[1]?.toLowerCase() ?? ''))?.[1];
      return notes && isProse ? [{ path, notes }] : [];
    });
  const steered = steering.filter((name) => name.endsWith('.md'));
  return [...found, ...steered.map((name) => ({ path: `.kiro/steering/${name}`, notes: 'project context' }))];
}
