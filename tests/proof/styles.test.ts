import assert from 'node:assert/strict';
import { test } from 'node:test';
import { readSource, withoutStyles } from '../../helper/src/testing/syntax/source.ts';

const kept = async (text: string, path = 'App.vue') => withoutStyles(await readSource(path, text, false)).text;

test("only a component's own blocks of plain CSS are styles", async () => {
  const style = '\n<style scoped>\n@media (width < 9em) { p > a { color: red; } }\n</style>\n';
  const parts = [
    '<p>Hi</p>',
    '<!-- see the\n<style> block -->\n<p v-html="bio"></p>',
    '<script>\n// see <style> below\nconst css = `\n<style>p {}</style>`;\n</script>',
    '{@html `\n<style>${css}</style>`}',
    "<style>\np { color: v-bind('pick()'); }\n</style>",
  ];
  assert.deepEqual(await Promise.all(parts.map((part) => kept(part + style))), parts);
  assert.equal(await kept(style, 'page.js'), style.trimEnd());
});
