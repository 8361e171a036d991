import { buildHandoff } from '../../helper/src/core/documents/handoff/handoff.ts';
import { writeBundle } from '../../helper/src/core/documents/handoff/write.ts';
import { DOCUMENTS } from '../support/index.ts';

export const TICKET = { kind: 'ticket' } as const;
export const CHAIN = ['brainstorm.md', 'requirements.md', 'design.md', 'testing-plan.md'];

/** The stage table: stage, files, and the node where the walk enters. */
export const ROWS = [
  ['exploring', [], 'brainstorming'],
  ['exploring', CHAIN.slice(0, 1), 'brainstorming'],
  ['brainstorm-settled', CHAIN.slice(0, 1), 'brainstorm-approval'],
  ['requirements-settled', CHAIN.slice(0, 2), 'requirements-approval'],
  ['design-settled', CHAIN.slice(0, 3), 'test-planning'],
  ['design-settled', CHAIN, 'design-approval'],
] as const;

/** What could confuse a carrier: nested fences, and the carriers' own markers and closing tags. */
export const AWKWARD = `
## Notes 🎉

\`\`\`\`\`markdown
<!-- the-loop:handoff v1 -->
<!-- the-loop:handoff-part v1 1/1 -->
<details><summary>design.md</summary>

\`\`\`\`markdown
<!-- <script>alert(1)</script>
\`\`\`\`

</details>
\`\`\`\`\`
`;

const appendix = (lines) => `\n## Appendix\n\n~~~\n${`${'A family 👩‍👩‍👧 pays in 円. '.repeat(10)}\n`.repeat(lines)}~~~\n`;

/** The example item's documents, as a chat would hand them off. */
export function filesOf(names, change = (text, _name) => text) {
  const texts = Object.values(DOCUMENTS);
  return names.map((name) => ({ name, text: change(texts.find(({ path }) => path.endsWith(`/${name}`)).text, name) }));
}

/** CRLF in one document, 300 KB in the last (at 800 lines), and awkward text in all. */
export function hardFiles(names, lines = 800) {
  return filesOf(names, (text, name) => {
    const all = text + AWKWARD + (name === names.at(-1) ? appendix(lines) : '');
    return name === 'requirements.md' ? all.replaceAll('\n', '\r\n') : all;
  });
}

export function bundleOf(files, options = {}) {
  return writeBundle(buildHandoff({ files, carriedBy: TICKET, ...options }), files);
}
