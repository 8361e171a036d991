// Cuts GitHub's descriptions of its REST and GraphQL APIs down to what the tests' fake serves.
// In a scratch folder: npm install @octokit/openapi @octokit/graphql-schema. Then: npx tsx helper/scripts/github-extract.ts FOLDER
import { readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { describeQueries } from './github-graphql.ts';

type Json = Record<string, unknown>;
type Content = { content?: Record<string, { schema?: Json }> };
type Parameter = { name: string; in: string; schema: Json };

interface Operation {
  parameters?: Parameter[];
  requestBody?: Content;
  responses: Record<string, Content>;
}

const PROSE = ['description', 'title', 'example', 'examples', 'default', 'deprecated', 'discriminator', 'readOnly'];
const tests = join(import.meta.dirname, '..', '..', 'tests');
const folder = process.argv[2];
if (!folder) throw new Error('Give the folder in which @octokit/openapi and @octokit/graphql-schema are installed.');

const read = (name: string): string => readFileSync(join(folder, 'node_modules', '@octokit', name), 'utf8');
const { paths, components } = JSON.parse(read('openapi/generated/api.github.com.json')) as {
  paths: Record<string, Record<string, Operation>>;
  components: Record<string, Json>;
};
const definitions: Json = {};

function follow<Target>(value: Target): Target {
  const [, , kind = '', name = ''] = (value as { $ref?: string }).$ref?.split('/') ?? [];
  return (components[kind]?.[name] as Target | undefined) ?? value;
}

function mapValues<Value>(object: object, change: (value: Value, key: string) => unknown): Json {
  return Object.fromEntries(Object.entries(object).map(([key, value]) => [key, change(value as Value, key)]));
}

/** As plain JSON Schema: no prose, no `nullable`, and references that point into `definitions`. */
function convert({ nullable, ...schema }: Json): Json {
  if (typeof schema.$ref === 'string') {
    const name = schema.$ref.split('/').at(-1) ?? '';
    if (!(name in definitions)) {
      // Set first, since a schema may refer to itself.
      definitions[name] = {};
      definitions[name] = convert(follow(schema));
    }
    return { $ref: `#/definitions/${name}` };
  }
  const kept = Object.entries(schema).filter(([key]) => !PROSE.includes(key) && !key.startsWith('x-'));
  const plain = mapValues<Json>(Object.fromEntries(kept), (value, key) => {
    if (key === 'properties') return mapValues(value, convert);
    if (key.endsWith('Of')) return Object.values(value).map((each) => convert(each as Json));
    return ['items', 'additionalProperties'].includes(key) && typeof value === 'object' ? convert(value) : value;
  });
  return nullable ? { anyOf: [{ type: 'null' }, plain] } : plain;
}

function schemaOf(holder: Content): Json {
  return convert(follow(holder).content?.['application/json']?.schema ?? {});
}

function extract(name: string): Json {
  const [method = '', path = ''] = name.split(' ');
  const operation = paths[path]?.[method.toLowerCase()];
  if (!operation) throw new Error(`GitHub describes no ${name}. Correct it in routes.ts.`);
  const query = (operation.parameters ?? []).map(follow).filter((parameter) => parameter.in === 'query');
  return {
    query: Object.fromEntries(query.map((parameter) => [parameter.name, convert(parameter.schema)])),
    body: operation.requestBody && schemaOf(operation.requestBody),
    responses: mapValues(operation.responses, schemaOf),
  };
}

// Named through a variable, so that the type check leaves the tests out.
const routes = '../../tests/support/github/routes.ts';
const { ROUTES } = (await import(routes)) as { ROUTES: Json };
const operations = mapValues(ROUTES, (_, name) => extract(name));
const graphql = describeQueries(resolve(folder));
const release = (name: string): string =>
  `@octokit/${name} ${(JSON.parse(read(`${name}/package.json`)) as { version: string }).version}`;
const credit = {
  source: `GitHub's REST API description, from ${release('openapi')}`,
  license: read('openapi/LICENSE').trim(),
  graphqlSource: `GitHub's GraphQL schema, from ${release('graphql-schema')}`,
  graphqlLicense: read('graphql-schema/LICENSE.md').trim(),
};
const lines = (object: Json): string =>
  Object.entries(object)
    .map(([key, value]) => `${JSON.stringify(key)}: ${JSON.stringify(value)}`)
    .join(',\n');
const sections = Object.entries({ credit, operations, graphql, definitions }).map(
  ([key, all]) => `"${key}": {\n${lines(all)}\n}`,
);
writeFileSync(join(tests, 'fixtures', 'github-openapi.json'), `{\n${sections.join(',\n')}\n}\n`);
