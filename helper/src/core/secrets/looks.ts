// What a value looks like, which tells a credential from the words and names that stand where one could.

const WORD = /^(?:[a-z]{1,12}|[A-Z][a-z]{1,11}|[A-Z]{1,12})$/;
const PLACEHOLDER = /example|sample|dummy|placeholder|^(?:your|fake|made-up)|^(.)\1*$/i;
/** What people put in place of a password that protects nothing, as a local database's. */
const STAND_IN =
  /^(?:a|my|not|super|ci|dev|development|local|test|testing|new|old|wrong|change|me|changeme|pass|password|secret|key|token|jwt|api|admin|root|user|guest|postgres|mysql|redis|mongo|redacted|true|false|null|undefined|required)$/i;

function lettersIn(value: string): string[] {
  return value.match(/[A-Za-z]+/g) ?? [];
}

/** Whether it is nothing but words and what joins them, as `created_at` is. */
export function isWords(value: string): boolean {
  return !/\d/.test(value) && lettersIn(value).every((letters) => WORD.test(letters));
}

export function isOneWord(value: string): boolean {
  return WORD.test(value);
}

export function isStandIn(value: string): boolean {
  const words = value.replace(/\d{1,3}$/, '').split(/[-_. ]|(?<=[a-z])(?=[A-Z])/);
  return PLACEHOLDER.test(value) || words.every((word) => STAND_IN.test(word));
}

/** A generated value changes between digits, small letters and capitals far more often than a name does. */
export function looksGenerated(value: string): boolean {
  const changes = value.match(/[a-z](?=[A-Z])|[A-Za-z](?=\d)|\d(?=[A-Za-z])/g)?.length ?? 0;
  return changes >= 4 && changes * 5 >= value.length;
}
