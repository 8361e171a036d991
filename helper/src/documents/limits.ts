// Each is far above what people write. Past one, the helper refuses at once and says which.

export const LARGEST_DOCUMENT = 2 * 1024 * 1024;
export const LARGEST_FRONT_MATTER = 64 * 1024;
export const LARGEST_CONFIG = 256 * 1024;
export const LARGEST_RECORD = 64 * 1024 * 1024;
export const MOST_ALIASES = 100;
/** Of criteria, test rows, activities and tasks, each. Their readers stop at one more. */
export const MOST_FACTS = 2000;

export function capped<Fact>(facts: Fact[]): Fact[] {
  return facts.slice(0, MOST_FACTS + 1);
}
