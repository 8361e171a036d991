import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { review } from '../review/support.ts';
import { NEEDS_GH, onGitHub } from '../support/github/index.ts';
import { DOCUMENTS } from '../support/index.ts';
import { allOfGit, assertLacks, CONFIG, project, randomText, refused, testFile } from './support.ts';

const AROUND = fc.constantFrom(['', ''], ['"', '"'], ['(', ')'], ['`', '`'], ['é=', ','], ['**', '**']);
const PREFIXES = fc.constantFrom('ghp_', 'sk_live_', 'npm_', 'glpat-', 'lin_api_');

/** Walks one item from its title to its landing, and says the key in every text on the way. */
function walk(repo, key: string, say: (words: string) => string, isRemote: boolean) {
  const { workItem: id, folder } = repo.json('start', say('Tip'));
  repo.ok('propose', '--lane', 'short', '--why', say('It is small'));
  refused(repo, ['select', '--verify', `node --test ${key}`], /holds a secret/);
  repo.ok('select', '--lane', 'short');
  const text = DOCUMENTS['requirements-definition'].text.replace(/workItem: .*/, `workItem: ${id}`);
  repo.write({ [`${folder}/requirements.md`]: text.replace('Tips, and', say('Tips')) });
  repo.ok('advance');
  refused(repo, ['approve'], /literal secret/);
  repo.write({ [`${folder}/requirements.md`]: text });
  repo.ok('advance', '--ask', say('May I use'));
  repo.ok('advance', '--note', say('They said'));
  repo.ok('advance');
  repo.type(`/the-loop:request-changes ${id} ${say('Not with')}`);
  repo.ok('approve', '-m', say('Fine, with'));
  repo.ok('pause', '--reason', say('Rotating'));
  repo.ok('start', id);
  refused(repo, ['learn', say('Never use')], /holds a secret/);

  const computed = `const key = ${JSON.stringify(key.split(''))}.join('');`;
  const body = `${computed}\ntest(\`tips \${key}\`, () => { console.log(key); assert.equal(tip(10), 1, key); });`;
  const lines = ['R1.1: tips', ...['R1.2', 'R2.1', 'A1'].map((each) => `${each} untested: no need`)];
  repo.write({
    'src/tip.js': 'export const tip = (cents) => cents / 5;\n',
    'test/tip.test.js': testFile(body, "import { tip } from '../src/tip.js';"),
    [`${folder}/evidence/tests.md`]: lines.map((line) => `- ${line}\n`).join(''),
  });
  assert.equal(repo.cli('prove').status, 1);
  repo.commit();
  repo.edit('src/tip.js', '/ 5', '/ 10');
  repo.ok('prove');
  repo.ok('advance');
  review(repo, 'correctness', `Verdict: findings\n- src/tip.js:1: ${say('It leaks')}\n- ${key}: it is here too`);
  repo.ok('answer', 'C1', say('It does not leak'));
  repo.ok('answer', 'C2', 'No');
  repo.ok('advance', '--clean-review', say('A reviewer'));
  repo.ok('advance', '--commit-message', say('Add a tip'));
  if (isRemote) {
    repo.commit();
    repo.git('push', '--set-upstream', 'origin', 'HEAD');
    repo.ok('pr');
    repo.ok('advance');
  }
  repo.ok('request-changes', '--comment', `src/tip.js:1: ${say('Why')}`);
  repo.ok('answer', 'C3', say('Because of'));
  repo.ok('advance');
  assertLacks(repo.read(repo.json('page').file), key.slice(-36));
  repo.ok('approve', '-m', say('Good'));
  assert.ok(repo.json('land', '-m', say('Tip, with')).landed);
  repo.ok('drift', 'retire', id, 'R1.2', '--reason', say('Gone with'));
  repo.commit();
  repo.ok('plan', say('Two'), '--item', `${say('One')}\n${say('Do')}`, '--item', `Two\n${say('Do more')}`);
  repo.ok('plan', '--confirm');
  repo.ok('abandon', '--reason', say('Leaked'));
  repo.ok('start', say('A draft'), '--draft');
  refused(repo, ['start', 'Another', '--id', key], /holds a secret/);
  repo.commit();
}

for (const [seed, knownBy] of ['its shape', 'an ignored .env', 'the environment'].entries()) {
  const isRemote = knownBy !== 'the environment';
  const where = isRemote ? 'in git or on GitHub' : 'in git';
  test(`a key that is known by ${knownBy} is nowhere ${where}`, isRemote ? NEEDS_GH : {}, (t) =>
    fc.assert(
      fc.asyncProperty(fc.nat(), PREFIXES, fc.infiniteStream(AROUND), async (number, prefix, around) => {
        const tail = randomText(number);
        const key = knownBy === 'its shape' ? prefix + tail : tail;
        const local = project({ '.the-loop/config.yaml': CONFIG + (isRemote ? 'tracker: github\n' : '') });
        if (knownBy === 'an ignored .env') local.write({ 'server/.env.local': `PARTNER=${key}\n` });
        const { repo, github } = isRemote
          ? await onGitHub(t, local)
          : { repo: local.with({ env: { PARTNER_TOKEN: key } }) };
        walk(repo, key, (words) => `${words} ${around.next().value.join(key)}`, isRemote);
        const stored = allOfGit(repo) + (github ? allOfGit(repo, github.bare) + JSON.stringify(github.state()) : '');
        assertLacks(stored, tail);
        for (const words of ['They said', 'Not with', 'It leaks', 'Because of', 'Gone with'])
          assert.match(stored, new RegExp(`${words} .{0,6}\\[redacted: `));
      }),
      { seed, numRuns: 1, endOnFailure: true },
    ),
  );
}
