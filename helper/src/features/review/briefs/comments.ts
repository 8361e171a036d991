import { approvedText } from '../../../core/process/approvals.ts';
import { diffSinceSentBack, redactHunks } from '../../../core/process/change/seen.ts';
import { commentsAt, type CommentView } from '../../../core/process/record/comments.ts';
import type { Item } from '../../../core/process/snapshot.ts';
import { blocks, bullets, code, fenced, plain, quoteInList } from '../../../core/text/markdown.ts';

const MOST_DIFF_LINES = 40;

export function placeWord({ hasChanged }: CommentView): string {
  if (hasChanged === undefined) return 'whether that place changed is unknown here';
  return hasChanged ? 'that place changed' : 'that place did not change';
}

function commentLine(comment: CommentView): string {
  const { ref, where, author, text, answer = '', answeredBy = 'The agent' } = comment;
  return `**${ref}** ${code(where)}, from ${plain(author)}:\n${quoteInList(text)}\n\n  ${plain(answeredBy)} answers (${placeWord(comment)}):\n${quoteInList(answer)}`;
}

/** Each comment with its answer, and what has changed since the person sent the work back. */
export function commentsBrief(item: Item, isResult: boolean): string {
  const comments = commentsAt(item, isResult);
  // A document that was approved before is shown against that approval instead.
  const amended = isResult
    ? []
    : [...item.documents.values()].filter(({ name }) => approvedText(item.record, name)).map(({ file }) => file);
  const diffs = diffSinceSentBack(item, isResult, 1).filter(({ path }) => !amended.includes(path));
  const lines = diffs.flatMap(({ path, hunks }) => {
    const shown = redactHunks(item, path, hunks ?? []).flatMap((hunk) => [
      `@@ ${path}:${hunk.newStart}`,
      ...hunk.lines,
    ]);
    return shown.length === 0 ? [`@@ ${path} changed`] : shown.map((line) => line.slice(0, 200));
  });
  const cut =
    lines.length > MOST_DIFF_LINES ? [`@@ and ${lines.length - MOST_DIFF_LINES} more lines, on the page`] : [];
  return blocks(
    comments.length > 0 && `Comments, and their answers:\n${bullets(comments.map(commentLine))}`,
    lines.length > 0 &&
      `Since you last looked:\n\n${fenced([...lines.slice(0, MOST_DIFF_LINES), ...cut].join('\n'), 'diff')}`,
  );
}
