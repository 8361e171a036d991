import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'yaml';
import { oneLine } from '../../../core/text/words.ts';
import { unlessAbsent, readTyped } from '../../../repo/files/disk.ts';

const INSTALLS =
  /^(python3? -m |uv )?(npm (ci|install|i)|pnpm (install|i)|yarn( install|$| --)|bun install|uv (sync|venv)|pip3? install|poetry install|bundle install|composer install|go mod download|cargo fetch)(?![\w:-])/;
/** A line that installs the project, and not only a tool. */
const OF_THE_PROJECT = /^(?!.*( -g\b|--global|pip3? install(?!.*( -r| -e| ['"]?\.))|uv venv))/;
const TESTS = /\b(test|pytest|tox|nox|jest|vitest|mocha|rspec|phpunit)\b/;

interface Job {
  defaults?: unknown;
  steps?: { run?: unknown; if?: unknown; 'working-directory'?: unknown }[];
}

/** A line that depends on a condition, a matrix or another folder would mean something else in our job. */
function installsOf({ steps = [], defaults }: Job): string[] {
  const linesOf = ({ run }: { run?: unknown }): string[] =>
    typeof run === 'string' ? run.replaceAll('\\\n', ' ').split('\n').map(oneLine) : [];
  const runsTests = steps.flatMap(linesOf).some((line) => TESTS.test(line) && !INSTALLS.test(line));
  const plain = steps.filter((step) => !step.if && !step['working-directory']).flatMap(linesOf);
  const lines = runsTests && !defaults ? plain.filter((line) => INSTALLS.test(line)) : [];
  const isUnread = (line: string): boolean =>
    /^cd |\b(pip3?|p?npm|yarn)\b.* install\b/.test(line) && !lines.includes(line);
  const lacksVenv =
    lines.some((line) => line.startsWith('uv pip')) && !lines.some((line) => /^uv (venv|sync)/.test(line));
  const isWhole =
    lines.some((line) => OF_THE_PROJECT.test(line)) && !steps.flatMap(linesOf).some(isUnread) && !lacksVenv;
  return isWhole && !lines.some((line) => line.includes('$')) ? lines : [];
}

/** The commands by which the project's own workflows install it before they run its tests. */
export function findCiSetup(root: string): string | undefined {
  const folder = join(root, '.github', 'workflows');
  const names = (unlessAbsent(() => readdirSync(folder)) ?? []).filter((name) => /^(?!the-loop-).*\.ya?ml$/.test(name));
  const setups = names.flatMap((name) => {
    try {
      const { jobs } = parse(readTyped(join(folder, name)) ?? '', { logLevel: 'error' }) as {
        jobs: Record<string, Job>;
      };
      return Object.values(jobs).map(installsOf);
    } catch {
      return [];
    }
  });
  return setups.find((lines) => lines.length > 0)?.join('\n');
}
