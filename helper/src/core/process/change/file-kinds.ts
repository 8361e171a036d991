import { isTestFile } from '../layout.ts';

export type FileKind = 'code' | 'test' | 'setup' | 'prose' | 'style' | 'data';

const CODE =
  /\.([cm]?[jt]sx?|vue|svelte|astro|py[xi]?|go|rs|java|kts?|scala|groovy|rb|php|cs|fs|swift|mm?|cc?|cpp|cxx|hh?|hpp|zig|dart|exs?|erl|hs|ml|clj|lua|pl|r|jl|sh|bash|ps1|sql)$/i;
const PROSE =
  /\.(mdx?|rst|txt|adoc)$|(^|\/)(LICEN[CS]E|NOTICE|AUTHORS|CHANGES)([-_][^/.]*)?$|^(docs?|examples?|benchmarks?|bench)\/|\.d\.[cm]?ts$|\.(pyi|rbs)$/i;
const SETUP =
  /(^|\/)((package(-lock)?|composer|deno)\.jsonc?|[^/]*\.(lockb?|gemspec|csproj|sln|cmake)|pnpm-[^/]*|pyproject\.toml|setup\.(py|cfg)|(tox|pytest)\.ini|requirements[^/]*\.(txt|in)|go\.(mod|sum)|Cargo\.toml|pom\.xml|CMakeLists\.txt|[^/]*\.gradle(\.kts)?|tsconfig[^/]*|[^/]+\.conf(ig)?\.[cm]?[jt]s|((GNU)?[Mm]ake|Rake|Gem|Docker)file|\.[^/]+)$|^\.[^/]+\//;
const STYLE = /\.(css|s[ac]ss|less|styl|svg|png|jpe?g|gif|webp|avif|ico|woff2?)$/i;
const SNAPSHOT = /\.(snap|snapshot|ambr|golden)$|(^|\/)(__snapshots__|snapshots)\//;

/** What a file's name says that it is. */
export function classifyFile(path: string): FileKind {
  if (isTestFile(path) || isSnapshot(path)) return 'test';
  if (SETUP.test(path)) return 'setup';
  return PROSE.test(path) ? 'prose' : STYLE.test(path) ? 'style' : CODE.test(path) ? 'code' : 'data';
}

export function isSourceFile(path: string): boolean {
  return CODE.test(path);
}

export function isSnapshot(path: string): boolean {
  return SNAPSHOT.test(path);
}
