import { scenariosMarkdown } from '../../core/documents/scenarios.ts';
import { oneLine } from '../../core/text/words.ts';
import { aligned } from '../../terminal/table.ts';
import { print, type Format, type Verbs } from '../../terminal/verb.ts';
import { listScenarios, type ScenarioReport } from './scenarios.ts';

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

export const PROOF_VERBS = {
  scenarios(call, { glob, format }: { glob?: string[]; format: Format }) {
    const report = listScenarios(call, glob);
    print(report.scenarios, () => scenariosText(report, format));
  },
} satisfies Verbs;
