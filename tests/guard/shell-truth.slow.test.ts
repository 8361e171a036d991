import assert from 'node:assert/strict';
import { cpSync, lstatSync, readdirSync, readFileSync, readlinkSync, rmSync, symlinkSync } from 'node:fs';
import { join, relative } from 'node:path';
import { test } from 'node:test';
import { Repo } from '../../helper/scripts/demo/scratch.ts';
import { cleanEnv, PLUGIN, PROJECT, scratchFolder, walkTo } from '../support/index.ts';
import { DOUBTFUL, FILES, OPAQUE, OUTSIDE, READABLE } from './shell-commands.ts';

const NOT_PRODUCT = /^(\.git|\.the-loop\/run|docs\/specs|build|dist)$|\.log$/;

/** Told without the guard's own code or git. */
function productOf(root: string, folder = root): [string, string][] {
  return readdirSync(folder).flatMap((name) => {
    const path = join(folder, name);
    const stats = lstatSync(path);
    if (NOT_PRODUCT.test(relative(root, path))) return [];
    if (stats.isDirectory()) return productOf(root, path);
    return [[relative(root, path), stats.isSymbolicLink() ? `-> ${readlinkSync(path)}` : readFileSync(path, 'utf8')]];
  });
}

/** A home folder with a locked project, its remote and a folder outside it. */
function lockedProject() {
  const env = cleanEnv();
  const root = join(env.HOME, 'project');
  const repo = new Repo({ plugin: PLUGIN, root, cwd: root, env });
  repo.write({ ...PROJECT, ...FILES });
  repo.write(Object.fromEntries(Object.entries(OUTSIDE).map(([name, text]) => [`../outside/${name}`, text])));
  symlinkSync('build/out.js', repo.path('shortcut'));
  symlinkSync('../src', repo.path('build/source'));
  repo.git('init', '--template=');
  repo.commit();
  repo.git('init', '--bare', '--template=', '../outside/origin.git');
  repo.git('remote', 'add', 'origin', '../outside/origin.git');
  repo.edit('src/app.js', '2', '9');
  repo.commit();
  repo.git('push', 'origin', 'HEAD:other');
  repo.git('reset', '--hard', 'HEAD^');
  walkTo(repo, 'requirements-definition');
  repo.git('gc', '--quiet');
  return repo;
}

const skip = process.platform !== 'linux' && 'The commands are written for GNU tools.';

test('every product write that bash makes is denied or detected, and no harmless command is denied', { skip }, (t) => {
  const repo = lockedProject();
  const home = repo.env.HOME;
  const pristine = scratchFolder('pristine');
  const copying = { recursive: true, verbatimSymlinks: true, preserveTimestamps: true };
  cpSync(home, pristine, copying);
  const before = new Map(productOf(repo.root));
  const counts = { denied: 0, detected: 0, harmless: 0 };
  const wrong: string[] = [];

  for (const [at, command] of [...READABLE, ...DOUBTFUL, ...OPAQUE].entries()) {
    rmSync(home, { recursive: true });
    cpSync(pristine, home, copying);
    const call = { tool_name: 'Bash', tool_input: { command }, tool_use_id: `call-${at}` };
    const permission = repo.hook('PreToolUse', call)?.hookSpecificOutput;
    const { status } = repo.run('bash', ['-c', command]);
    const after = new Map(productOf(repo.root));
    const changed = [...new Set([...before.keys(), ...after.keys()])].filter(
      (name) => before.get(name) !== after.get(name),
    );

    if (permission?.permissionDecision === 'deny') {
      counts.denied++;
      if (changed.length === 0 && !DOUBTFUL.includes(command))
        wrong.push(`harmless, but denied: ${command}\n${permission.permissionDecisionReason}`);
      continue;
    }
    const told = repo.hook(status === 0 ? 'PostToolUse' : 'PostToolUseFailure', call)?.hookSpecificOutput
      ?.additionalContext;
    counts[changed.length > 0 ? 'detected' : 'harmless']++;
    if (changed.length === 0 && (permission ?? told)) wrong.push(`harmless, but remarked on: ${command}\n${told}`);
    if (changed.length > 0 && READABLE.includes(command)) wrong.push(`certain, but not denied: ${command}`);
    if (changed.some((name) => !told?.includes(name)))
      wrong.push(`changed ${changed.join(', ')} unnoticed: ${command}`);
  }

  t.diagnostic(JSON.stringify(counts));
  assert.deepEqual(wrong, []);
  assert.ok(READABLE.length + OPAQUE.length >= 150);
  assert.ok(counts.denied >= 80 && counts.detected >= 10 && counts.harmless >= 50, JSON.stringify(counts));
});
