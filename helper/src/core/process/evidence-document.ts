import { NO_LINT, unformatted } from '../documents/directives.ts';
import { blocks, plain } from '../text/markdown.ts';
import type { Position } from './evaluate.ts';
import { titleOf } from './item.ts';

export function evidenceDocument({ item }: Position, heading: string, body: string): string {
  // Quoted only where YAML would read no string, since projects disagree on the kind of quote.
  const id = /^[a-z](?:.*-|.{5})/.test(item.id) ? item.id : JSON.stringify(item.id);
  const frontMatter = `---\ntype: evidence\nworkItem: ${id}\n---`;
  const notice = '<!-- Written by the-loop from the record. Edits are overwritten. -->';
  return `${blocks(frontMatter, `# ${plain(titleOf(item))}`, `${notice} ${NO_LINT}`, unformatted(blocks(`## ${heading}`, body)))}\n`;
}
