import type { Command } from 'commander';
import { makeCall, print, verb } from '../../terminal/verb.ts';

export function addUndoVerb(program: Command): void {
  verb(program, 'undo <snapshot> [files...]', 'put back what a command changed while the code was locked', [
    'undo 3f9a61c2',
    'undo 3f9a61c2 src/client.js',
  ]).action(async (name: string, files: string[], _options: unknown, command: Command) => {
    const { undo, undoneText } = await import('./undo.ts');
    const undone = undo(makeCall(command).cwd, name, files);
    print(command, undone, undoneText, undone.left.length === 0);
  });
}
