import { existsSync, mkdirSync, readdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { delimiter, dirname, join } from 'node:path';
import { unlessUnreadable } from '../../repo/files/disk.ts';
import { homeFolder } from '../../repo/processes/invocation.ts';
import { intoCopy, type Places } from './places.ts';

/**
 * Python loads this as it starts. An editable install in an environment outside the checkout leads back to the checkout,
 * by a path or by a finder of its own, so whatever is found there is loaded from the copy.
 */
const siteCustomize = ({ root, copy }: Places): string => `import os, sys
from importlib import machinery, util
ROOT, COPY = ${JSON.stringify(root)}, ${JSON.stringify(copy)}

def moved(path):
    real = os.path.realpath(path)
    is_ours = (real + os.sep).startswith(ROOT + os.sep) and 'site-packages' not in real
    return COPY + real[len(ROOT):] if is_ours and not real.startswith(COPY) else path

class FromCopy:
    @classmethod
    def find_spec(cls, name, path=None, target=None):
        for finder in sys.meta_path[sys.meta_path.index(cls) + 1:]:
            spec = finder.find_spec(name, path, target) if hasattr(finder, 'find_spec') else None
            if spec and spec.has_location and moved(spec.origin) != spec.origin:
                if not os.path.exists(moved(spec.origin)):
                    raise ModuleNotFoundError('No module named %r' % name, name=name)
                return util.spec_from_file_location(name, moved(spec.origin))
            if spec:
                return spec

sys.path[:] = [moved(path) for path in sys.path if path != os.path.dirname(__file__)]
sys.meta_path.insert(0, FromCopy)
hidden = machinery.PathFinder.find_spec('sitecustomize')
if hidden:
    hidden.loader.exec_module(util.module_from_spec(hidden))
`;

/** Git gives these to a hook, and with them it would work on the person's repository from any folder. */
export function withoutRepository(env: NodeJS.ProcessEnv): NodeJS.ProcessEnv {
  const names = /^GIT_(DIR|WORK_TREE|INDEX_FILE|COMMON_DIR|OBJECT_DIRECTORY|PREFIX)$/;
  return Object.fromEntries(Object.entries(env).filter(([name]) => !names.test(name)));
}

/** The variables for a command in the copy, none of which leads back to the checkout. */
export function environmentIn(places: Places, given: NodeJS.ProcessEnv): NodeJS.ProcessEnv {
  const { copy } = places;
  const python = join(dirname(copy), '.python-start');
  if (mkdirSync(python, { recursive: true })) writeFileSync(join(python, 'sitecustomize.py'), siteCustomize(places));
  const moved = Object.fromEntries(
    Object.entries(withoutRepository(given)).map(([name, value]) => [name, value && intoCopy(places, value)]),
  );
  return {
    ...moved,
    PYTHONPATH: [...new Set([python, ...(moved.PYTHONPATH?.split(delimiter) ?? [])])].join(delimiter),
    // Python's cache goes by a file's size and second, which a mutant shares with the original.
    PYTHONDONTWRITEBYTECODE: '1',
    // uv would otherwise install the copy into an environment that the person uses.
    UV_NO_SYNC: '1',
    // In a shared target folder, cargo would take a mutant's build for the person's own.
    CARGO_TARGET_DIR: existsSync(join(copy, 'Cargo.toml')) ? join(copy, 'target') : undefined,
  };
}

/**
 * Fills a folder with links to all that is in the person's Go cache. Go then has a cache that it may write to, and need
 * not build its standard library again, which takes longer than most test runs.
 */
export function borrowGoCache(folder: string, env: NodeJS.ProcessEnv): void {
  const home = homeFolder(env);
  const caches = process.platform === 'darwin' ? join(home, 'Library', 'Caches') : env.XDG_CACHE_HOME;
  const own = env.GOCACHE || join(caches || join(home, '.cache'), 'go-build');
  unlessUnreadable(() => {
    for (const shelf of readdirSync(own).filter((name) => name.length === 2)) {
      mkdirSync(join(folder, shelf), { recursive: true });
      for (const name of readdirSync(join(own, shelf))) symlinkSync(join(own, shelf, name), join(folder, shelf, name));
    }
  });
}
