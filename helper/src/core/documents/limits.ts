// Each is far above what people write. Past one, the helper refuses at once and says which.

export const LARGEST_DOCUMENT = 2 * 1024 * 1024;
export const LARGEST_FRONT_MATTER = 16 * 1024;
export const LARGEST_CONFIG = 64 * 1024;
export const LARGEST_RECORD = 64 * 1024 * 1024;
export const MOST_ALIASES = 100;
/** Of criteria, test rows, activities and tasks, each. Their readers stop at one more. */
export const MOST_FACTS = 2000;

export function capped<Fact>(facts: Fact[]): Fact[] {
  return facts.slice(0, MOST_FACTS + 1);
}

const DEEPEST_YAML = 100;

/** Told from the text, because the YAML parser would run out of stack on it. */
export function isTooNested(yaml: string): boolean {
  let depth = 0;
  const isDeep = ([mark]: RegExpExecArray): boolean => (depth += '[{'.includes(mark) ? 1 : -1) > DEEPEST_YAML;
  return [...yaml.matchAll(/[[\]{}]/g)].some(isDeep) || new RegExp(`(?:[-?:]\\s){${DEEPEST_YAML}}`).test(yaml);
}
