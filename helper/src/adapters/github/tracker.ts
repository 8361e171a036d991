import type { IssueFacts, Project, PullRequestFacts, Tracker } from '../../core/ports/tracker.ts';
import type { Linked } from '../../core/process/record/record.ts';
import { call, isSameLogin, markerOf, openIssue, openPull, type Issue, type Pull } from './api.ts';
import { armedIssues, wokenBy } from './armed.ts';
import { makeAuthorityCheck } from './authority.ts';
import { connect, originPlace, readReference, upstreamPlace } from './connect.ts';
import { createLabels } from './labels.ts';
import { closeTicket, isBestUnpushed, mergePull } from './merge.ts';
import { handedOffIssues } from './post-handoff.ts';
import { getPull, pullFact, readPullState, retarget } from './pull-state.ts';
import { readReadiness } from './readiness.ts';
import type { Connection } from './request.ts';

function linkTo({ repository, host }: Connection, { number, html_url: url }: Issue): Linked {
  return { type: 'linked', repository, host, number, url };
}

function issueFacts(github: Connection, issue: Issue): IssueFacts {
  return {
    link: linkTo(github, issue),
    title: issue.title,
    isOpen: issue.state === 'open',
    isBug: issue.labels.some(({ name }) => name.toLowerCase() === 'bug'),
    isPullRequest: Boolean(issue.pull_request),
    describe: async (config) => ({
      by: issue.user?.login ?? 'ghost',
      authorized: await makeAuthorityCheck(github, config)(issue.user).catch(() => false),
      url: issue.html_url,
      untrustedText: `${issue.title}\n\n${issue.body ?? ''}`.trim(),
    }),
  };
}

function pullRequestFacts(repository: string, pull: Pull): PullRequestFacts {
  return {
    ...pullFact(repository, pull, false),
    branch: pull.head.ref,
    commit: pull.head.sha,
    baseBranch: pull.base.ref,
  };
}

function githubProject(github: Connection): Project {
  return {
    repository: github.repository,
    readIssue: async (number) => issueFacts(github, await call<Issue>(github, 'GET', `/issues/${number}`)),
    openIssue: async (title, body, key) => linkTo(github, await openIssue(github, title, body, markerOf(key))),
    closeIssue: (link, pulls) => closeTicket(github, link, pulls),
    readPullRequest: async (pull) => pullRequestFacts(pull.repository, await getPull(github, pull)),
    openPullRequest: async (pull) => pullRequestFacts(github.repository, await openPull(github, pull)),
    retarget: (pull, base) => retarget(github, pull, base),
    readReadiness: (number, commit, base) => readReadiness(github, number, commit, base),
    isQueued: async (number) => (await readPullState(github, number))?.isQueued ?? false,
    isBestUnpushed: async (pull) => isBestUnpushed(github, await getPull(github, pull)),
    merge: (pull, commit, squashAs) => mergePull(github, pull, commit, squashAs),
    listHandedOff: () => handedOffIssues(github),
    listArmed(config, event) {
      const isAuthorized = makeAuthorityCheck(github, config, { mustKnow: true });
      return event ? wokenBy(github, isAuthorized, event) : armedIssues(github, isAuthorized);
    },
    createLabels: (graph) => createLabels(github, graph),
    findHandoff: async (number, config) => (await import('./find-handoff.ts')).findHandoff(github, number, config),
    postHandoff: async (plan, to, checkout) =>
      (await import('./post-handoff.ts')).sendToGitHub({ github, plan, to, checkout }),
  };
}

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
