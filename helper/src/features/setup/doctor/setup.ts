import { fault, judgeVersion, note, orSound, sound, type Diagnosis } from '../../../core/ports/diagnosis.ts';
import { CONFIG_FILES, RECORD } from '../../../core/process/layout.ts';
import type { Workspace } from '../../../core/process/workspace.ts';
import { list } from '../../../core/text/words.ts';
import { askGit, fields, runGit } from '../../../repo/git/git.ts';
import { findMissingProgram, readVersion } from '../../../repo/processes/installed.ts';
import { ignoredConfigsBelow } from '../../../repo/store/config-file.ts';
import { isAgentsName, personsName } from '../../../repo/store/person.ts';
import { detectCommands } from '../../../repo/store/verify-commands.ts';
import { findConfigFile, itemIds, openWorkspace } from '../../../repo/store/workspace.ts';

export function examineNode(): Diagnosis[] {
  return [judgeVersion('Node', process.versions.node, '20.17', 'Install a newer Node, and put it first on the PATH.')];
}

export function examineGit(env: NodeJS.ProcessEnv): Diagnosis[] {
  const version = readVersion('git', env);
  const fix = 'Install git 2.30 or later.';
  return [version ? judgeVersion('git', version, '2.30', fix) : fault('No working git is on the PATH.', fix)];
}

export function examineConfig(root: string, specDir: string | undefined): Diagnosis[] {
  const name = findConfigFile(root);
  const { config, warnings } = openWorkspace(root, specDir);
  const found = [...warnings, ...ignoredConfigsBelow(root, name)].map(({ file, line, message, fix }) =>
    note(`${file}:${line}: ${message}`, fix),
  );
  if (config.guard === 'off')
    found.unshift(fault(`${name} sets guard: off, so no edit is guarded.`, 'Remove that line, or set guard: item.'));
  return orSound(found, name ?? 'none, so the defaults apply');
}

export function examineName(root: string): Diagnosis[] {
  const name = askGit(root, 'config', 'user.name');
  const fix = 'Run: git config --global user.name "Your Name"';
  if (!name) return [note('git has no user.name, so decisions are recorded under your login name.', fix)];
  if (!isAgentsName(name)) return [sound(`decisions are recorded as ${name}`)];
  const recorded = `decisions are recorded as from "${personsName(root)}"`;
  return [note(`git's user.name is ${name}, which is an agent's name, so ${recorded}.`, fix)];
}

/** An ignored record never reaches the base branch, so its item could never complete. */
export function examineSpecFolder(workspace: Workspace): Diagnosis[] {
  const { root, specDir } = workspace;
  const paths = ['an-item', ...itemIds(workspace)].flatMap((id) =>
    [RECORD, 'requirements.md', 'evidence/self-review.md'].map((name) => `./${specDir}/${id}/${name}\0`),
  );
  const args = ['--no-literal-pathspecs', 'check-ignore', '--verbose', '--no-index', '--stdin', '-z'];
  const { ok, stdout, stderr } = runGit(root, args, { input: paths.join('') });
  if (!ok && stderr) return [fault(`git cannot examine ${specDir}: ${stderr}`, 'Mend what git reports.')];
  const rules = new Set<string>();
  for (const matches = fields(stdout); matches.length > 0;) {
    const [source, line, pattern] = matches.splice(0, 4);
    if (!pattern?.startsWith('!')) rules.add(`${source}:${line} (${pattern})`);
  }
  const found = [...rules].map((rule) =>
    fault(
      `${rule} makes git ignore items' files in ${specDir}, so they would not be committed.`,
      `Remove or narrow that rule, or set another specDir in ${findConfigFile(root) ?? CONFIG_FILES[0]}.`,
    ),
  );
  return orSound(found, `git does not ignore ${specDir}`);
}

export function examineVerify({ root, config }: Workspace, env: NodeJS.ProcessEnv): Diagnosis[] {
  const commands = config.verify ?? detectCommands(root);
  const found = commands.flatMap((command) => {
    const program = findMissingProgram(root, command, env);
    const fix = 'Install it, or name another command: the-loop init --verify "COMMAND"';
    return program ? (config.verify ? fault : note)(`${command} cannot run: ${program} is not installed.`, fix) : [];
  });
  return orSound(
    found,
    commands.length > 0 ? `the programs of ${list(commands)} are installed` : 'no command is set, and none was found',
  );
}
