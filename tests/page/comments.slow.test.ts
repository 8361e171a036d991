import assert from 'node:assert/strict';
import { test } from 'node:test';
import { asAgent } from '../landing/support.ts';
import { openSession } from '../support/claude.ts';
import { createRepo, DOCUMENTS, FOLDER, recordOf, repoAt, TITLE, walkTo } from '../support/index.ts';
import { needs } from '../support/needs.ts';
import { axeFindings, visit } from './browser.ts';

const BROWSER = needs('chromium');
const CLIPBOARD = { permissions: ['clipboard-read', 'clipboard-write'] };
const COMMENTS = [
  { tab: 'needs-you', where: 'R1.2', text: `Don't say "first": it's --comment 'A1: x' to me` },
  { tab: 'plan', where: 'design.md#trade-offs', text: 'Two lines:\n$(touch made) and `ls` \\ $HOME $1' },
  { tab: 'change', where: 'src/split.js:7', text: '</script><img src=x onerror="window.ran=1"> **not bold**' },
];

const placeOn = (page, where) => page.locator(`.panel:visible [data-where="${where}"]`).first();
const recorded = (repo) =>
  recordOf(repo).flatMap(({ type, where, text }) => (type === 'comment' ? { where, text } : []));
const offersComments = (repo) => repo.read(repo.json('page').file).includes('<aside id="drafts"');

async function pressUntil(page, key, selector) {
  for (let presses = 0; presses < 100; presses++) {
    if (await page.evaluate((wanted) => document.activeElement.matches(wanted), selector)) return;
    await page.keyboard.press(key);
  }
  assert.fail(`${key} does not reach ${selector}`);
}

const byPointer = (point, press) => ({
  async comment(page, { tab, where, text }) {
    await page[press](`#tab-${tab}`);
    await placeOn(page, where)[point]();
    await page[press]('#plus');
    await page.locator('textarea').fill(text);
    assert.deepEqual(await axeFindings(page), []);
    await page.getByRole('button', { name: 'Done' })[press]();
  },
  copy: (page) => page.getByRole('button', { name: 'Copy command' })[press](),
});
const MOUSE = byPointer('hover', 'click');
const KEYBOARD = {
  async comment(page, { tab, where, text }) {
    await pressUntil(page, 'Shift+Tab', '[role=tab]');
    await pressUntil(page, 'ArrowRight', `#tab-${tab}`);
    await pressUntil(page, 'Tab', `[data-places]:has([data-where="${where}"]) [data-where]`);
    await pressUntil(page, 'ArrowDown', `[data-where="${where}"]`);
    await page.keyboard.press('Enter');
    await page.keyboard.type(text);
    await page.keyboard.press('Control+Enter');
    assert.equal(await page.getAttribute(':focus', 'data-where'), where);
  },
  async copy(page) {
    await pressUntil(page, 'Tab', '#drafts > button');
    await page.keyboard.press('Enter');
  },
};
const WAYS = [
  ['by mouse', MOUSE, {}],
  ['by keyboard in the dark theme', KEYBOARD, { colorScheme: 'dark' }],
  ['by touch on a phone', byPointer('tap', 'tap'), { viewport: { width: 360, height: 700 }, hasTouch: true }],
] as const;

