import { error, type Finding } from '../finding.ts';
import type { CheckInput } from './input.ts';

export function frontMatter({ document }: CheckInput): Finding[] {
  if (document.hasFrontMatter) return [];
  const fix = `Open the file with these lines: ---, type: ${document.name.replace('.md', '')}, status: draft, approvedBy: [], ---`;
  return [
    error('front-matter-missing', { file: document.file, line: 1 }, `${document.name} has no front matter.`, fix),
  ];
}
