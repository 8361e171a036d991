import { isTestFile } from '../core/process/layout.ts';

export type FileKind = 'code' | 'test' | 'setup' | 'prose' | 'data';

const CODE =
  /\.([cm]?[jt]sx?|vue|svelte|astro|py[xi]?|go|rs|java|kts?|scala|groovy|rb|php|cs|fs|swift|mm?|cc?|cpp|cxx|hh?|hpp|zig|dart|exs?|erl|hs|ml|clj|lua|pl|r|jl|sh|bash|ps1|sql)$/i;
const PROSE =
  /\.(mdx?|rst|txt|adoc)$|(^|\/)(LICEN[CS]E|NOTICE|AUTHORS|CHANGES)[^/]*$|^(docs?|examples?|benchmarks?|bench|\.github)\/|\.d\.[cm]?ts$|\.pyi$/i;
const SETUP =
  /(^|\/)(package(-lock)?\.json|[^/]*\.lock|pnpm-[^/]*|pyproject\.toml|setup\.(py|cfg)|(tox|pytest)\.ini|requirements[^/]*|go\.(mod|sum)|Cargo\.toml|pom\.xml|[^/]*\.gradle(\.kts)?|tsconfig[^/]*|[^/]+\.conf(ig)?\.[cm]?[jt]s|(GNU)?[Mm]akefile|\.[^/]+)$/;
const SNAPSHOT = /\.(snap|snapshot|ambr|golden)$|(^|\/)(__snapshots__|snapshots)\//;

/** Set-up, such as a manifest, stays as it is in every run, since the tests may need it. */
export function classifyFile(path: string): FileKind {
  if (isTestFile(path) || isSnapshot(path) || /\.test-d\.[cm]?ts$/.test(path)) return 'test';
  if (SETUP.test(path)) return 'setup';
  return PROSE.test(path) ? 'prose' : CODE.test(path) ? 'code' : 'data';
}

export function isSourceFile(path: string): boolean {
  return CODE.test(path);
}

export function isSnapshot(path: string): boolean {
  return SNAPSHOT.test(path);
}

/** Rust keeps a file's tests in a module at its end. Gives the code, and that module. */
export function splitInlineTests(path: string, text: string): [code: string, tests: string] {
  const at = path.endsWith('.rs') ? text.search(/^#\[cfg\(test\)\]\s*(#\[.*\]\s*)*(pub )?mod \w+\s*\{/m) : -1;
  return at < 0 ? [text, ''] : [text.slice(0, at), text.slice(at)];
}