for (const [name, way, options] of WAYS)
  test(
    `${name}, three comments reach the real Claude Code, and hold the gate until each is answered`,
    BROWSER,
    async (t) => {
      const repo = repoAt('human-approval', { lane: 'standard' });
      const page = await visit(t, repo, { ...CLIPBOARD, ...options });
      for (const comment of COMMENTS) await way.comment(page, comment);
      await page.reload();
      await way.copy(page);
      await page.getByText('Copied').waitFor();
      assert.deepEqual(recorded(repo), []);

      const session = await openSession(t, repo);
      await session.type(await page.evaluate('navigator.clipboard.readText()'));
      assert.deepEqual(
        recorded(repo),
        COMMENTS.map(({ where, text }) => ({ where, text })),
      );
      assert.ok(!repo.exists('made'));

      const reopen = async () => {
        repo.ok('page');
        await page.reload();
        await page.click('#tab-needs-you');
      };
      repo.ok('answer', 'C1', 'It is <b>the</b> word');
      repo.ok('answer', 'C2', 'Left as it is');
      assert.notEqual(repo.json('advance').node, 'human-approval');
      await reopen();
      assert.match(
        await page.innerText('#needs-you'),
        /Nothing is asked of you yet[^]*2 of 3 answered[^]*no answer yet/,
      );
      assert.ok(await page.isHidden('#drafts'), 'what the record holds is no draft');

      repo.edit('src/split.js', 'Math.floor', 'Math.trunc');
      repo.ok('answer', 'C3', 'Truncated');
      repo.ok('prove');
      for (const node of ['self-review', 'security-review'])
        repo.edit(DOCUMENTS[node].path, /\n$/, '\n\nRead again.\n');
      walkTo(repo, 'human-approval');
      await reopen();
      assert.deepEqual(await page.locator('#comments .words').allTextContents(), [
        COMMENTS[0].text,
        'It is <b>the</b> word',
        COMMENTS[1].text,
        'Left as it is',
        COMMENTS[2].text,
        'Truncated',
      ]);
      assert.deepEqual(await page.locator('#comments .comment .badge').allInnerTexts(), [
        'that place did not change',
        'that place did not change',
        'that place changed',
      ]);
      assert.deepEqual(await page.locator('#since mark').allTextContents(), ['floor', 'trunc']);
      for (const [index, { where }] of COMMENTS.entries()) {
        await page.click('#tab-needs-you');
        assert.deepEqual(await axeFindings(page), []);
        await page.locator('#comments a').nth(index).click();
        assert.equal(await page.$eval(':focus', (note) => note.previousElementSibling.dataset.where), where);
        assert.deepEqual(await axeFindings(page), []);
        assert.ok(await page.evaluate('document.documentElement.scrollWidth <= innerWidth'));
      }
      assert.equal(await page.evaluate('window.ran'), undefined);
    },
  );

test('every place in the documents is one that request-changes accepts', BROWSER, async (t) => {
  const repo = repoAt('design-approval');
  const more =
    '## See [the `API`](https://remote.invalid): *now*\n\n> ## Quoted\n\n## Twice\n\n## Twice\n\n```js\nx\n```\n\n<!-- raw -->\n';
  repo.edit(DOCUMENTS.design.path, '## Testing strategy', `${more}\n## Testing strategy`);
  const page = await visit(t, repo);
  const places = await page.$$eval('[data-where]', (all) => all.map(({ dataset }) => dataset.where));
  for (const where of ['A1', 'design.md#twice-1']) assert.ok(places.includes(where), where);
  const [, line] = (await page.getAttribute('p:has-text("A pure function")', 'data-where')).split(':');
  assert.match(repo.read(DOCUMENTS.design.path).split('\n')[line - 1], /^A pure function/);

  repo.ok('request-changes', ...places.flatMap((where) => ['--comment', `${where}: 12: why?`]));
  assert.deepEqual(
    recorded(repo),
    places.map((where) => ({ where, text: '12: why?' })),
  );
  repo.ok('page');
  await page.reload();
  assert.equal(await page.locator('#plan .comment').count(), places.length);
});

test('a draft can be edited and removed, follows its line, and may repeat an earlier comment', BROWSER, async (t) => {
  const repo = repoAt('human-approval');
  repo.ok('request-changes', '--comment', 'R1.1: Again');
  const page = await visit(t, repo);
  const command = () => page.textContent('#command');
  const flags = async () => (await command()).replace(/^\S+ split-a-bill | ⟦.*?⟧/g, '');
  await MOUSE.comment(page, { tab: 'needs-you', where: 'R1.1', text: 'Again' });
  await MOUSE.comment(page, { tab: 'change', where: 'src/split.js:7', text: 'Moves' });
  await MOUSE.comment(page, { tab: 'change', where: 'src/split.js:1', text: 'Old' });
  await page.getByRole('button', { name: 'Edit the comment on src/split.js:1' }).click();
  await page.locator('textarea').fill('Unfinished');

  repo.edit('src/split.js', '= 100;', '= 99;\n');
  repo.ok('page');
  await page.reload();
  assert.equal(
    await flags(),
    "--comment 'R1.1: Again' --comment 'src/split.js:8: Moves' --comment 'src/split.js:1: Unfinished'",
  );
  assert.match(await command(), /Moves ⟦const share = Math\.floor/);
  await page.click('#drafts summary');
  assert.match(await page.innerText('#drafts'), /has changed since you wrote this. It said: const MAX_GUESTS = 100;/);
  assert.deepEqual(await axeFindings(page), []);
  for (const where of ['R1.1', 'src/split.js:1'])
    await page
      .locator('#drafts')
      .getByRole('button', { name: `Remove the comment on ${where}` })
      .click();
  await page.reload();
  assert.equal(await flags(), "--comment 'src/split.js:8: Moves'");
});

