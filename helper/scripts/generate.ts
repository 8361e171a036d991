import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Ajv } from 'ajv';
import standalone from 'ajv/dist/standalone/index.js';
import { parse } from 'yaml';

const helper = join(import.meta.dirname, '..');
const generated = join(helper, 'generated');

function readSchema(name: string): object {
  return JSON.parse(readFileSync(join(helper, 'schemas', `${name}.schema.json`), 'utf8')) as object;
}

/** Compiling a schema at start-up would triple a hook's time, so each becomes plain code here. */
function generateValidator(name: string): void {
  const ajv = new Ajv({ allErrors: true, allowUnionTypes: true, discriminator: true, code: { source: true } });
  ajv.addKeyword('x-onboarding');
  writeFileSync(join(generated, `${name}.cjs`), standalone(ajv, ajv.compile(readSchema(name))));
  writeFileSync(
    join(generated, `${name}.d.cts`),
    "import type { ValidateFunction } from 'ajv';\ndeclare const validate: ValidateFunction;\nexport = validate;\n",
  );
}

function generateGraph(name: string): void {
  const ajv = new Ajv({ allErrors: true, strictRequired: false });
  const graph: unknown = parse(readFileSync(join(helper, 'loops', `${name}.yaml`), 'utf8'));
  if (!ajv.validate(readSchema('graph'), graph)) {
    throw new Error(`helper/loops/${name}.yaml does not fit graph.schema.json: ${ajv.errorsText()}`);
  }
  writeFileSync(join(generated, `${name}.json`), JSON.stringify(graph));
}

function namesIn(folder: string, ending: string): string[] {
  return readdirSync(join(helper, folder)).map((file) => file.slice(0, -ending.length));
}

/** Writes `helper/generated/`: a validator for each schema, and each graph as validated JSON. */
export function generate(): void {
  mkdirSync(generated, { recursive: true });
  for (const name of namesIn('schemas', '.schema.json')) if (name !== 'graph') generateValidator(name);
  for (const name of namesIn('loops', '.yaml')) generateGraph(name);
}
