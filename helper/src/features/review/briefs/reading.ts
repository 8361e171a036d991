import { readExplainer } from '../../../core/documents/explainer.ts';
import type { Request } from '../../../core/process/request.ts';
import { blocks, code } from '../../../core/text/markdown.ts';

export function readingBrief({ documents }: Request): string {
  return blocks(
    ...documents.map((document) => {
      const { length } = readExplainer(document).questions;
      const quiz = length > 0 ? ` Its ${length} questions are for you alone: no score is kept.` : '';
      return `Please read the explainer, ${code(document.file)}.${quiz}`;
    }),
    'Approving says that you have read it.',
  );
}
