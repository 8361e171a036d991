import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { artifactPage, artifactPin, readArtifactPage } from '../../helper/src/core/documents/handoff/artifact.ts';
import { buildHandoff, pinOf } from '../../helper/src/core/documents/handoff/handoff.ts';
import { hasMarker, readHandoff, readPart, ticketFiles } from '../../helper/src/core/documents/handoff/read.ts';
import { writeBundle, writeComments } from '../../helper/src/core/documents/handoff/write.ts';
import { AWKWARD, bundleOf, CHAIN, filesOf, hardFiles, ROWS, TICKET } from './carried.ts';

const SMALL = [{ name: 'requirements.md', text: '# Requirements: export to CSV\n' }];
const PIN = '6d69140191403bbef5289bb0a22b00b68ee793736d3e0e78360e3d908720ba6e';
const BRANCH = { kind: 'branch', branch: 'the-loop/issue-7-csv', pull: 8 } as const;
const RECORD = `<!-- the-loop:handoff v1 -->
\`\`\`text
stage:            requirements-settled
enter:            requirements-approval
artifacts:        requirements.md sha256:${PIN}
carried-by:       ticket
from:             claude.ai · 2026-10-21
mirror:           jira:acme.atlassian.net/TAB-12
confirmation:     > Yes,
                  post it.
\`\`\`

<details><summary>requirements.md</summary>

\`\`\`\`markdown
# Requirements: export to CSV

\`\`\`\`

</details>`;

const json = (value) => JSON.parse(JSON.stringify(value));
const sent = (comment) => Buffer.from(comment).toString();
const received = ([record, ...parts]) => ticketFiles(readHandoff(record), parts.map(readPart));

await test('a record is written as the format says, and its pin is of the text with LF', () => {
  const details = { from: 'claude.ai · 2026-10-21', mirror: 'jira:acme.atlassian.net/TAB-12' };
  const handoff = buildHandoff({ files: SMALL, carriedBy: TICKET, confirmation: 'Yes,\r\npost it.', ...details });
  assert.deepEqual(writeComments(handoff, SMALL), [`${RECORD}\n\n<!-- the-loop:agent-comment -->`]);
  assert.deepEqual(
    ['\n', '\r\n', '\r', ''].map((end) => pinOf(`# Requirements: export to CSV${end}`) === PIN),
    [true, true, true, false],
  );
});

for (const [stage, names, enter] of ROWS) {
  await test(`${stage} with ${names.length} files enters at ${enter}, and comes through each carrier byte for byte`, () => {
    const files = hardFiles(names);
    const page = artifactPage('Split a bill', files);
    const specArtifact = { url: 'https://claude.ai/artifacts/1', pin: artifactPin(files) };
    for (const carrier of [
      { carriedBy: TICKET },
      { carriedBy: BRANCH },
      { carriedBy: { kind: 'artifact' }, specArtifact },
    ]) {
      const handoff = buildHandoff({ stage, files, approvedInChat: names.slice(0, -1), ...carrier });
      const comments = writeComments(handoff, files).map(sent);
      assert.equal(handoff.enter, enter);
      assert.ok(comments.every(({ length }) => length <= 60_000));
      assert.deepEqual(comments.filter(hasMarker), [comments[0]]);
      assert.deepEqual(
        json(readHandoff(comments[0]).handoff),
        json({ ...handoff, parts: comments.length - 1 || undefined }),
      );
      assert.deepEqual(received(comments), carrier.carriedBy === TICKET ? files : []);
      assert.deepEqual(received([writeBundle(handoff, files)]), files);
      if (carrier.carriedBy === TICKET) assert.deepEqual(received([comments.join('\n\n')]), files);
    }
    assert.deepEqual(readArtifactPage(sent(page)), { files, pin: specArtifact.pin });
  });
}

