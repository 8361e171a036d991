import type { ChallengeOptions } from '../features/proof/challenge.ts';
import { branchBrief } from '../features/review/reviewers/branch-brief.ts';
import type { Call } from '../repo/store/locate.ts';
import { print, printNote } from '../terminal/verb.ts';
import { printable } from '../terminal/wrap.ts';

export interface ChallengeFlags extends ChallengeOptions {
  format: 'text' | 'markdown' | 'json';
  brief?: boolean;
}

/** The verb `challenge`. */
export async function challengeOrBrief(call: Call, { format, brief, ...options }: ChallengeFlags): Promise<void> {
  if (brief) return print({ brief: branchBrief(call, options.base) }, (printed) => printed.brief);
  const { challenge } = await import('../features/proof/challenge.ts');
  const { challengeMarkdown, challengeText } = await import('../features/challenge/text.ts');
  const report = await challenge(call, { ...options, onProgress: (line) => printNote(printable(line)) });
  const formats = { text: challengeText, markdown: challengeMarkdown, json: () => JSON.stringify(report, null, 2) };
  print(report, formats[format], report.ok);
}
