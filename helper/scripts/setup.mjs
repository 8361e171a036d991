// Plain JavaScript, because it runs before anything is installed.
import { spawnSync } from 'node:child_process';
import { existsSync, lstatSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

const root = join(import.meta.dirname, '..', '..');
const modules = join(root, 'node_modules');
const INSTALL = 'npx -y pnpm@10 install --frozen-lockfile --prod=false --config.confirmModulesPurge=false';

/** @returns {boolean} */
function needsInstall() {
  // A link leads to another checkout's packages, which are not ours to replace.
  if (lstatSync(modules, { throwIfNoEntry: false })?.isSymbolicLink()) return false;
  const { devDependencies } = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8'));
  if (Object.keys(devDependencies).some((name) => !existsSync(join(modules, name)))) return true;
  // pnpm keeps a copy of the lock that it installed. After `npm install` there is none to compare.
  const installed = join(modules, '.pnpm', 'lock.yaml');
  return existsSync(installed) && !readFileSync(installed).equals(readFileSync(join(root, 'pnpm-lock.yaml')));
}

// Through the platform's shell, since npx is a .cmd file on Windows.
if (needsInstall() && spawnSync(INSTALL, { cwd: root, shell: true, stdio: 'inherit' }).status !== 0) {
  console.error(`The development tools did not install. Mend what is reported above, then run: ${INSTALL}`);
  process.exit(1);
}
