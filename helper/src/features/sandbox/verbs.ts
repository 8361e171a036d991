import type { Command } from 'commander';
import { makeCall, print, verb } from '../../terminal/verb.ts';

export function addSandboxVerb(program: Command): void {
  verb(program, 'sandbox [on|off]', "say what confines mutants here; on and off are a person's decisions", [
    'sandbox',
    'sandbox off',
  ]).action(async (word: string | undefined, _options: unknown, command: Command) => {
    const { sandbox, sandboxText } = await import('./sandbox.ts');
    const report = await sandbox(makeCall(command), word);
    print(command, report, sandboxText, report.ok || word !== undefined);
  });
}
