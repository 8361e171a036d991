import { Option, type Command } from 'commander';
import { makeCall, print, printNote, repeated, verb, wholeNumber } from '../../../terminal/verb.ts';
import { printable } from '../../../terminal/wrap.ts';
import type { ChallengeOptions } from './challenge.ts';

export function addChallengeVerb(program: Command): void {
  verb(program, 'challenge [id]', "find out whether a branch's tests really test its change; needs no item", [
    'challenge',
    'challenge --base HEAD~1 --command "pytest -x"',
    'challenge --strict --format markdown',
  ])
    .option('--base <ref>', 'the branch or commit to compare with (default: the one that the work was cut from)')
    .option('--command <command>', "runs the tests; repeat it for several (default: the project's own)", repeated)
    .option('--budget <seconds>', 'how long the mutants may take (default: 60)', wholeNumber)
    .option('--strict', 'also exit 1 for any warning, such as a weakened test or a surviving mutant')
    .addOption(new Option('--format <format>', 'how to print').choices(['text', 'markdown', 'json']).default('text'))
    .action(
      async (
        id: string | undefined,
        { format, ...options }: ChallengeOptions & { format: string },
        command: Command,
      ) => {
        const { challenge } = await import('./challenge.ts');
        const { challengeMarkdown, challengeText } = await import('./text.ts');
        const report = await challenge(makeCall(command, id), {
          ...options,
          onProgress: (line) => printNote(printable(line)),
        });
        const formats = {
          markdown: challengeMarkdown,
          json: () => JSON.stringify(report, null, 2),
          text: challengeText,
        };
        print(command, report, formats[format as keyof typeof formats], report.ok);
      },
    );
}
