// Comments that keep formatters and linters off our Markdown. They work even for a tool that is given its settings on
// the command line, and so ignores the settings files that we put in the folder.

/** Turns markdownlint off for the whole file, wherever in it this stands. */
export const NO_LINT = '<!-- markdownlint-disable-file -->';

/** Markdown that Prettier leaves as it is. */
export function unformatted(markdown: string): string {
  return `<!-- prettier-ignore-start -->\n\n${markdown}\n\n<!-- prettier-ignore-end -->`;
}
