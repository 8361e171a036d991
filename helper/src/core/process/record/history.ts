import { list } from '../../text/words.ts';
import { describeImport } from '../handoff.ts';
import type { Entry, Person, Selection } from './record.ts';

export interface EntryDescription {
  what: string;
  /** What the person or the agent wrote. */
  words?: string;
}

function describeSelection({ lane, skip, with: added, tier, verify }: Selection): string {
  const parts = [
    `Chose the ${lane} lane`,
    skip.length > 0 && `skipping ${list(skip, skip.length)}`,
    added.length > 0 && `with ${list(added, added.length)}`,
    tier && `at tier ${tier}`,
  ];
  const artifact = added.includes('claude-artifact')
    ? ' Where the host has no artifact tool, a committed file serves.'
    : '';
  return `${parts.filter(Boolean).join(', ')}.${artifact}${verify.length > 0 ? ` Verify commands: ${verify.join('; ')}` : ''}`;
}

export function whoOf({ by, route, sameAccount }: Person): string {
  return `${by} (${route}${sameAccount ? ', same account' : ''})`;
}

/** An entry in plain words, or undefined for bookkeeping entries that people need not see. */
export function describeEntry(entry: Entry): EntryDescription | undefined {
  switch (entry.type) {
    case 'started':
      return {
        what: `Started on ${entry.branch}, to land on ${entry.baseBranch}${entry.after ? ` after ${entry.after}` : ''}.`,
        words: entry.request,
      };
    case 'shipped':
      return { what: 'Took in work that was already written: the code came first.' };
    case 'planned':
      return { what: `Confirmed a plan of ${list(entry.items, 20)}. This item's part:`, words: entry.part };
    case 'parent-changed':
      return { what: entry.after ? `It now comes after ${entry.after}.` : 'It no longer comes after another item.' };
    case 'handoff-imported':
      return { what: describeImport(entry), words: entry.confirmation };
    case 'proposed':
      return {
        what: `The agent proposes the ${entry.lane} lane${entry.raised ? ` (${entry.raised})` : ''}:`,
        words: entry.why,
      };
    case 'selected':
      return { what: describeSelection(entry), words: entry.reason };
    case 'approved': {
      const fresh = Object.keys(entry.texts);
      const subject = entry.diff ? 'the result' : list(fresh.length > 0 ? fresh : Object.keys(entry.documents));
      const reopened = entry.reopened ? ` Tasks reopened: ${list(entry.reopened, 20)}.` : '';
      return {
        what: `Approved ${subject}${entry.via ? ` in the chat, by the ${entry.via}` : ''}${entry.security ? ', with a security sign-off' : ''}.${reopened}`,
        words: entry.message,
      };
    }
    case 'changes-requested':
      return { what: `Asked for changes at ${entry.node}.`, words: entry.message };
    case 'comment':
      return { what: `${entry.ref}, from ${entry.author}, on ${entry.where}:`, words: entry.text };
    case 'answered':
      return { what: `${entry.author ?? 'The agent'} answers ${entry.ref}:`, words: entry.text };
    case 'reviewed':
      return {
        what: `The ${entry.reviewer} reviewer found ${entry.findings.length > 0 ? list(entry.findings, 20) : 'nothing'}.`,
      };
    case 'waived':
      return { what: `Waived ${list(Object.keys(entry.nodes), 20)}, for the present content.`, words: entry.reason };
    case 'paused':
      return { what: 'Paused the item.', words: entry.reason };
    case 'abandoned':
      return { what: 'Abandoned the item.', words: entry.reason };
    case 'linked':
      return { what: `The ticket is ${entry.url}` };
    case 'pull-request':
      return { what: `Pull request ${entry.url} is ${entry.state}.` };
    case 'read':
      return { what: `Read ${list(Object.keys(entry.documents))}.`, words: entry.message };
    case 'artifact':
      if (!entry.url) return { what: "This host has no artifact tool, so review.html in the item's folder serves." };
      return entry.again ? undefined : { what: `The review page is ${entry.url} (a comment there answers no gate).` };
    case 'repositories':
      return { what: `The item also spans: ${list(entry.repositories, 30) || 'no other repository'}.` };
    case 'goal':
      return {
        what: 'Stated the goal of a contribution, and its success criteria.',
        words: [entry.goal, ...entry.criteria].join('\n'),
      };
    case 'marked-bug':
      return { what: 'It is a bug, so its fix needs a failing test first.' };
    case 'resumed':
      return { what: 'Resumed the item.' };
    case 'land-authorized':
      return { what: `Gave the authority to land${entry.squash ? ', as one commit' : ''}.` };
    case 'landed':
      return { what: 'Landed.' };
    case 'hook-changed':
      return { what: 'A commit hook changed the result, so it is shown again.' };
    case 'carried':
      return entry.why === 'hook' ? { what: 'A commit hook changed only the layout of the result.' } : undefined;
    case 'closed':
      return { what: 'Closed the item as merged before it was approved.' };
    case 'base-changed':
      return { what: `Changed the base branch to ${entry.baseBranch}.` };
    case 'tier-raised':
      return {
        what: entry.reason
          ? `The risk tier is ${entry.tier}: ${entry.reason}.`
          : `The agent raised the risk tier to ${entry.tier}.`,
      };
    case 'question':
      return { what: 'The agent asks:', words: entry.text };
    case 'note':
      return { what: 'The agent notes:', words: entry.text };
    case 'run-ended':
      return { what: 'An unattended run ended:', words: entry.text };
    case 'brief':
      return { what: `Asked for a decision at ${entry.node}.` };
    case 'sealed':
      return { what: `Sealed at tier ${entry.tier}${entry.awaits ? ', on condition of an approval on GitHub' : ''}.` };
    case 'relinked':
      return { what: `Linked ${entry.criterion} to:`, words: entry.tests.map(({ name }) => name).join('\n') };
    case 'retired':
      return { what: `Retired ${entry.criterion}.`, words: entry.reason };
    case 'challenged':
    case 'commit-message':
    case 'delta-based':
    case 'delta-folded':
    case 'followed':
    case 'receipt':
    case 'stamp':
    case 'previewed':
    case 'tried':
      return undefined;
  }
}
