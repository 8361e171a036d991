import { isMap, isNode, isSeq, parseDocument, type Document } from 'yaml';

const STYLE = { lineWidth: 0, flowCollectionPadding: false };

/** Only the lines of this top-level key are written again, with their comments. */
function editKey(text: string, key: string, edit: (document: Document) => void): string {
  const { contents } = parseDocument(text);
  const pair = isMap(contents) ? contents.items.find((each) => String(each.key) === key) : undefined;
  const [from, to] =
    isMap(contents) && (contents.flow || contents.range?.[0] !== text.lastIndexOf('\n', contents.range?.[0]) + 1)
      ? [0, text.length]
      : isNode(pair?.key)
        ? [pair.key.range?.[0] ?? 0, (isNode(pair.value) ? pair.value : pair.key).range?.[2] ?? 0]
        : [text.length, text.length];
  const part = parseDocument(text.slice(from, to));
  edit(part);
  const before = text.slice(0, from);
  const gap = before === '' || before.endsWith('\n') ? '' : '\n';
  const isCutShort = to > from && text[to - 1] !== '\n' && text[to] === '\n';
  return `${before}${gap}${part.toString(STYLE)}${text.slice(isCutShort ? to + 1 : to)}`;
}

export function withSetting(text: string, key: string, value: string | string[]): string {
  return editKey(text, key, (document) => {
    const old = document.get(key, true);
    const kept = (each: string): unknown =>
      (isSeq(old) && old.items.find((item) => String(item) === each)) || document.createNode(each);
    if (isSeq(old) && Array.isArray(value)) old.items = value.map(kept);
    else document.set(key, value);
  });
}

export function withInstruction(text: string, entry: { path: string; notes?: string }): string {
  const path = ['customInstructions', 'docs'];
  return editKey(text, 'customInstructions', (document) => {
    if (!isMap(document.get('customInstructions'))) document.set('customInstructions', document.createNode({}));
    const docs = document.getIn(path);
    if (!isSeq(docs)) return document.setIn(path, document.createNode([entry]));
    if (docs.items.length === 0) docs.flow = false;
    docs.add(document.createNode(entry));
  });
}
