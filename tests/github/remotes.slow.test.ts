import assert from 'node:assert/strict';
import { chmodSync } from 'node:fs';
import { delimiter } from 'node:path';
import { test } from 'node:test';
import { createFolder, createRepo } from '../support/index.ts';
import { needs } from '../support/needs.ts';

const CONFIG = `Host github-work github.com-work
  HostName github.com
Host over-https
  HostName ssh.github.com
Host office github.com-office
  HostName github.acme.example
Host github-lookalike
  HostName gitlab.example
`;

test(
  "a remote's host is resolved through the SSH config, as gh does",
  process.platform === 'win32' ? { skip: true } : needs('ssh'),
  () => {
    const [repo, bin] = [createRepo(), createFolder()];
    const ssh = bin.must('sh', ['-c', 'command -v ssh']).trim();
    // The real ssh looks for its config in the account's home folder, whatever HOME says. This gh only repeats its arguments.
    bin.write({
      config: CONFIG,
      ssh: `#!/bin/sh\nexec '${ssh}' -F '${bin.path('config')}' "$@"\n`,
      gh: '#!/bin/sh\necho "$@" >&2\n',
    });
    for (const name of ['ssh', 'gh']) chmodSync(bin.path(name), 0o755);
    const user = repo.with({ env: { PATH: bin.root + delimiter + repo.env.PATH } });
    repo.git('config', 'url.https://github.acme.example/.insteadOf', 'corp:');
    const asked = (url) => {
      repo.git('config', 'remote.origin.url', url);
      const { stderr } = user.cli('armed');
      return `${/--hostname (\S+)/.exec(stderr)?.[1] ?? 'default'} ${/repos\/(\S+)\/issues/.exec(stderr)?.[1]}`;
    };
    for (const url of [
      'git@github.com-work:o/r',
      'github-work:o/r.git',
      'ssh://git@over-https:443/o/r',
      'git@github.com-unlisted:o/r',
      'https://github.com/o/r/',
    ])
      assert.equal(asked(url), 'default o/r', url);
    for (const url of ['office:o/r', 'git@github.com-office:o/r.git', 'corp:o/r', 'https://me@github.acme.example/o/r'])
      assert.equal(asked(url), 'github.acme.example o/r', url);
    assert.equal(asked('../o/r'), 'default undefined');
    repo.git('config', 'remote.origin.url', 'git@github-lookalike:o/r');
    assert.equal(user.json('init').proposal.tracker, 'local');
  },
);
