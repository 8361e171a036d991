// Settings files that turn a formatter or linter off for a folder. No text of ours could suit every
// project's options, and Prettier, markdownlint and editorconfig checkers each obey the settings nearest to a file.

/** A file's name -> its settings. */
export type LintSettings = Record<string, string>;

/**
 * For everything below a folder. Prettier's `requirePragma` does not cover JSON, so an empty range is set too.
 */
export const LINT_SETTINGS: LintSettings = {
  '.prettierrc.yaml': 'requirePragma: true\nrangeEnd: 0',
  '.editorconfig': 'root = true',
  '.markdownlint.yaml': 'default: false',
};

const RULES = ['charset', 'end_of_line', 'indent_size', 'indent_style', 'insert_final_newline', 'max_line_length'];

/** For the files directly in `.the-loop/`. What a project keeps in folders below it stays checked. */
export const CONFIG_LINT_SETTINGS: LintSettings = {
  '.prettierrc.yaml': 'overrides:\n  - files: ./*\n    options:\n      rangeEnd: 0',
  '.editorconfig': ['[/*]', ...RULES.map((rule) => `${rule} = unset`)].join('\n'),
};

const NOTE = "# Shields the-loop's files.";

const toolOf = (name: string): string | undefined =>
  /^\.?(prettier(?=rc|\.config\.)|editorconfig$|markdownlint(?=\.|-cli2\.))/.exec(name)?.[1];

/** The names and texts to add to a folder that has these files. Settings that a person put there stay. */
export function missingLintSettings(wanted: LintSettings, present: readonly string[]): [string, string][] {
  const tools = new Set(present.map(toolOf));
  return Object.entries(wanted)
    .filter(([name]) => !tools.has(toolOf(name)))
    .map(([name, settings]) => [name, name.endsWith('.yaml') ? `${settings} ${NOTE}\n` : `${NOTE}\n${settings}\n`]);
}
