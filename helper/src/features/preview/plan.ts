import validate from '../../../generated/preview.cjs';
import { readYamlFile, type YamlFile } from '../../core/documents/yaml-file.ts';
import { misuse } from '../../core/failure.ts';
import type { Server } from '../../core/process/record/preview-entries.ts';
import { oneLine } from '../../core/text/words.ts';
import schema from '../../../schemas/preview.schema.json';

/** One key of these, with its value. */
export interface Step {
  line: number;
  kind: 'click' | 'hover' | 'fill' | 'select' | 'press' | 'wait' | 'open';
  target: string;
  value?: string;
}

/** A page with its steps, or a command. */
export interface PlanEntry {
  line: number;
  title: string;
  criteria: string[];
  open?: string;
  steps: Step[];
  storage?: Record<string, unknown>;
  cookies?: Record<string, string | number | boolean>;
  viewport?: string;
  theme?: 'light' | 'dark';
  run?: string;
  exit?: number;
  status?: number;
  /** The helper added it, so it is no fault if the server has no such page. */
  isUnasked?: boolean;
}

export interface PreviewPlan {
  serve?: string;
  serveLine?: number;
  seed?: string;
  port?: number;
  date?: string;
  /** In seconds, for the server's start and for each command. */
  timeout?: number;
  previews: PlanEntry[];
}

type Written = Omit<PlanEntry, 'criteria' | 'steps'> & {
  criteria?: string | string[];
  steps?: Record<Step['kind'], string | number | Record<string, string>>[];
};

function readEntry(file: string, { lineAt }: YamlFile, written: Written, at: number): PlanEntry {
  const line = lineAt(['previews', at]);
  if ((written.open === undefined) === (written.run === undefined) || (written.run && written.steps))
    throw misuse(
      `${file}:${line}: a preview is either a page or a command.`,
      'Give it "open: /PATH" and its steps, or "run: COMMAND".',
    );
  const steps = (written.steps ?? []).flatMap((step, index) =>
    Object.entries(step).flatMap(([kind, given]): Step[] => {
      const place = { line: lineAt(['previews', at, 'steps', index]), kind: kind as Step['kind'] };
      if (typeof given !== 'object') return [{ ...place, target: `${given}` }];
      return Object.entries(given).map(([target, value]) => ({ ...place, target, value: `${value}` }));
    }),
  );
  const criteria =
    [written.criteria ?? []]
      .flat()
      .join(' ')
      .toUpperCase()
      .match(/[^\s,;]+/g) ?? [];
  return { ...written, line, title: oneLine(`${written.title}`), criteria, steps };
}

/** A plan that opens a page and names no server gets the project's last one. */
export function readPlan(bytes: Buffer, file: string, lastServer: () => Server | undefined): PreviewPlan {
  const yaml = readYamlFile(bytes, file, schema);
  const [unknown] = yaml.unknownKeys;
  const keyOnly = (name: string): string | undefined => name.split('.').at(-1);
  if (unknown)
    throw misuse(
      `${file}:${unknown.line}: "${keyOnly(unknown.name)}" is no key here.`,
      `Did you mean "${keyOnly(unknown.nearest)}"?`,
    );
  yaml.assertValid(validate);
  const { previews: written, ...settings } = yaml.value as Omit<PreviewPlan, 'previews'> & { previews: Written[] };
  const previews = written.map((each, at) => readEntry(file, yaml, each, at));
  const served = previews.find(({ open, run }) => open ?? run?.includes('THE_LOOP_URL'));
  if (settings.serve || !served) return { ...settings, serveLine: yaml.lineAt(['serve']), previews };
  const last = lastServer();
  if (last) return { ...last, ...settings, previews };
  throw misuse(
    `${file}:${served.line}: this preview needs a server, and none is named.`,
    'Add the command that starts it, such as "serve: npm run dev".',
  );
}
