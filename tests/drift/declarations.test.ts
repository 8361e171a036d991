import assert from 'node:assert/strict';
import { test } from 'node:test';
import { listDeclarations, pickDeclaration } from '../../helper/src/features/proof/promises/declarations.ts';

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
function assertEdits(file, source, title, isSame, edits) {
  const bodyOf = (text) => pickDeclaration(listDeclarations(file, text), title).body;
  for (const [before, after] of edits) {
    assert.ok(source.includes(before), before);
    assert.equal(bodyOf(source.replace(before, after)) === bodyOf(source), isSame, after);
  }
}

test('layout, quotes and comments are no edit of a test', () => {
  assertEdits('a.js', JS, 'sum > adds', true, [
    ['"1s  2s;"', "'1s  2s;'"],
    ['(x) =>', 'x =>'],
    ['toBe(1)', "toBe(/* it's one */ 1)"],
    ['    expect(last)', '// At the margin.\n    expect(last)'],
    ['    expect(last)', '/*\nAt the margin.\n*/\n    expect(last)'],
    ['  it.each', '  // About the next one.\n  it.each'],
  ]);
  assertEdits('a.rs', RUST, 'panics', true, [
    ['(expected = "a b")', '(\n    expected = "a b"\n)'],
    ['fn panics', '// Why.\nfn panics'],
  ]);
  assertEdits('a.py', PYTHON, 'test_half', true, [['    assert', '# Why.\n    assert']]);
});

test('a change inside a string or a table is an edit, and so is one after a string of several lines', () => {
  assertEdits('a.js', JS, 'sum > adds', false, [
    ['1s  2s', '1s 2s'],
    ['2s;', '2s'],
    ['[1]', '[2]'],
    ['\na\n', '\nb\n'],
    ['toBe(1)', 'toBe(2)'],
  ]);
  assertEdits('a.js', JS, 'sum > reads 1d', false, [['24', '25']]);
  assertEdits('a.rs', RUST, 'panics', false, [['a b', 'ab']]);
  assertEdits('a.py', PYTHON, 'test_half', false, [['== 1', '== 2']]);
});
