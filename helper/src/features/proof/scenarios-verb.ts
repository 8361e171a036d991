import type { Command } from 'commander';
import { scenariosMarkdown } from '../../core/documents/scenarios.ts';
import { oneLine } from '../../core/text/words.ts';
import { aligned } from '../../terminal/table.ts';
import { formatOption, makeCall, print, verb, type Format } from '../../terminal/verb.ts';
import { listScenarios, type ScenarioReport } from './scenarios.ts';

interface Options {
  glob?: string[];
  format: Format;
}

function scenariosText({ scenarios, globs }: ScenarioReport, format: Format): string {
  if (format === 'json') return JSON.stringify(scenarios, null, 2);
  if (format === 'markdown') return scenariosMarkdown(scenarios) || 'No scenarios.';
  if (scenarios.length === 0) {
    return [
      'No comment or docstring has a "Scenario:" line in the files that match, from the root of the repository:',
      ...globs.map((glob) => `  ${glob}`),
      'Next: write one, or name your tests with --glob or testing.integrationTestGlobs in .the-loop/config.yaml.',
    ].join('\n');
  }
  return aligned([
    ['Feature', 'Scenario', 'Requirement', 'Where'],
    ...scenarios.map(({ feature, scenario, requirement, file, line }) => [
      feature ?? '-',
      scenario,
      requirement ?? '-',
      `${oneLine(file)}:${line}`,
    ]),
  ]);
}

export function addScenariosVerb(program: Command): void {
  verb(program, 'scenarios', 'the Gherkin scenarios that the integration tests describe', [
    'scenarios',
    'scenarios --glob "tests/e2e/**" --format markdown',
  ])
    .option('--glob <glob...>', 'the files to read, from the root (default: testing.integrationTestGlobs)')
    .addOption(formatOption())
    .action(({ glob, format }: Options, command: Command) => {
      const report = listScenarios(makeCall(command), glob);
      print(command, report.scenarios, () => scenariosText(report, format));
    });
}