await test('one missing part voids the set, and the order of parts does not matter', () => {
  const files = hardFiles(CHAIN);
  assert.ok(Buffer.byteLength(files[3].text) > 300_000);
  const [record, ...parts] = writeComments(buildHandoff({ files, carriedBy: TICKET }), files);
  assert.deepEqual(received([record, ...parts.toReversed()]), files);
  assert.deepEqual(received([record, ...parts.toSpliced(1, 1)]), { reason: `part 2 of ${parts.length} is missing` });
});

await test('the reader takes CRLF, text before the marker, any key order, any spacing, and any fence or none', () => {
  const forms = [
    RECORD.replaceAll('\n', '\r\n'),
    RECORD.replaceAll('\n', '\r'),
    `Here it is.\n\n${RECORD}`,
    RECORD.replace(/(stage:.*\n)(enter:.*\n)/, '$2$1'),
    RECORD.replace(/^(stage|enter|artifacts): +/gm, '$1:'),
    RECORD.replace('```text', '~~~').replace(/^```$/m, '~~~'),
    RECORD.replace('```text\n', '').replace(/^```$/m, '\nThat is all.'),
  ];
  for (const form of forms) assert.deepEqual(readHandoff(form), readHandoff(RECORD), form);
  assert.deepEqual(received([RECORD]), SMALL);
});

await test('the reader rejects a malformed record, and says why', () => {
  const cases = [
    ['<!-- the-loop:handoff v1 -->', '', /no line/],
    ['</details>', '</details>\n<!-- the-loop:handoff v1 -->', /several markers/],
    [' v1 ', ' v2 ', /version is "v2"/],
    ['from:', 'form:', /key "form"/],
    ['from:', 'stage:', /stage is given twice/],
    [/enter:.*\n/, '', /enter is missing/],
    ['requirements.md sha', '../../.bashrc sha', /"\.\.\/\.\.\/\.bashrc" is none of/],
    ['<summary>requirements.md', '<summary>tasks.md', /"tasks.md" is none of/],
    ['<summary>requirements.md', '<summary>design.md', /artifacts does not list/],
    [PIN, `${PIN}, requirements.md sha256:${PIN}`, /named twice/],
    [PIN, `${PIN}, bugfix.md sha256:${PIN}`, /both named/],
    [PIN, PIN.toUpperCase(), /hash of requirements.md/],
    ['sha256:', 'md5:', /hash of requirements.md/],
    [` sha256:${PIN}`, '', /has no hash/],
    ['requirements-settled', 'done', /stage "done"/],
    ['requirements-settled', 'design-settled', /does not fit/],
    ['requirements-approval', 'implementation', /enters at requirements-approval/],
    ['ticket', 'branch main', /no branch of the form/],
    ['ticket', 'branch the-loop/../main', /no branch of the form/],
    ['ticket', 'pigeon', /carried-by is/],
    ['ticket', 'artifact', /needs spec-artifact/],
    ['ticket', `artifact\nspec-artifact: http://a.test sha256:${PIN}`, /no https URL/],
    ['ticket', 'ticket\napproved-in-chat: requirements.md', /furthest/],
    ['ticket', 'ticket\napproved-in-chat: brainstorm.md', /not carried/],
    ['ticket', 'ticket\nparts: many', /not a number/],
    ['jira:', 'trello:', /mirror/],
    ['CSV\n', 'CSV\n````\n</details>\n', /closes early/],
  ];
  for (const [from, to, reason] of cases)
    assert.match(readHandoff(RECORD.replace(from, to)).reason ?? 'accepted', reason);
});

await test('what does not fit is not built', () => {
  const cases: [object, RegExp][] = [
    [{ files: filesOf(['design.md']) }, /gap/],
    [{ files: filesOf(['requirements.md', 'testing-plan.md']) }, /gap/],
    [{ files: filesOf(['tasks.md']) }, /none of/],
    [{ stage: 'exploring' }, /does not fit/],
    [{ approvedInChat: ['requirements.md'] }, /furthest/],
    [{ from: 'chat\nstage: x · 2026-10-21' }, /from is/],
    [{ files: [{ name: 'bugfix.md', text: '\ud83d' }] }, /surrogate/],
  ];
  for (const [input, reason] of cases)
    assert.throws(() => buildHandoff({ files: SMALL, carriedBy: TICKET, ...input }), reason);
});

await test("on the artifact page, a document's text and the title are inert", () => {
  const text = `${AWKWARD}\n<img src=x onerror=alert(1)> [a](javascript:alert(1)) ![b](https://a.test/b.png)\n\n# Goal`;
  const page = artifactPage('</title><script>alert(1)</script>', [{ name: 'brainstorm.md', text }]);
  const [readable, data] = page.split('<script type="application/json" id="the-loop-spec-files">');
  assert.doesNotMatch(readable, /<script|<img|href="javascript/);
  assert.match(readable, /<h1>Goal<\/h1>/);
  assert.deepEqual(data.match(/<\/?script/gi), ['</script']);
  assert.match(readArtifactPage(readable).reason, /no script block/);
  assert.match(readArtifactPage(page.replace('"md":', '"text":')).reason, /no JSON array/);
});

const piece = fc.oneof(
  fc.string({ unit: 'binary', maxLength: 12 }),
  fc.constantFrom('\n', '\r\n', '\r', '````', '\n```\n', '\n\n</details>\n', '</script>', '\nparts: 2\n', AWKWARD),
);
const text = fc.array(piece, { maxLength: 10 }).map((pieces) => pieces.join(''));

await test('any text comes back unchanged, wherever a comment ends', () => {
  const filler = fc.tuple(fc.constantFrom('😀', '\r\n', 'a😀`\n'), fc.constantFrom(0, 0, 29_500, 61_000), fc.nat(400));
  const long = fc.tuple(text, filler, text).map(([a, [unit, times, more], b]) => a + unit.repeat(times + more) + b);
  const property = fc.property(
    fc.constantFrom(...ROWS),
    fc.array(long, { minLength: 4, maxLength: 4 }),
    text,
    ([stage, names], texts, confirmation) => {
      const files = names.map((name, index) => ({ name, text: texts[index] }));
      const handoff = buildHandoff({ stage, files, carriedBy: TICKET, confirmation });
      const comments = writeComments(handoff, files).map(sent);
      assert.ok(comments.every(({ length }) => length <= 60_000));
      assert.equal(readHandoff(comments[0]).handoff.confirmation, handoff.confirmation);
      assert.deepEqual(received(comments), files);
    },
  );
  fc.assert(property, { seed: 517, numRuns: 60 });
});

await test('a mangled record is rejected with a reason, or is one that could have been built', () => {
  const records = [
    RECORD,
    bundleOf(
      CHAIN.map((name) => ({ name, text: 'x' })),
      { approvedInChat: ['design.md'] },
    ),
  ];
  const edits = fc.array(fc.tuple(fc.nat(), fc.nat(30), piece), { minLength: 1, maxLength: 3 });
  const seen = new Set();
  const property = fc.property(fc.constantFrom(...records), edits, (record, changes) => {
    const mangled = changes.reduce(
      (now, [at, cut, put]) => now.slice(0, at % now.length) + put + now.slice((at % now.length) + cut),
      record,
    );
    const { reason, handoff, ...read } = readHandoff(mangled);
    seen.add(Boolean(reason));
    if (reason) return assert.doesNotMatch(reason, /\p{Cc}/u);
    const files = handoff.artifacts.map(({ name }) => ({ name, text: '' }));
    assert.equal(buildHandoff({ ...handoff, files, from: undefined }).enter, handoff.enter);
    assert.ok(read.chunks.every(({ name }) => CHAIN.includes(name)));
  });
  fc.assert(property, { seed: 517, numRuns: 5000, includeErrorInReport: true });
  assert.equal(seen.size, 2);
});
