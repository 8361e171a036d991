/** Markup that is safe to put in a page. Any other value is text, and is escaped. */
export interface Html {
  markup: string;
}

export type Part = Html | string | number | false | undefined | null | readonly Part[];

export function escape(text: string): string {
  return text.replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
}

function markupOf(part: Part): string {
  if (part === false || part === undefined || part === null) return '';
  if (typeof part !== 'object') return escape(String(part));
  // Unlike `join`, adding does not copy a long diff again at each level of the page.
  return 'markup' in part ? part.markup : part.reduce<string>((markup, each) => markup + markupOf(each), '');
}

/** A template tag that escapes its values. If it were named `html`, Prettier would add white space to the markup. */
export function h(strings: TemplateStringsArray, ...parts: Part[]): Html {
  return { markup: strings.reduce((markup, string, index) => markup + markupOf(parts[index - 1]) + string) };
}
