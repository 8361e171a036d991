import { spawnSync } from 'node:child_process';
import { listCredentials } from './credentials.ts';
import type { Policy, Sandbox } from './sandbox.ts';

/** macOS has no private loopback, so each port that listens already is shut by its number. */
function listListeningPorts(): number[] {
  const table = spawnSync('/usr/sbin/netstat', ['-an', '-p', 'tcp'], { env: {}, encoding: 'utf8' }).stdout ?? '';
  return [...new Set([...table.matchAll(/\.(\d+) +\S+ +LISTEN/g)].map(([, port]) => Number(port)))];
}

/**
 * The flags of sandbox-exec. The last rule that matches wins. A path is given as a parameter and never in the profile's
 * text, so none can change its meaning.
 */
export function profileFlags({ writable, temp, ports }: Policy, hidden: string[], listening: number[]): string[] {
  const own = [...writable, temp];
  const paths = [...own, ...hidden];
  const below = (path: string): string => `(subpath (param "PATH${paths.indexOf(path)}"))`;
  const rules = [
    '(version 1)',
    '(allow default)',
    '(deny file-write* network-outbound signal)',
    '(allow signal (target same-sandbox))',
    // Apple's compilers keep their caches here, whatever TMPDIR says.
    '(allow file-write* (subpath "/dev") (regex #"^/private/var/folders/[^/]+/[^/]+/(C/|T/xcrun_db)"))',
    '(allow network-outbound (remote ip "localhost:*"))',
    ...own.map((path) => `(allow file-write* network-outbound ${below(path)})`),
    ...hidden.map((path) => `(deny file-read* ${below(path)})`),
    ...listening
      .filter((port) => !ports.includes(port))
      .map((port) => `(deny network-outbound (remote ip "localhost:${port}"))`),
  ];
  return [...paths.flatMap((path, at) => ['-D', `PATH${at}=${path}`]), '-p', rules.join('\n')];
}

export const sandboxExec: Sandbox = {
  name: 'sandbox-exec',
  hasLayers: false,
  confine({ argv, cwd, env }, policy) {
    const java = `-Djava.net.preferIPv4Stack=true "-Djava.io.tmpdir=${policy.temp}" ${env.JAVA_TOOL_OPTIONS ?? ''}`;
    return {
      argv: ['/usr/bin/sandbox-exec', ...profileFlags(policy, listCredentials(env), listListeningPorts()), ...argv],
      cwd,
      env: { ...env, TMPDIR: policy.temp, JAVA_TOOL_OPTIONS: java.trim() },
    };
  },
};
