import assert from 'node:assert/strict';
import { chmodSync } from 'node:fs';
import { delimiter } from 'node:path';
import { test } from 'node:test';
import { createFolder, createRepo } from '../support/index.ts';

/** Answers as `ssh -G HOST` does, since the real one reads the account's own config whatever HOME says. */
const SSH = `#!/bin/sh
case $2 in
  github-work | github.com-work) host=github.com ;;
  over-https) host=ssh.github.com ;;
  office | github.com-office) host=github.acme.example ;;
  github-lookalike) host=gitlab.example ;;
  *) host=$2 ;;
esac
[ "$1" = -G ] && printf 'user git\\nhostname %s\\nport 22\\n' "$host"
`;

test("a remote's host is resolved through the SSH config, as gh does", { skip: process.platform === 'win32' }, () => {
  const [repo, bin] = [createRepo(), createFolder()];
  // This gh only repeats its arguments.
  bin.write({ ssh: SSH, gh: '#!/bin/sh\necho "$@" >&2\n' });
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
});
