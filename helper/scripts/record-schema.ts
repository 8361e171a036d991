import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { format, resolveConfig } from 'prettier';
import { createGenerator } from 'ts-json-schema-generator';

const helper = join(import.meta.dirname, '..');

export const RECORD_SCHEMA = join(helper, 'schemas', 'record-entry.schema.json');

/** The JSON Schema of one line of a record, made from the types in `record.ts`. */
export function makeRecordSchema(): object {
  const generator = createGenerator({
    path: join(helper, 'src', 'core', 'process', 'record', 'record.ts'),
    skipTypeCheck: true,
    expose: 'none',
    topRef: false,
    // A later release may add a key to an entry, and this one must still read it.
    additionalProperties: true,
  });
  const { $schema, properties, required } = generator.createSchema('Envelope');
  return {
    $schema,
    $comment: 'Made from record.ts by helper/scripts/record-schema.ts.',
    title: "One line of an item's record.jsonl",
    type: 'object',
    required: [...(required ?? []), 'type'],
    properties,
    // With this, a line is checked against its own type's shape alone.
    discriminator: { propertyName: 'type' },
    oneOf: generator.createSchema('Fact').anyOf,
  };
}

if (process.argv[1] === import.meta.filename) {
  const options = { ...(await resolveConfig(RECORD_SCHEMA)), filepath: RECORD_SCHEMA };
  writeFileSync(RECORD_SCHEMA, await format(JSON.stringify(makeRecordSchema()), options));
}
