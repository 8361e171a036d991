// The reviewer's brief for a change that has no item.
import { parseHunks } from '../../../core/process/change/hunks.ts';
import { blocks, fenced } from '../../../core/text/markdown.ts';
import { readReviewerQuestions } from '../../../repo/files/plugin.ts';
import { askGit } from '../../../repo/git/git.ts';
import type { Call } from '../../../repo/store/locate.ts';
import { findSubject } from '../../proof/index.ts';
import { inReadingOrder } from '../briefs/result.ts';
import { diffText, instructionsBlock, MOST, reportBlock, UNTRUSTED } from './brief.ts';

const LONGEST_MESSAGES = 4000;

export function branchBrief(call: Call, givenBase: string | undefined): string {
  const { workspace, base, commit, changes, commands, setting } = findSubject(call, givenBase);
  const { root } = workspace;
  const ordered = inReadingOrder(changes);
  const isElsewhere = commit !== undefined && setting.length > 0;
  // The reviewer can read only the checkout, so a past commit comes with the whole of each function that it changed.
  const diffs = ordered.slice(0, MOST.files).map(({ path, hunks }) => ({
    path,
    hunks: isElsewhere
      ? parseHunks(
          askGit(root, 'diff', '--no-ext-diff', '--no-color', '--function-context', base, commit, '--', path) ?? '',
        )
      : hunks(),
  }));
  const messages = askGit(root, 'log', '--format=%B', '--max-count=20', `${base}..${commit ?? 'HEAD'}`);
  return blocks(
    readReviewerQuestions('branch'),
    `The repository is at ${root}.${commands.length > 0 ? ` It is checked with: ${commands.join('; ')}` : ''}`,
    isElsewhere &&
      `The change is the commit ${commit.slice(0, 10)}. The files on disk are of another time, and your tests run on that commit.`,
    UNTRUSTED,
    messages && `## What its author says that it does\n\n${fenced(messages.slice(0, LONGEST_MESSAGES))}`,
    instructionsBlock(workspace),
    '## The change',
    diffText(
      diffs,
      ordered.slice(MOST.files).map(({ path }) => path),
    ),
    reportBlock('tests'),
  );
}
