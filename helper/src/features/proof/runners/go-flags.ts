import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { readText, unlessUnreadable } from '../../../repo/files/disk.ts';

/** What `go env -w` saved, which a variable of the same name would hide. */
function savedFlags({ GOENV, APPDATA, XDG_CONFIG_HOME, HOME = '' }: NodeJS.ProcessEnv): string {
  const own = { win32: APPDATA, darwin: join(HOME, 'Library', 'Application Support') }[process.platform as string];
  const file = GOENV ?? join(own ?? XDG_CONFIG_HOME ?? join(HOME, '.config'), 'go', 'env');
  return /^GOFLAGS=(.*)/m.exec(unlessUnreadable(() => readText(file)) ?? '')?.[1] ?? '';
}

/** What to add to GOFLAGS. Without -v go names no passing test, and -json would make a failing `go vet` exit 0. */
export function goFlags(recipe: string, cwd: string, env: NodeJS.ProcessEnv): string {
  if (!/\bgo(?:\.exe)?['"]? +['"]?test\b/.test(recipe) && !existsSync(join(cwd, 'go.mod'))) return '';
  return `${env.GOFLAGS ? '' : savedFlags(env)} -v`.trim();
}
