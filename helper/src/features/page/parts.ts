import { h, type Html, type Part } from './html.ts';

export type Tone = 'good' | 'bad' | 'warn' | 'ask' | 'quiet';

const TONES: Record<string, Tone> = {
  pass: 'good',
  passed: 'good',
  attested: 'good',
  done: 'good',
  approved: 'good',
  complete: 'good',
  sealed: 'good',
  failed: 'bad',
  block: 'bad',
  unreadable: 'bad',
  'could not run': 'bad',
  'no test': 'bad',
  'no task': 'bad',
  'no screenshot': 'bad',
  shown: 'good',
  kept: 'good',
  unshown: 'bad',
  untested: 'warn',
  'proved by row': 'warn',
  'failed before this item': 'warn',
  'old screenshot': 'warn',
  stale: 'warn',
  reworded: 'warn',
  waived: 'warn',
  paused: 'warn',
  changed: 'warn',
  wait: 'ask',
};

export function toneOf(word: string): Tone {
  return word.startsWith('waived') ? 'warn' : Object.hasOwn(TONES, word) ? (TONES[word] ?? 'quiet') : 'quiet';
}

export function badge(word: string, tone = toneOf(word)): Html {
  return h`<span class="badge ${tone}">${word}</span>`;
}

/** Turns an id into a heading: "design-approval" gives "Design approval". */
export function labelOf(id: string): string {
  return id.replaceAll('-', ' ').replace(/^./, (first) => first.toUpperCase());
}

/** Renders a title as plain text, except that words in backticks become code. */
export function titled(title: string): Part {
  return title.split(/`([^`]+)`/).map((text, index) => (index % 2 === 1 ? h`<code>${text}</code>` : text));
}

/** On a phone, each row becomes a card whose cells carry their column's name. */
export function table(header: readonly string[], rows: readonly { cells: Part[]; tone?: Tone }[]): Html {
  const body = rows.map(
    ({ cells, tone }) =>
      h`<tr class="${tone}">${cells.map((cell, index) => h`<td data-label="${header[index]}"><div>${cell}</div></td>`)}</tr>`,
  );
  return h`<table class="facts"><thead><tr>${header.map((name) => h`<th>${name}</th>`)}</tr></thead><tbody>${body}</tbody></table>`;
}

export function preformatted(text: Part): Html {
  return h`<pre tabindex="0"><code>${text}</code></pre>`;
}

export function disclosure(summary: Part, body: Part, isOpen = false): Html {
  return h`<details${isOpen && h` open`}><summary>${summary}</summary><div>${body}</div></details>`;
}

/** Shows Mermaid source, which templates/page/diagrams.js replaces with a drawing. */
export function diagram(source: string): Html {
  return h`<figure class="diagram"><figcaption>This diagram is shown as its source, because nothing here draws it.</figcaption>${preformatted(source)}</figure>`;
}

/** Users' text cannot match here, because its opening angle brackets are escaped. */
export function hasDiagram({ markup }: Html): boolean {
  return markup.includes('<figure class="diagram">');
}

/** The tone of a word that needs the reader's attention. */
export function alarmOf(word: string): 'bad' | 'warn' | undefined {
  const tone = toneOf(word);
  return tone === 'bad' || tone === 'warn' ? tone : undefined;
}
