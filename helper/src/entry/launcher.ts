import { lstatSync, mkdirSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Script } from 'node:vm';

// Starts a large bundle from V8's compiled code of an earlier run, which saves about two fifths of a CLI call.
// Node 22 can do this by itself, and Node 20 cannot. Whatever goes wrong with the cache, the bundle still runs.

/** Set at bundle time: the bundle's file, and a hash of its text. */
declare const BODY: string;
declare const BODY_DIGEST: string;

const KEPT_MS = 7 * 24 * 60 * 60 * 1000;

function quietly<Value>(work: () => Value): Value | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}

/** Cached code is run as it is, so its folder must be this user's alone. */
function cacheFolder(): string | undefined {
  const { TMPDIR, TEMP, NODE_DISABLE_COMPILE_CACHE } = process.env;
  const uid = process.getuid?.();
  const temporary = uid === undefined ? TEMP : TMPDIR || '/tmp';
  if (!temporary || NODE_DISABLE_COMPILE_CACHE) return undefined;
  const folder = join(temporary, `the-loop-code-${uid ?? 'user'}`);
  if (!lstatSync(folder, { throwIfNoEntry: false })) mkdirSync(folder, { mode: 0o700 });
  const stats = lstatSync(folder);
  return stats.isDirectory() && (uid === undefined || (stats.uid === uid && (stats.mode & 0o077) === 0))
    ? folder
    : undefined;
}

function save(folder: string, file: string, script: Script): void {
  for (const path of readdirSync(folder).map((name) => join(folder, name))) {
    if (Date.now() - lstatSync(path).mtimeMs > KEPT_MS) rmSync(path);
  }
  writeFileSync(`${file}.${process.pid}`, script.createCachedData(), { flush: true });
  renameSync(`${file}.${process.pid}`, file);
}

const filename = join(import.meta.dirname, BODY);
const folder = quietly(cacheFolder);
// Only the functions that a run has called are compiled, so each verb has a cache of its own.
const verb = /^[a-z-]{1,16}$/.exec(process.argv[2] ?? '')?.[0] ?? '';
const file = folder && join(folder, `${BODY_DIGEST}-${process.version}-${process.arch}-${verb}`);
const cachedData = file ? quietly(() => readFileSync(file)) : undefined;
const script = new Script(
  `(function (module, exports, require, __filename, __dirname) {${readFileSync(filename, 'utf8')}\n})`,
  {
    filename,
    cachedData,
  },
);
if (folder && file && script.cachedDataRejected !== false)
  process.on('exit', () => quietly(() => save(folder, file, script)));
(script.runInThisContext() as (...given: unknown[]) => void)(
  module,
  module.exports,
  require,
  filename,
  import.meta.dirname,
);
