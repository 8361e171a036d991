import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Script } from 'node:vm';
import { unlessUnreadable } from '../repo/files/disk.ts';
import { cacheFolder, save } from '../repo/files/user-cache.ts';

// Starts a large bundle from V8's compiled code of an earlier run, which saves about two fifths of a CLI call.
// Node 22 can do this by itself, and Node 20 cannot. Whatever goes wrong with the cache, the bundle still runs.

/** Set at bundle time: the bundle's file, and a hash of its text. */
declare const BODY: string;
declare const BODY_DIGEST: string;

const filename = join(import.meta.dirname, BODY);
const folder = unlessUnreadable(cacheFolder);
// Only the functions that a run has called are compiled, so each verb has a cache of its own.
const verb = /^[a-z-]{1,16}$/.exec(process.argv[2] ?? '')?.[0] ?? '';
const file = folder && join(folder, `${BODY_DIGEST}-${process.version}-${process.arch}-${verb}`);
const cachedData = file ? unlessUnreadable(() => readFileSync(file)) : undefined;
const script = new Script(
  `(function (module, exports, require, __filename, __dirname) {${readFileSync(filename, 'latin1')}\n})`,
  {
    filename,
    cachedData,
  },
);
if (folder && file && script.cachedDataRejected !== false)
  process.on('exit', () => unlessUnreadable(() => save(folder, file, script.createCachedData())));
(script.runInThisContext() as (...given: unknown[]) => void)(
  module,
  module.exports,
  require,
  filename,
  import.meta.dirname,
);
