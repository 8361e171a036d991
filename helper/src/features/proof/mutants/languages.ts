/** How a language spells each kind of mutant, so that the result still compiles. */
export interface Language {
  grammar: string;
  /** A condition that is never, or always, met. A compiler that refuses unused names must still see the old one. */
  fixed: (condition: string, value: boolean) => string;
  /** A statement that does nothing. */
  dropped: (statement: string) => string;
  /** What is returned in place of a value, where any value may be. */
  nothing?: string;
  /** A statement that leaves a function at once, where one fits every function. */
  leave?: string;
}

const keeping = (condition: string, value: boolean): string => `${value ? 'true ||' : 'false &&'} (${condition})`;

const JAVASCRIPT: Language = {
  grammar: 'javascript',
  fixed: (_, value) => String(value),
  dropped: () => ';',
  nothing: 'undefined',
  leave: 'return;',
};

/** A constant condition would change what the type checker infers below it. */
const TYPESCRIPT: Language = {
  grammar: 'typescript',
  fixed: (_, value) => `${value} as boolean`,
  dropped: () => ';',
  nothing: 'undefined as never',
  leave: 'if (true as boolean) return undefined as never;',
};

const LANGUAGES: [RegExp, Language][] = [
  [/\.[cm]?jsx?$/, JAVASCRIPT],
  [/\.[cm]?ts$/, TYPESCRIPT],
  [/\.tsx$/, { ...TYPESCRIPT, grammar: 'tsx' }],
  [
    /\.py$/,
    { grammar: 'python', fixed: (_, value) => (value ? 'True' : 'False'), dropped: () => 'pass', nothing: 'None' },
  ],
  [/\.go$/, { grammar: 'go', fixed: keeping, dropped: (statement) => `if false { ${statement} }` }],
  [
    /\.rs$/,
    {
      grammar: 'rust',
      fixed: keeping,
      dropped: (statement) => `if false { ${statement} }`,
      nothing: 'Default::default()',
    },
  ],
  [
    /\.java$/,
    { grammar: 'java', fixed: keeping, dropped: (statement) => `if (false) { ${statement} }`, nothing: 'null' },
  ],
];

export function findLanguage(path: string): Language | undefined {
  return LANGUAGES.find(([ending]) => ending.test(path))?.[1];
}
