// Holds the fake and its callers to GitHub's own description. helper/scripts/github-extract.ts makes the extract.
import Ajv from 'ajv';
import extract from '../../fixtures/github-openapi.json';

const { operations, graphql, definitions } = extract;
const ajv = new Ajv({ strict: false, validateFormats: false, inlineRefs: false, meta: false, code: { optimize: 0 } });
ajv.addSchema({ definitions, operations: { ...operations, graphql } }, 'github', undefined, false);

function assertValid(value, what, ...place) {
  const pointer = place.map((key) => encodeURIComponent(String(key).replaceAll('/', '~1'))).join('/');
  const validate = ajv.getSchema(`github#/operations/${pointer}`);
  if (!validate) throw new Error(`GitHub describes no ${what}.`);
  if (!validate(value)) throw new Error(ajv.errorsText(validate.errors, { dataVar: what }));
}

function kindOf(value) {
  return value === null ? 'null' : Array.isArray(value) ? 'array' : typeof value;
}

/** The alternatives of a schema, with references followed. */
function shapesOf(schema) {
  if (schema.$ref) return shapesOf(definitions[schema.$ref.split('/').at(-1)]);
  if (schema.allOf) {
    const parts = schema.allOf.map((part) => shapesOf(part)[0]);
    const properties = Object.assign({}, ...parts.map((part) => part.properties));
    return [{ type: 'object', properties, required: parts.flatMap((part) => part.required ?? []) }];
  }
  const alternatives = schema.anyOf ?? schema.oneOf;
  return alternatives && !schema.properties ? alternatives.flatMap(shapesOf) : [schema];
}

function blankOf(schema) {
  const [shape] = shapesOf(schema);
  if (shape.enum) return shape.enum[0];
  if (shape.type === 'object') return complete({}, shape, '');
  if (shape.format === 'date-time') return '2020-01-01T00:00:00Z';
  return { string: '', integer: 0, number: 0, boolean: false, array: [] }[shape.type] ?? null;
}

/** Refuses a field that GitHub does not describe, and adds blanks for the required ones that the fake does not model. */
function complete(value, schema, path) {
  const kind = kindOf(value);
  const shapes = shapesOf(schema).filter(({ type }) => type === kind);
  if (kind === 'array') return value.map((each) => complete(each, shapes[0]?.items ?? {}, path));
  if (kind !== 'object' || !shapes[0]?.properties) return value;
  const given = Object.entries(value).filter(([, each]) => each !== undefined);
  // Of alternatives that are told apart by their `type`, as a branch's rules are.
  const { properties, required = [] } =
    shapes.find((shape) => shape.properties?.type?.enum?.includes(value.type)) ?? shapes[0];
  const unknown = given.find(([key]) => !(key in properties));
  if (unknown) throw new Error(`GitHub describes no ${path}.${unknown[0]}.`);
  return Object.fromEntries([
    ...required.map((key) => [key, blankOf(properties[key] ?? {})]),
    ...given.map(([key, each]) => [key, complete(each, properties[key], `${path}.${key}`)]),
  ]);
}

export function assertRequest(name, query, body) {
  const operation = operations[name];
  if (!operation) throw new Error('The extract lacks this operation. Run helper/scripts/github-extract.ts.');
  for (const [key, value] of Object.entries(query)) {
    const typed = operation.query[key]?.type === 'integer' ? Number(value) : value;
    assertValid(typed, `query.${key}`, name, 'query', key);
  }
  if (body === undefined && !operation.body) return;
  assertValid(body ?? {}, 'body', name, 'body');
  complete(body, operation.body, 'body');
}

export function successOf(name) {
  return Number(Object.keys(operations[name].responses).find((status) => status.startsWith('2')));
}

export function describedAnswer(name, status, body) {
  const schema = operations[name].responses[status];
  // The description leaves out many errors that GitHub gives, such as a 404 for a repository that is not there.
  if (Buffer.isBuffer(body) || !schema) return body;
  const answer = complete(body, schema, 'answer');
  assertValid(answer, 'answer', name, 'responses', status);
  return answer;
}

/** The name of a GraphQL document, which must be one that was checked against GitHub's schema. */
export function assertQuery({ query, variables }) {
  const name = Object.keys(graphql).find((each) => graphql[each].query === query);
  if (!name) throw new Error('The extract lacks this query. Run helper/scripts/github-extract.ts.');
  assertValid(variables, 'variables', 'graphql', name, 'variables');
  return name;
}

export function describedData(name, data) {
  assertValid(data, 'data', 'graphql', name, 'data');
  return data;
}
