import type { ShellCall } from './call.ts';
import type { Effects } from './effects.ts';
import { gitVerb, isBlameless } from './git.ts';
import { readOptions } from './options.ts';
import { ownCall } from './own-cli.ts';
import { isKnown } from './syntax.ts';

const READERS = new Set(
  `: [ basename cat cd cmp column comm cut date df diff dirname du echo egrep exit export false fgrep grep head hostname id
  jq ls md5sum nl od popd printenv printf ps pushd pwd read readlink realpath rev seq set sha256sum shasum sleep stat tac
  tail test tr true type uname wc which whoami`.split(/\s+/),
);

const lacks = (pattern: RegExp) => (args: string[]) => !args.some((arg) => pattern.test(arg));

/** Programs that only read unless an argument says otherwise. */
const MOSTLY_READERS = new Map<string, (args: string[]) => boolean>(
  Object.entries({
    command: (args: string[]) => args[0] === '-v',
    find: lacks(/^-(delete|exec|ok|fprint|fls)/),
    rg: lacks(/^--(pre|hostname-bin)/),
    sed: (args: string[]) => args[0] === '-n' && /^[\d,$]+p$/.test(args[1] ?? '') && lacks(/^-/)(args.slice(2)),
    sort: lacks(/^-\w*o|^--(o|com)/),
    tree: lacks(/^-\w*[oR]/),
    uniq: (args: string[]) => readOptions(args).operands.length < 2,
  }),
);

function onlyReads(call: ShellCall): boolean {
  const { program, args } = call;
  if (READERS.has(program)) return true;
  if (!args.every(isKnown)) return false;
  const own = ownCall(call);
  if (own) return !['prove', 'run'].includes(own.operands[0] ?? '');
  const git = gitVerb(call);
  if (!git) return MOSTLY_READERS.get(program)?.(args) ?? false;
  return isBlameless(git) && lacks(/^(-c$|-O|--output|--open-files|--ext-diff)/)(args);
}

/** True only when the command surely changes no file but those that its redirects name. */
export function onlyRedirects({ calls, writes, isCertain }: Effects): boolean {
  return isCertain && writes.every(({ path }) => isKnown(path)) && calls.every(onlyReads);
}
