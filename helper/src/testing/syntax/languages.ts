// All that differs between languages. The patterns match the node types of each language's tree-sitter grammar.
import { PROBES, type ProbeCode } from './probe-code.ts';

export interface Language {
  grammar: string;
  /** The nodes whose children are statements. */
  blocks: RegExp;
  /** A block of these statements, for a place that takes only one. */
  block?: (statements: string) => string;
  /** A condition that is never, or always, met. A compiler that refuses unused names must still see the old one. */
  fixed: (condition: string, value: boolean) => string;
  /** A statement that does nothing. */
  dropped: (statement: string) => string;
  /** An empty value in place of this one. `type` is its declared type, where it has one. */
  emptied: (value: string, type?: string) => string | undefined;
  /** That empty value, as a person is shown it. */
  nothing: string;
  /** A statement that fails at once, and leaves the text after it valid. */
  crash: string;
  probe: ProbeCode;
  /** Only statements inside functions run, and a mutant may not compile. */
  isCompiled?: boolean;
  /** Each copy would have to build the project for itself, so one copy is quicker than two. */
  buildsInCopy?: boolean;
}

const braced = (statements: string): string => `{ ${statements} }`;
const keeping = (condition: string, value: boolean): string => `${value ? 'true ||' : 'false &&'} (${condition})`;
const COMPILED = { block: braced, fixed: keeping, isCompiled: true, buildsInCopy: true };

const JAVASCRIPT: Language = {
  grammar: 'javascript',
  blocks: /^(program|statement_block|class_body|switch_body)$/,
  block: braced,
  fixed: (_, value) => String(value),
  dropped: () => ';',
  emptied: () => 'undefined',
  nothing: 'undefined',
  crash: "if (Date.now()) throw new Error('the-loop'); ",
  probe: PROBES.javascript(''),
};

/** A constant would change what the type checker infers below it, and might leave a name unused. */
const TYPESCRIPT: Language = {
  ...JAVASCRIPT,
  grammar: 'typescript',
  fixed: (_, value) => `${value} as boolean`,
  dropped: (statement) => `if (false as boolean) { ${statement} }`,
  emptied: (value) => `(true as boolean ? undefined as never : ${value})`,
  probe: PROBES.javascript(': any'),
};

const PYTHON: Language = {
  grammar: 'python',
  blocks: /^(module|block|decorated_definition)$/,
  fixed: (_, value) => (value ? 'True' : 'False'),
  dropped: () => 'pass',
  emptied: () => 'None',
  nothing: 'None',
  crash: 'raise SystemError; ',
  probe: PROBES.python,
};

const RUBY: Language = {
  grammar: 'ruby',
  blocks: /^(program|body_statement|block_body|then|else|do|begin|ensure)$/,
  block: (statements) => `(${statements})`,
  fixed: (_, value) => String(value),
  dropped: () => 'nil',
  emptied: () => 'nil',
  nothing: 'nil',
  crash: '::Kernel.raise ::ScriptError; ',
  probe: PROBES.ruby,
};

const PHP: Language = {
  grammar: 'php',
  blocks: /^(program|compound_statement|colon_block|declaration_list|switch_block)$/,
  block: braced,
  fixed: (_, value) => String(value),
  dropped: () => ';',
  emptied: () => 'null',
  nothing: 'null',
  crash: 'throw new \\Error(); ',
  probe: PROBES.php,
};

const GO: Language = {
  ...COMPILED,
  buildsInCopy: false,
  grammar: 'go',
  blocks: /^(source_file|block|statement_list)$/,
  dropped: (statement) => `if false { ${statement} }`,
  emptied: (value, type) => type && `func(...interface{}) (zero ${type}) { return }(${value})`,
  nothing: 'the zero value',
  crash: 'if true { panic("the-loop") }; ',
  probe: PROBES.go,
};

const RUST: Language = {
  ...COMPILED,
  grammar: 'rust',
  blocks: /^(source_file|block|declaration_list)$/,
  dropped: (statement) => `if false { ${statement}; }`,
  emptied: (value) => `(if true { Default::default() } else { ${value} })`,
  nothing: 'Default::default()',
  crash: 'if true { panic!() }; ',
  probe: PROBES.rust,
};

const JAVA: Language = {
  ...COMPILED,
  grammar: 'java',
  blocks: /^(program|block|(class|constructor|interface)_body|enum_body_declarations|switch_block)$/,
  dropped: (statement) => `if (false) { ${statement} }`,
  emptied: (_, type = '') =>
    type === 'boolean' ? 'false' : /^(byte|short|int|long|float|double|char)$/.test(type) ? '0' : 'null',
  nothing: 'an empty value',
  crash: 'if (true) throw new Error(); ',
  probe: PROBES.java,
};

const CSHARP: Language = {
  ...COMPILED,
  grammar: 'c-sharp',
  blocks: /^(compilation_unit|block|declaration_list|switch_body|preproc_(if|elif|else))$/,
  dropped: (statement) => `if (bool.Parse("false")) { ${statement} }`,
  emptied: (value) => `(true ? default : ${value})`,
  nothing: 'default',
  crash: 'if (bool.Parse("true")) throw new System.Exception(); ',
  probe: PROBES.csharp,
};

/** The grammar of C++ reads C too. */
const C: Language = {
  ...COMPILED,
  grammar: 'cpp',
  blocks: /^(translation_unit|compound_statement|(field_)?declaration_list|preproc_(if|ifdef|elif|else))$/,
  fixed: (condition, value) => `${value ? '1 ||' : '0 &&'} (${condition})`,
  dropped: (statement) => `if (0) { ${statement} }`,
  emptied: (value) => (value.startsWith('{') ? '{0}' : `(1 ? 0 : (${value}))`),
  nothing: '0',
  crash: '__builtin_trap(); ',
  probe: PROBES.c,
};

const LANGUAGES: [RegExp, Language][] = [
  [/\.[cm]?jsx?$/, JAVASCRIPT],
  [/\.[cm]?ts$/, TYPESCRIPT],
  [/\.tsx$/, { ...TYPESCRIPT, grammar: 'tsx' }],
  // A component's script may be JavaScript or TypeScript. One grammar reads both, and both take JavaScript's mutants.
  [/\.(vue|svelte)$/, { ...JAVASCRIPT, grammar: 'typescript' }],
  [/\.py$/, PYTHON],
  [/\.(rb|rake)$/, RUBY],
  [/\.php$/, PHP],
  [/\.go$/, GO],
  [/\.rs$/, RUST],
  [/\.java$/, JAVA],
  [/\.cs$/, CSHARP],
  [/\.(c|cc|cpp|cxx|h|hh|hpp)$/, C],
];

export const GRAMMARS = [...new Set(LANGUAGES.map(([, { grammar }]) => grammar))];

export function findLanguage(path: string): Language | undefined {
  return LANGUAGES.find(([ending]) => ending.test(path))?.[1];
}
