import assert from 'node:assert/strict';
import { chmodSync } from 'node:fs';
import { test } from 'node:test';
import { runCommand } from '../../helper/src/testing/running/run-command.ts';
import { createFolder } from '../support/index.ts';
import { needs } from '../support/needs.ts';
import { assertProven, assertShort, quickItem } from './prove-support.ts';
import '../support/wired.ts';

const posix = { skip: process.platform === 'win32' && 'needs a POSIX shell' };

async function outputOf(folder, command, env) {
  const options = { env, seconds: 20, signal: new AbortController().signal, onHeartbeat: () => {} };
  const { output, release } = await runCommand(folder.root, command, options);
  await release();
  return output.trim();
}

await test("a command that needs the agent's shell passes, and fails, as it does there", needs('bash'), () => {
  const repo = quickItem(['source ./mode.sh && [[ $MODE == t* ]] && set -o pipefail'], { 'mode.sh': 'MODE=test\n' });
  repo.ok('prove');
  assertProven(repo);
  repo.write({ 'mode.sh': 'MODE=live\n' });
  assert.match(repo.cli('prove').stderr, /failed \(exit 1\)/);
  assertShort(repo, 'activity-failed');
});

await test("the shell is the one that the host would choose, and with no bash or zsh the system's", posix, async () => {
  const folder = createFolder();
  for (const name of ['own/zsh', 'login/bash', 'login/fish', 'bin/bash']) {
    folder.write({ [name]: `#!/bin/sh\necho ${name}\n` });
    chmodSync(folder.path(name), 0o755);
  }
  const PATH = folder.path('bin');
  const SHELL = folder.path('login/bash');
  const cases = [
    [{ PATH, SHELL, CLAUDE_CODE_SHELL: folder.path('own/zsh') }, 'own/zsh'],
    [{ PATH, SHELL }, 'login/bash'],
    [{ PATH, SHELL: folder.path('login/fish') }, 'bin/bash'],
    [{ PATH, SHELL: folder.path('gone/zsh') }, 'bin/bash'],
    [{ PATH: folder.path('gone') }, 'system'],
  ];
  for (const [env, expected] of cases) assert.equal(await outputOf(folder, 'echo system', env), expected);
});
