import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { makeRecordSchema, RECORD_SCHEMA } from '../helper/scripts/record-schema.ts';

await test("the record's published schema is the one that its types give", () => {
  assert.deepEqual(
    JSON.parse(readFileSync(RECORD_SCHEMA, 'utf8')),
    JSON.parse(JSON.stringify(makeRecordSchema())),
    'Run: npx tsx helper/scripts/record-schema.ts',
  );
});
