// A tool that is handed its settings by name, as markdownlint-cli always is, reads no shield. It does read these.

/** Counts for the whole file, wherever it stands. */
export const NO_LINT = '<!-- markdownlint-disable-file -->';

/** Markdown that Prettier leaves as it is. */
export function unformatted(markdown: string): string {
  return `<!-- prettier-ignore-start -->\n\n${markdown}\n\n<!-- prettier-ignore-end -->`;
}
