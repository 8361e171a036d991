import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { Ajv } from 'ajv';
import standalone from 'ajv/dist/standalone/index.js';
import { GRAPH_NAMES, readGraph } from './graphs.ts';

const helper = join(import.meta.dirname, '..');
const generated = join(helper, 'generated');
const SCHEMA_NAMES = readdirSync(join(helper, 'schemas')).map((file) => basename(file, '.schema.json'));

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
  const graph = readGraph(name);
  if (!ajv.validate(readSchema('graph'), graph)) {
    throw new Error(`helper/loops/${name}.yaml does not fit graph.schema.json: ${ajv.errorsText()}`);
  }
  writeFileSync(join(generated, `${name}.json`), JSON.stringify(graph));
}

/** Writes `helper/generated/`: a validator for each schema, and each graph as validated JSON. */
export function generate(): void {
  mkdirSync(generated, { recursive: true });
  for (const name of SCHEMA_NAMES) if (name !== 'graph') generateValidator(name);
  for (const name of GRAPH_NAMES) generateGraph(name);
}
