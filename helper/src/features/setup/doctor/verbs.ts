import type { Command } from 'commander';
import { count } from '../../../core/text/words.ts';
import type { Style } from '../../../terminal/style.ts';
import { makeCall, print, verb } from '../../../terminal/verb.ts';
import type { Checkup } from './doctor.ts';

function checkupText({ ok, checks }: Checkup, style: Style): string {
  const colours = { ok: style.green, note: style.yellow, fault: style.red };
  const width = Math.max(...checks.map(({ check }) => check.length));
  const lines = checks.flatMap(({ check, status, message, fix }) => [
    `${colours[status](status.padEnd(5))}  ${check.padEnd(width)}  ${message}`,
    ...(fix ? [`${' '.repeat(width + 9)}Next: ${fix}`] : []),
  ]);
  const faults = checks.filter(({ status }) => status === 'fault').length;
  return [...lines, '', ok ? 'No fault found.' : `${count(faults, 'fault')} to mend.`].join('\n');
}

export function addDoctorVerb(program: Command): void {
  verb(program, 'doctor', 'examine the setup, and say how to mend each fault', ['doctor', 'doctor --json']).action(
    async (_: unknown, command: Command) => {
      const { doctor } = await import('./doctor.ts');
      const checkup = await doctor(makeCall(command));
      print(command, checkup, checkupText, checkup.ok);
    },
  );
}
