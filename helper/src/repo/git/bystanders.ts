// The new files in a checkout that are part of no item, whoever made them.
import { existsSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { findSecrets } from '../../core/secrets/redact.ts';
import { readDecoded, readText, unlessUnreadable } from '../files/disk.ts';
import { port } from '../ports.ts';
import type { DirtyFile } from './status.ts';

const OF_A_FILE_MANAGER = /(^|\/)(\.DS_Store|\._[^/]+|Thumbs\.db|[Dd]esktop\.ini)$/;
/** By convention these are one machine's own. */
const ALWAYS_SECRET = /(^|\/)\.env((\.[^/]+)?\.local)?$/;
const MAY_BE_SECRET =
  /(^|\/)(\.env[^/]*|[^/]+\.env|\.dev\.vars|\.(npm|pypi|net)rc|id_(rsa|ecdsa|ed25519)|[^/]+\.(pem|key|tfvars))$/;
const IS_A_MODEL = /\.(example|sample|template|dist)$/;
const LARGEST = 1024 * 1024;

/** A repository inside this one that is no submodule of it. */
export function isStrayRepository(root: string, path: string): boolean {
  return existsSync(join(root, path, '.git')) && !readText(join(root, '.gitmodules'))?.includes(`path = ${path}`);
}

/** Whether git could take it, though nobody wrote it: a repository inside this one, or what a program leaves lying about. */
export function isLitter(root: string, path: string, { inHead, isStaged }: DirtyFile): boolean {
  const isRepository = path.endsWith('/') || (isStaged && isStrayRepository(root, path));
  return !inHead && (isRepository || OF_A_FILE_MANAGER.test(path) || port('host').isLitter(root, path));
}

export function isFileOfSecrets(path: string, read: () => string): boolean {
  if (ALWAYS_SECRET.test(path)) return true;
  return MAY_BE_SECRET.test(path) && !IS_A_MODEL.test(path) && findSecrets(read(), new Map()).length > 0;
}

export function isNewFileOfSecrets(root: string, path: string, { inHead }: DirtyFile): boolean {
  const file = join(root, path);
  const read = (): string => unlessUnreadable(() => (statSync(file).size > LARGEST ? '' : readDecoded(file))) ?? '';
  return !inHead && isFileOfSecrets(path, read);
}
