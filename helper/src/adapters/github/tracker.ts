import type { Tracker } from '../../core/ports/tracker.ts';
import { isSameLogin } from './api.ts';
import { connect, originPlace, readReference, upstreamPlace } from './connect.ts';
import { githubProject } from './project.ts';

export const github: Tracker = {
  id: 'github',
  parseReference: readReference,
  findOrigin: originPlace,
  findUpstream: upstreamPlace,
  serves: ({ host = 'github' }) => host.includes('github'),
  isNamedBy: (env) => Boolean(env.GH_REPO),
  isPullRequestJob: (env) => Boolean(env.GITHUB_BASE_REF) || env.GITHUB_EVENT_NAME === 'pull_request_review',
  isSameAccount: isSameLogin,
  connect(root, env, { repository, host } = {}) {
    const remote = repository ? { repository, host } : undefined;
    return githubProject(root === undefined ? { repository: repository ?? '', host, env } : connect(root, env, remote));
  },
  openTicket: async (...given) => (await import('./ticket.ts')).githubTicket(...given),
  openVerifier: async (...given) => (await import('./verify.ts')).openVerifier(...given),
};
