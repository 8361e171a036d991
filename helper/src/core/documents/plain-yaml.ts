const WORD = /^(?!(?:true|false|null)$)[a-z](?:[\w ./-]*[\w./-])?$/i;
const DIGEST = /^(?=.*[acdf])[\da-f]{64}$/;

function scalarOf(text: string): string | number | undefined {
  if (WORD.test(text) || DIGEST.test(text)) return text;
  return /^[1-9]\d{0,8}$/.test(text) ? Number(text) : /^"([\w ./-]*)"$/.exec(text)?.[1];
}

/**
 * Reads front matter that has only plain words and lists of them, as the helper writes it, and otherwise gives nothing.
 * The YAML library gives the same values, but with it `status` misses its speed target.
 */
export function readPlainYaml(source: string): Record<string, unknown> | undefined {
  const data: Record<string, unknown> = {};
  for (const line of source.split('\n').slice(0, -1)) {
    const [, key = '', list, value = ''] = /^(\w{1,100}): (?:\[(.*)\]|(.*))$/.exec(line) ?? [];
    const values = list === undefined ? [scalarOf(value)] : list === '' ? [] : list.split(', ').map(scalarOf);
    if (!WORD.test(key) || key in data || values.includes(undefined)) return undefined;
    data[key] = list === undefined ? values[0] : values;
  }
  return data;
}
