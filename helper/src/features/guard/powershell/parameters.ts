import { text, type Word } from '../shell/syntax.ts';

/** One argument of a command. A list, as in `a.js, b.js`, has several words. */
export interface Argument {
  words: Word[];
  /** Set for `-Name` and `-Name:value`, in lower case. */
  parameter?: string;
}

/** Parameter -> its words. A switch has none. */
export type Bound = Partial<Record<string, Word[]>>;

const SWITCHES =
  `force recurse append nonewline noclobber passthru whatif confirm container raw asbytestream verbose debug
  notypeinformation usebasicparsing wait nonewwindow resolve`.split(/\s+/);
const NAMED = ['literalpath', 'filter', 'include', 'exclude', 'encoding', 'erroraction'];
const ALIASES = new Map(
  Object.entries({ lp: 'literalpath', pspath: 'literalpath', type: 'itemtype', args: 'argumentlist', wi: 'whatif' }),
);

/** What follows the colon of `-Name:value`, if there is one. */
function attached({ words: [word = [], ...more] }: Argument): Word[] | undefined {
  const [first, ...rest] = word;
  const value = first?.kind === 'text' ? /:(.*)/s.exec(first.text)?.[1] : undefined;
  return value === undefined || (value === '' && rest.length === 0) ? undefined : [[text(value), ...rest], ...more];
}

/**
 * Binds arguments to parameters as PowerShell does: by any prefix of a name first, and then by position. `signature`
 * has the positional names in order and, after a bar, the cmdlet's other names that take a value.
 */
export function bindParameters(args: Argument[], signature: string): Bound {
  const [positional = [], others = []] = signature.split(' | ').map((names) => names.split(' '));
  const known = [...positional, ...others, ...SWITCHES, ...NAMED];
  const bound: Bound = {};
  const loose: Word[][] = [];
  const queue = [...args];
  for (let arg = queue.shift(); arg; arg = queue.shift()) {
    const { parameter } = arg;
    if (parameter === undefined) {
      loose.push(arg.words);
      continue;
    }
    const name = ALIASES.get(parameter) ?? known.find((each) => each.startsWith(parameter)) ?? parameter;
    const value = attached(arg);
    const isFalse = value?.flat().some((piece) => piece.kind === 'variable' && piece.name === 'FALSE');
    const takesNext = !SWITCHES.includes(name) && queue[0]?.parameter === undefined;
    if (!isFalse) bound[name] = value ?? (takesNext ? queue.shift()?.words : undefined) ?? [];
  }
  // Out-File and similar cmdlets accept both -Path and -FilePath.
  bound.path ??= bound.filepath;
  const open = positional.filter((name) => !bound[name] && !(name === 'path' && bound.literalpath));
  for (const name of open) bound[name] = loose.shift();
  return { ...bound, rest: loose.flat() };
}
