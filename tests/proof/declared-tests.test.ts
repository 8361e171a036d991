import assert from 'node:assert/strict';
import { test } from 'node:test';
import { readSource } from '../../helper/src/testing/syntax/source.ts';
import { listTests } from '../../helper/src/testing/syntax/tests.ts';
import { findDeclared } from '../../helper/src/testing/syntax/titles.ts';

const declared = async (file, text) => listTests(await readSource(file, text));

const FILES = [
  [
    'a.ts',
    "describe('sum', () => { beforeEach(() => {}); it('adds', () => expect(f(1)).toBe(2)); });",
    'sum > adds',
    'expect(f(1)).toBe(2)',
  ],
  ['a.js', "test.each([[1]])('reads %s', (a) => { a.should.equal(1); });", 'reads 1', 'a.should.equal(1)'],
  ['a.js', 'for (const a of all) test(`has ${a}`, (t) => { t.log(a); t.is(a, 1); });', 'has 7', 't.is(a, 1)'],
  [
    'a.py',
    '@pytest.fixture\ndef test_db(): pass\nclass TestA:\n    def test_b(self):\n        self.assertEqual(f(), 1)\n',
    'TestA > test_b[1]',
    'self.assertEqual(f(), 1)',
  ],
  [
    'a_test.go',
    'package a\nfunc TestA(t *testing.T) {\n\trequire.Equal(t, 1, f())\n}\nfunc Testify() {}\n',
    'TestA > empty',
    'require.Equal(t, 1, f())',
  ],
  [
    'a.rs',
    '#[cfg(test)]\nmod tests {\n fn help() {}\n #[test]\n fn adds() { assert_eq!(f(), 1); }\n}\n',
    'tests > adds',
    'assert_eq!(f(), 1)',
  ],
  [
    'ATest.java',
    'class ATest { void help() {} @Test void adds() { assertEquals(1, f()); } }',
    'ATest > adds()',
    'assertEquals(1, f())',
  ],
  [
    'a_spec.rb',
    "RSpec.describe A do\n  it 'adds' do\n    expect(f).to eq(1)\n  end\nend\n",
    'A > adds',
    'expect(f).to eq(1)',
  ],
  [
    'a_test.rb',
    'class ATest < Minitest::Test\n  def test_adds\n    assert_equal 1, f\n  end\nend\n',
    'ATest > test_adds',
    'assert_equal 1, f',
  ],
  [
    'ATest.php',
    '<?php class ATest { /** @test */ function adds() { $this->assertSame(1, f()); } function help() {} }',
    'ATest > adds with data set #0',
    '$this->assertSame(1, f())',
  ],
  [
    'ATests.cs',
    'class ATests { [Fact] public void Adds() { Assert.Equal(1, F()); } }',
    'N.ATests.Adds',
    'Assert.Equal(1, F())',
  ],
  ['a_test.cc', 'TEST(Sum, Adds) { EXPECT_EQ(f(), 1); }', 'Sum.Adds', 'EXPECT_EQ(f(), 1)'],
  ['a_test.cc', 'TEST_CASE("adds") { REQUIRE(f() == 1); }', 'adds', 'REQUIRE(f() == 1)'],
];

for (const [file, text, name, assertion] of FILES)
  test(`${file} declares one test, which its runner calls "${name}"`, async () => {
    const tests = await declared(file, text);
    assert.equal(tests.length, 1);
    assert.deepEqual(
      findDeclared(tests, { name, file })?.assertions.map((each) => each.text),
      [assertion],
    );
  });

const JS = `describe('sum', () => {
  it('adds', () => {
    expect(sum("1s  2s;", /a\\/\\//, [1].map((x) => x))).toBe(\`
a
\`);
    expect(last).toBe(1);
  });

  it.each([
    ['1d', 24],
  ])('reads %s', (text, hours) => {
    expect(sum(text)).toBe(hours);
  });
});
`;
const RUST = `#[test]\n#[should_panic(expected = "a b")]\nfn panics() {\n    let text: &'static str = "x";\n    strict(text);\n}\n`;
const PYTHON = 'def test_half():\n    text = """\na\n"""\n    assert half(text) // 2 == 1\n';

/** For each edit of the source: whether the test is then still found with the same code. */
async function assertEdits(file, source, name, isSame, edits) {
  const keyOf = async (text) => findDeclared(await declared(file, text), { name, file }).key;
  for (const [before, after] of edits) {
    assert.ok(source.includes(before), before);
    assert.equal((await keyOf(source.replace(before, after))) === (await keyOf(source)), isSame, after);
  }
}

test('layout, quotes, comments and docstrings are no edit of a test', async () => {
  await assertEdits('a.js', JS, 'sum > adds', true, [
    ['"1s  2s;"', "'1s  2s;'"],
    ['(x) =>', 'x =>'],
    ['toBe(1)', "toBe(/* it's one */ 1)"],
    ['    expect(last)', '// At the margin.\n    expect(last)'],
    ['  it.each', '  // About the next one.\n  it.each'],
  ]);
  await assertEdits('a.rs', RUST, 'panics', true, [
    ['(expected = "a b")', '(\n    expected = "a b"\n)'],
    ['fn panics', '// Why.\nfn panics'],
  ]);
  await assertEdits('a.py', PYTHON, 'test_half', true, [
    ['    text', '    """Why."""\n    text'],
    ['half(text) // 2 == 1', '(\n        half(text) // 2 == 1\n    )'],
  ]);
});

test('a change inside a string or a table is an edit, and so is one after a string of several lines', async () => {
  await assertEdits('a.js', JS, 'sum > adds', false, [
    ['1s  2s', '1s 2s'],
    ['2s;', '2s'],
    ['[1]', '[2]'],
    ['\na\n', '\nb\n'],
    ['toBe(1)', 'toBe(2)'],
  ]);
  await assertEdits('a.js', JS, 'sum > reads 1d', false, [['24', '25']]);
  await assertEdits('a.rs', RUST, 'panics', false, [['a b', 'ab']]);
  await assertEdits('a.py', PYTHON, 'test_half', false, [['== 1', '== 2']]);
});

test('runs of brackets, spaces, attributes and unclosed comments are got through', async () => {
  for (const text of [
    `it('a', () => expect(1)${')'.repeat(20_000)}`,
    `it('a', () => ${'['.repeat(20_000)}${']'.repeat(20_000)})`,
    `it('a', ${' '.repeat(500_000)}f)`,
    '/*\n'.repeat(2000),
  ])
    assert.ok((await declared('a.js', text)).length <= Number(text.startsWith('it')));
  assert.deepEqual(await declared('a.rs', `${'#[a]'.repeat(60)}fn a`), []);
});
