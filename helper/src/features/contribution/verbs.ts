import type { Command } from 'commander';
import { makeCall, print, repeated, verb } from '../../terminal/verb.ts';
import { actionText, openedText } from '../progress/index.ts';

export function addContributeVerb(program: Command): void {
  verb(program, 'contribute-to <thread>', 'join an issue or a pull request that someone else runs', [
    'contribute-to 42 --goal "Export dates too" --criterion "dates are ISO 8601" --criterion "old files still open"',
  ])
    .option('--goal <text>', 'what the contribution is for')
    .option('--criterion <text>', 'what must be true of it; repeat it for several', repeated)
    .action(async (thread: string, { goal, criterion }: { goal?: string; criterion?: string[] }, command: Command) => {
      const { contributeTo } = await import('./contribute.ts');
      const opened = await contributeTo(makeCall(command), thread, { goal, criteria: criterion });
      print(command, opened, (_, style) => `${openedText(opened)}\n\n${actionText(opened, style)}`);
    });
}
