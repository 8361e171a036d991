// Limits on what the helper reads, each far above what people write. Past one, it refuses at once and names the limit.

export const LARGEST_DOCUMENT = 2 * 1024 * 1024;
export const LARGEST_FRONT_MATTER = 16 * 1024;
export const LARGEST_CONFIG = 64 * 1024;
export const LARGEST_RECORD = 64 * 1024 * 1024;
export const MOST_ALIASES = 100;
/** The most criteria, test rows, activities or tasks in a document. Each reader stops once it has found one more. */
export const MOST_FACTS = 2000;

export function capped<Fact>(facts: Fact[]): Fact[] {
  return facts.slice(0, MOST_FACTS + 1);
}

const DEEPEST_YAML = 100;

/**
 * Whether YAML is nested too deep. This looks at the text, because the parser would run out of stack on such a file.
 */
export function isTooNested(yaml: string): boolean {
  let depth = 0;
  const isDeep = ([mark]: RegExpExecArray): boolean => (depth += '[{'.includes(mark) ? 1 : -1) > DEEPEST_YAML;
  return [...yaml.matchAll(/[[\]{}]/g)].some(isDeep) || new RegExp(`(?:[-?:]\\s){${DEEPEST_YAML}}`).test(yaml);
}
