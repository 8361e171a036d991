import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { misuse } from '../../core/failure.ts';
import type { Remote } from '../../core/ports/handoff.ts';
import type { IssueReference } from '../../core/ports/tracker.ts';
import { assertRepository, REPOSITORY } from '../../core/process/ids.ts';
import { RUN_DIR } from '../../core/process/layout.ts';
import { writeRunFile } from '../../repo/files/write.ts';
import { askGit } from '../../repo/git/git.ts';
import { currentEnv } from '../../repo/processes/invocation.ts';
import type { Connection } from './request.ts';

/** A URL, or git's short form for SSH, in which the user may be left out. */
const REMOTE = new RegExp(
  String.raw`^(?:([\w+]+)://(?:[^@/]+@)?(\w[\w.-]*)(?::\d+)?/|(?:[^@/]+@)?(\w[\w.-]+):/?)(${REPOSITORY})(?:\.git)?/?$`,
);
const REFERENCE = new RegExp(
  String.raw`^(?:https?://([\w.-]+)/(${REPOSITORY})/(?:issues|pull)/|(?:github:)?(${REPOSITORY})#|#)?([1-9]\d{0,8})(?:[/#?]\S*)?$`,
);

function placeAt(host: string | undefined, repository: string): Remote {
  // An SSH alias that could not be resolved, such as github-work or github.com-work, is no host name.
  return !host?.includes('.') || /(^|\.)github\.com([-_][\w-]+)?$/i.test(host) ? { repository } : { repository, host };
}

/** The host that an SSH alias stands for. `ssh -G` reads its config, and connects to nothing. */
function resolveAlias(host: string): string {
  if (host === 'github.com') return host;
  const options = { env: currentEnv(), encoding: 'utf8', timeout: 5000, windowsHide: true } as const;
  return /^hostname (\S+)/m.exec(spawnSync('ssh', ['-G', host], options).stdout ?? '')?.[1] ?? host;
}

function readRemoteUrl(url = ''): Remote | undefined {
  const [, scheme = 'ssh', ofUrl, host = ofUrl, repository] = REMOTE.exec(url) ?? [];
  return host && repository ? { repository, host: scheme.includes('ssh') ? resolveAlias(host) : host } : undefined;
}

function remotePlace(root: string, name: string): Remote | undefined {
  const written = readRemoteUrl(askGit(root, 'config', `remote.${name}.url`));
  // A name with no host may be a shorthand that git's `insteadOf` expands.
  const place = written?.host?.includes('.')
    ? written
    : (readRemoteUrl(askGit(root, 'remote', 'get-url', name)) ?? written);
  return place && placeAt(place.host, place.repository);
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
  return remotePlace(root, 'origin');
}

/** The repository that `gh` would act on: that of `GH_REPO`, `gh repo set-default`, `upstream` or `origin`. */
export function upstreamPlace(root: string, env: NodeJS.ProcessEnv): Remote | undefined {
  if (env.GH_REPO) return originPlace(root, env);
  const chosen = askGit(root, 'config', '--get-regexp', String.raw`^remote\..*\.gh-resolved$`) ?? '';
  const [, name = 'upstream', repository = 'base'] = /^remote\.(.+)\.gh-resolved (\S+)/.exec(chosen) ?? [];
  const place = remotePlace(root, name) ?? remotePlace(root, 'origin');
  return repository === 'base' ? place : { ...place, repository: repository.split('/').slice(-2).join('/') };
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
  return { repository: assertRepository(place.repository), host: place.host, env, root, cache };
}
