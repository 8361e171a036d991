import { existsSync, writeFileSync, readFileSync } from 'node:fs';
import { isAbsolute, join, delimiter } from 'node:path';
import { brotliDecompressSync } from 'node:zlib';
import { PLUGIN_ROOT } from '../../repo/files/plugin.ts';
import { homeFolder } from '../../repo/processes/invocation.ts';

const NAMES = ['google-chrome', 'google-chrome-stable', 'chromium', 'chromium-browser', 'microsoft-edge'];
const ON_MACOS = ['Google Chrome', 'Chromium', 'Microsoft Edge'].map(
  (name) => `Applications/${name}.app/Contents/MacOS/${name}`,
);
const ON_WINDOWS = ['Google/Chrome/Application/chrome.exe', 'Microsoft/Edge/Application/msedge.exe'];

/** The person's own browser. Nothing is downloaded. */
export function findBrowser(env: NodeJS.ProcessEnv): string | undefined {
  const under = (folders: (string | undefined)[], names: string[]): string[] =>
    names.flatMap((name) => folders.flatMap((folder) => (folder && isAbsolute(folder) ? join(folder, name) : [])));
  return [
    ...under(env.PATH?.split(delimiter) ?? [], NAMES),
    ...under(['/', homeFolder(env)], ON_MACOS),
    ...under([env.ProgramFiles, env['ProgramFiles(x86)'], env.LOCALAPPDATA], ON_WINDOWS),
  ].find((path) => existsSync(path));
}

/** Playwright ships compressed, and is unpacked for each run. */
export function unpackPlaywright(folder: string): string {
  const path = join(folder, 'playwright.cjs');
  if (!existsSync(path))
    writeFileSync(path, brotliDecompressSync(readFileSync(join(PLUGIN_ROOT, 'helper/dist/playwright.cjs.br'))));
  return path;
}
