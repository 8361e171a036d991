export interface Options {
  operands: string[];
  /** How many operands stand before `--`, if there is one. */
  dashesAt: number | undefined;
  /** Takes names without dashes, separated by spaces: `'t target-directory'`. */
  has: (names: string) => boolean;
  values: (names: string) => string[];
}

export interface Grammar {
  /** Options that take a value. */
  valued?: string;
  /** Letters whose value, if any, is the rest of the word, as in `sed -i.bak`. */
  attached?: string;
  /** The first operand ends the options, as for a program that runs another. */
  stops?: boolean;
}

/** Reads as getopt does, and takes an option that it does not know for a flag. */
export function readOptions(args: string[], { valued = '', attached = '', stops = false }: Grammar = {}): Options {
  const takesValue = new Set(valued.split(' '));
  const found: [name: string, value: string][] = [];
  const operands: string[] = [];
  let dashesAt: number | undefined;
  for (let at = 0; at < args.length; at++) {
    const arg = args[at] ?? '';
    if (dashesAt !== undefined || (stops && operands.length > 0) || !/^-./s.test(arg)) operands.push(arg);
    else if (arg === '--') dashesAt = operands.length;
    else if (arg.startsWith('--')) {
      const [name = '', ...value] = arg.slice(2).split('=');
      found.push([name, value.length === 0 && takesValue.has(name) ? (args[++at] ?? '') : value.join('=')]);
    } else {
      for (let column = 1; column < arg.length; column++) {
        const letter = arg.charAt(column);
        const rest = arg.slice(column + 1);
        found.push([letter, takesValue.has(letter) ? rest || (args[++at] ?? '') : rest]);
        if (takesValue.has(letter) || attached.includes(letter)) break;
      }
    }
  }
  const values = (names: string): string[] => {
    const wanted = names.split(' ');
    return found.filter(([name]) => wanted.includes(name)).map(([, value]) => value);
  };
  return { operands, dashesAt, values, has: (names) => values(names).length > 0 };
}
