import { join } from 'node:path';
import { misuse } from '../../core/failure.ts';
import type { IssueReference, Remote } from '../../core/ports/tracker.ts';
import { assertRepository, REPOSITORY } from '../../core/process/ids.ts';
import { RUN_DIR } from '../../core/process/layout.ts';
import { writeRunFile } from '../../repo/files/write.ts';
import { askGit } from '../../repo/git/git.ts';
import type { Connection } from './request.ts';

const REMOTE = new RegExp(
  String.raw`^(?:\w+://(?:[^@/]+@)?|[^@/]+@)([\w.-]+)(?::\d+)?[:/](${REPOSITORY})(?:\.git)?/?$`,
);
const REFERENCE = new RegExp(
  String.raw`^(?:https?://([\w.-]+)/(${REPOSITORY})/(?:issues|pull)/|(?:github:)?(${REPOSITORY})#|#)?([1-9]\d{0,8})(?:[/#?]\S*)?$`,
);

function placeAt(host: string | undefined, repository: string): Remote {
  // An SSH alias such as github-work is no host name.
  return !host?.includes('.') || /(^|\.)github\.com$/.test(host) ? { repository } : { repository, host };
}

/** `123`, `#123`, `owner/name#123` or a URL. */
export function readReference(text: string): IssueReference | undefined {
  const [, host, ofUrl, ofName, number] = REFERENCE.exec(text) ?? [];
  const repository = ofUrl ?? ofName;
  return number ? { ...(repository && placeAt(host, repository)), number: Number(number) } : undefined;
}

/** The repository that this checkout's `origin` is, or that `GH_REPO` names. */
export function originPlace(root: string, env: NodeJS.ProcessEnv): Remote | undefined {
  const parts = env.GH_REPO?.split('/');
  if (parts && env.GH_REPO) return placeAt(parts.at(-3), assertRepository(parts.slice(-2).join('/')));
  const [, host, repository] = REMOTE.exec(askGit(root, 'config', 'remote.origin.url') ?? '') ?? [];
  return repository ? placeAt(host, repository) : undefined;
}

export function connect(root: string, env: NodeJS.ProcessEnv, place = originPlace(root, env)): Connection {
  if (!place)
    throw misuse(
      'The remote origin is no GitHub repository.',
      'Add it with git remote add origin URL, or set GH_REPO=owner/name.',
    );
  const cache = {
    folder: join(root, RUN_DIR, 'github'),
    write: (path: string, value: unknown) => writeRunFile(root, path, value),
  };
  return { repository: assertRepository(place.repository), host: place.host, env, cache };
}
