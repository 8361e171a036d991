// Secrets with no shape of their own, which are known only because a variable holds them.
import { plain } from '../text/markdown.ts';
import { isOneWord, isStandIn, isWords, looksGenerated } from './looks.ts';

/** Each way to spell a secret value -> the name of its variable. */
export type Known = ReadonlyMap<string, string>;

export type Variables = Record<string, string | undefined>;

/** A person may have chosen these, so they can be short or made of words. */
const PASSWORD = /SECRET|PASSW(?:OR)?D|PASSPHRASE|(?:^|_)(?:PASS|PWD)(?:_|$)/i;
const KEY = /CREDENTIAL|APIKEY|TOKEN(?!IZ)|(?:^|_)(?:KEY|PAT|AUTH|AUTHORIZATION|COOKIE|DSN|SALT)(?:_|$)/i;
/** These say where a secret is, whose it is or how it is used. */
const ABOUT_A_SECRET =
  /_(?:FILE|PATH|DIR|SOCK|NAME|USER|USERNAME|EMAIL|HOST|DOMAIN|REGION|TYPE|MODE|PROVIDER|ALGORITHM|HEADER|PREFIX|ID|SHA|VERSION)$|^PWD$|^GIT_CONFIG_KEY_/i;
const PATH = /^(?:~|\.{1,2})?(?:\/[\w.@ -]{1,30})+\/?$|^[A-Z]:[\\/]/;
const ADDRESS = /^[\w+:]+:\/\/(?:([^:/@]*):([^/@]*)@)?(.*)$/s;
const AMOUNT = /^[\d.]{1,11} ?[a-z]{0,7}$/i;

/** Hiding such a value wherever it occurs would shred the text. */
export function isCommon(value: string): boolean {
  const isOnlyStandIn = isStandIn(value) && !value.split(/[-_]/).some(looksGenerated);
  return value.length < 6 || isOneWord(value) || AMOUNT.test(value) || isOnlyStandIn || PATH.test(value);
}

function isGenerated(value: string): boolean {
  return value.length >= 16 && !/\s/.test(value) && looksGenerated(value);
}

/** The parts of a variable's value that are secret. In a `.env` file, a generated value is one under any name. */
function secretsOf(name: string, value: string, isInFile: boolean): string[] {
  if (ABOUT_A_SECRET.test(name)) return [];
  const mayHoldKey = isInFile || PASSWORD.test(name) || KEY.test(name);
  const [, user, password = '', rest] = ADDRESS.exec(value) ?? [];
  if (rest !== undefined)
    return [...(password === user ? [] : [password]), ...(mayHoldKey ? rest.split(/[^\w-]/).filter(isGenerated) : [])];
  // Runners indent what they print, so each line counts alone.
  const lines = value.split('\n').map((line) => line.trim());
  if (PASSWORD.test(name) && lines.length === 1) return lines;
  if (PASSWORD.test(name) || KEY.test(name)) return lines.filter((line) => line.length >= 8 && !isWords(line));
  return isInFile ? lines.filter(isGenerated) : [];
}

/** As it is, and as it reads in JSON, in a URL and in our own Markdown. */
function spell(value: string): string[] {
  return [value, JSON.stringify(value).slice(1, -1), encodeURIComponent(Buffer.from(value).toString()), plain(value)];
}

export function knownFrom(environment: Variables, files: readonly Variables[] = []): Known {
  const all = [environment, ...files].flatMap((variables) =>
    Object.entries(variables).map(([name, value = '']) => {
      return { name, value, secrets: secretsOf(name, value, variables !== environment) };
    }),
  );
  // A password that is also the database's name is all over the project.
  const open = new Set(all.flatMap(({ name, value, secrets }) => (secrets.length === 0 ? [name, value] : [name])));
  const isSecret = (value: string): boolean => !isCommon(value) && !(isWords(value) && open.has(value));
  return new Map(
    all.flatMap(({ name, secrets }) =>
      secrets.filter(isSecret).flatMap((value) => spell(value).map((form) => [form, name] as const)),
    ),
  );
}
