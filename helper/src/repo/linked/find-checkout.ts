import { readdirSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import type { Config } from '../../core/process/config.ts';
import type { Checkout, Workspace } from '../../core/process/workspace.ts';
import { readCache, readText, unlessUnreadable } from '../files/disk.ts';
import { writeRunFile } from '../files/write.ts';
import { mainCheckout } from '../git/branches.ts';
import { checkoutsAround, readCommonDir } from '../git/checkout.ts';
import { itemRunFile } from '../store/run-files.ts';

// Where the other repositories of an item are checked out on this machine.

export function configuredCheckouts(home: string, { repositories = [] }: Config): Record<string, string> {
  return Object.fromEntries(
    repositories.flatMap((entry) =>
      typeof entry === 'object' && entry.path ? [[entry.repository.toLowerCase(), resolve(home, entry.path)]] : [],
    ),
  );
}

export function checkoutAt(path: string | undefined): Checkout | undefined {
  const checkout = path === undefined ? undefined : unlessUnreadable(() => checkoutsAround(path).next().value);
  return checkout?.root === path ? checkout : undefined;
}

/** The `owner/name` at the end of each remote's URL, in lower case. */
function readRemotes(checkout: Checkout): string[] {
  const config = unlessUnreadable(() => readText(join(readCommonDir(checkout), 'config'))) ?? '';
  const urls = config.toLowerCase().matchAll(/^\s*url = .*[:/]([\w-]+\/[\w.-]+?)(?:\.git)?\/?\s*$/gm);
  return [...urls].map(([, name = '']) => name);
}

function remembered({ root }: Workspace, id: string): Record<string, string> {
  return readCache(itemRunFile(root, id, 'checkouts.json')) ?? {};
}

export function rememberCheckout(origin: Workspace, id: string, repository: string, path: string): void {
  const file = itemRunFile(origin.root, id, 'checkouts.json');
  writeRunFile(origin.root, file, { ...remembered(origin, id), [repository]: path });
}

/**
 * Finds another repository's checkout: the one that the item used before, else the config's, else a clone beside the
 * home repository.
 */
export function findOtherCheckout(origin: Workspace, id: string, repository: string): Checkout | undefined {
  const known = checkoutAt(remembered(origin, id)[repository]);
  if (known) return known;
  const [home, name] = [mainCheckout(origin.root), repository.toLowerCase()];
  const beside = (): Checkout | undefined =>
    (unlessUnreadable(() => readdirSync(dirname(home))) ?? [])
      .flatMap((folder) => checkoutAt(join(dirname(home), folder)) ?? [])
      .find((checkout) => checkout.root !== home && readRemotes(checkout).includes(name));
  return checkoutAt(configuredCheckouts(home, origin.config)[name]) ?? beside();
}