test('without storage or a clipboard, the page says so and selects the command', BROWSER, async (t) => {
  const page = await visit(t, repoAt('requirements-approval'));
  await page.addInitScript(`for (const name of ['localStorage', 'sessionStorage'])
    Object.defineProperty(window, name, { get() { throw new DOMException('Denied', 'SecurityError'); } });
    delete Navigator.prototype.clipboard;`);
  await page.reload();
  await MOUSE.comment(page, { tab: 'plan', where: 'R2.1', text: "It's\nhere" });
  assert.match(await page.innerText('#drafts'), /does not keep drafts/);
  await MOUSE.copy(page);
  assert.match(
    await page.evaluate('String(getSelection())'),
    /^\/the-loop:request-changes split-a-bill --comment 'R2\.1: It'\\''s\nhere ⟦IF the number .*⟧'$/,
  );
});

test('commenting is offered exactly where request-changes is accepted', () => {
  const unchosen = createRepo();
  unchosen.ok('start', TITLE);
  const [paused, answering] = [repoAt('design-approval'), repoAt('design-approval')];
  paused.ok('pause');
  answering.ok('request-changes', '--comment', 'R1.1: first');
  const repos = [unchosen, paused, repoAt('implementation'), answering, repoAt('design-approval'), repoAt('complete')];
  const expected = [false, false, false, true, true, true];
  assert.deepEqual(repos.map(offersComments), expected);
  const isAccepted = (repo) => repo.cli('request-changes', '--comment', 'README.md:1: why?').status === 0;
  assert.deepEqual(repos.map(isAccepted), expected);
});

test('at a plan’s gate, the page shows what has changed since it was sent back', BROWSER, async (t) => {
  const repo = repoAt('design-approval');
  repo.ok('request-changes', '--comment', 'design.md#architecture: Name it better');
  repo.edit(`${FOLDER}/design.md`, 'A pure function', 'A small function');
  asAgent(repo).ok('answer', 'C1', 'Done');
  const page = await visit(t, repo);
  assert.match(await page.innerText('#comments'), /that place changed\s+Name it better\s+The agent: Done/);
  assert.deepEqual(await page.locator('#since mark').allTextContents(), ['pure', 'small']);
});

test(
  'a witnessed review is shown with its finding, at its line, and with what has changed since',
  BROWSER,
  async (t) => {
    const repo = repoAt('self-review');
    const reviewer = { agent_type: 'the-loop:correctness-reviewer', agent_id: 'one' };
    repo.hook('PreToolUse', {
      tool_name: 'Agent',
      tool_input: { subagent_type: reviewer.agent_type, prompt: 'Review' },
    });
    repo.hook('SubagentStart', reviewer);
    repo.hook('SubagentStop', {
      ...reviewer,
      last_assistant_message: 'Verdict: findings\n- src/split.js:7: A debt rounds down',
    });
    repo.edit('src/split.js', 'Math.floor', 'Math.trunc');
    asAgent(repo).ok('answer', 'C1', 'Truncated');
    const page = await visit(t, repo);
    assert.match(await page.innerText('.side'), /Correctness witnessed 1 finding changed since/);
    assert.match(
      await page.innerText('#reviews'),
      /correctness[^]*since it looked: src\/split\.js[^]*that place changed\s+A debt rounds down\s+The agent: Truncated/,
    );
    assert.equal(await page.locator('#diff [data-where="src/split.js:7"] + .comment').count(), 1);
  },
);
