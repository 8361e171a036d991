import { misuse, refusal } from '../../core/failure.ts';
import { findPlace } from '../../core/process/change/places.ts';
import { answerTo, numbered, openComments } from '../../core/process/record/comments.ts';
import { entriesOf } from '../../core/process/record/record.ts';
import type { Comment } from '../../core/process/record/review-entries.ts';
import type { Item } from '../../core/process/snapshot.ts';
import type { Workspace } from '../../core/process/workspace.ts';
import { list } from '../../core/text/words.ts';
import type { LockedItem } from '../../repo/store/locate.ts';
import { saveVersions } from '../../repo/store/run/versions.ts';

type Given = Pick<Comment, 'where' | 'text' | 'author' | 'origin' | 'node' | 'thread' | 'url' | 'test' | 'quote'>;

/** The entries for these comments, each with what its place says now. One whose place does not exist keeps its words. */
export function commentFacts(workspace: Workspace, item: Item, given: readonly Given[]): Comment[] {
  const placed = given.map((comment) => {
    const place = findPlace(item, comment.where);
    const version = place?.file === undefined ? undefined : saveVersions(workspace, item, [place.file])[place.file];
    return { ...comment, ...place, version };
  });
  return numbered(item.record, placed);
}

/** Records the agent's answer to a comment. A later answer replaces an earlier one. */
export function recordAnswer({ load, record }: LockedItem, given: string, text: string, author?: string): void {
  const item = load();
  const ref = given
    .toUpperCase()
    .replace(/^(?=\d)/, 'C')
    .replace(/:$/, '');
  const open = openComments(item.record).map((each) => each.ref);
  if (item.isLanded())
    throw refusal(`${item.id} is complete, so its record is closed.`, 'Start a new item for more work.');
  const comment = entriesOf(item.record, 'comment').find((each) => each.ref === ref)?.id;
  if (!comment)
    throw misuse(
      `${item.id} has no comment ${given}.`,
      open.length > 0 ? `Answer ${list(open, 20)}.` : 'None waits for an answer. Run: the-loop advance',
    );
  if (!text.trim())
    throw misuse(`The answer to ${ref} is empty.`, `Say what you did, or why not: the-loop answer ${ref} 'TEXT'`);
  if (answerTo(item.record, ref) !== text.trim()) record({ type: 'answered', ref, comment, text: text.trim(), author });
}
