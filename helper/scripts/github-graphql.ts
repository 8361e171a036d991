// Checks each of our GraphQL documents against GitHub's published schema, and gives the JSON Schema of its variables
// and its answer. The `graphql` package comes from the scratch folder of github-extract.ts, so its types are written here.
import { createRequire } from 'node:module';
import { join } from 'node:path';
import * as queries from '../src/adapters/github/queries.ts';

type Json = Record<string, unknown>;

interface Type {
  name: string;
  ofType?: Type;
  getFields: () => Record<string, { type: Type }>;
}

interface Selection {
  name?: { value: string };
  typeCondition?: { name: { value: string } };
  selectionSet?: { selections: Selection[] };
}

interface Operation extends Selection {
  operation: string;
  variableDefinitions: { variable: { name: { value: string } }; type: object }[];
}

interface Schema {
  getType: (name: string) => Type;
  getRootType: (operation: string) => Type;
}

interface Library {
  buildClientSchema: (introspection: unknown) => Schema;
  parse: (text: string) => { definitions: [Operation] };
  validate: (schema: Schema, document: object) => Error[];
  typeFromAST: (schema: Schema, node: object) => Type;
  isNonNullType: (type: Type) => boolean;
}

const SCALARS: Record<string, string> = { Int: 'integer', Float: 'number', Boolean: 'boolean' };

function objectOf(entries: [string, Json][], required = entries.map(([name]) => name)): Json {
  return { type: 'object', properties: Object.fromEntries(entries), required, additionalProperties: false };
}

export function describeQueries(folder: string): Json {
  const load = createRequire(join(folder, 'node_modules', '@octokit', 'graphql-schema', 'index.js'));
  const { buildClientSchema, parse, validate, typeFromAST, isNonNullType } = load('graphql') as Library;
  const schema = buildClientSchema(load('./schema.json'));

  const fieldsOf = (type: Type, { selectionSet }: Selection): [string, Json][] =>
    (selectionSet?.selections ?? []).flatMap((each): [string, Json][] => {
      if (each.typeCondition) return fieldsOf(schema.getType(each.typeCondition.name.value), each);
      const name = each.name?.value ?? '';
      return [[name, shapeOf(type.getFields()[name]?.type as Type, each)]];
    });
  const shapeOf = (given: Type, selection: Selection): Json => {
    const type = isNonNullType(given) ? (given.ofType as Type) : given;
    const plain = selection.selectionSet ? undefined : { type: SCALARS[type.name] ?? 'string' };
    const shape = type.ofType
      ? { type: 'array', items: shapeOf(type.ofType, selection) }
      : (plain ?? objectOf(fieldsOf(type, selection)));
    return type === given ? { ...shape, nullable: true } : shape;
  };

  const described = Object.entries(queries).map(([name, query]) => {
    const document = parse(query);
    const [fault] = validate(schema, document);
    if (fault) throw new Error(`${name} does not fit GitHub's schema: ${fault.message}`);
    const [operation] = document.definitions;
    const variables = operation.variableDefinitions.map(({ variable, type }): [string, Json] => [
      variable.name.value,
      shapeOf(typeFromAST(schema, type), {}),
    ]);
    const required = variables.flatMap(([key, { nullable }]) => (nullable ? [] : key));
    const data = objectOf(fieldsOf(schema.getRootType(operation.operation), operation));
    return [name, { query, variables: objectOf(variables, required), data }] as const;
  });
  return Object.fromEntries(described);
}
