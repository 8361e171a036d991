import type { ChildProcess } from 'node:child_process';
import { connect, type Server, type Socket } from 'node:net';
import type { Launch } from './sandbox.ts';

// A sandbox with a network of its own reaches nothing outside. To let a port through, a script inside listens on it and
// hands the listening socket out to us. We pass each connection on to the real port.

const SCRIPT = `
const handOut = (port) => new Promise((done) => {
  const server = require('net').createServer().listen(port, '127.0.0.1', () => process.send(port, server));
  process.on('message', (taken) => taken === port && done());
});
Promise.all(process.argv.slice(1).map(Number).map(handOut)).then(() => process.exit());`;

/** The command gets no part of the message channel, which a Node program would take for its own. */
const THEN_THE_COMMAND =
  'NODE_OPTIONS= "$0" -e "$1" $2 && shift 2 && unset NODE_CHANNEL_FD NODE_CHANNEL_SERIALIZATION_MODE && exec "$@" 3>&-';

function passOn(inside: Socket, port: number): void {
  const outside = connect({ port, host: '127.0.0.1', allowHalfOpen: true, noDelay: true });
  inside.allowHalfOpen = true;
  inside.setNoDelay().pipe(outside).pipe(inside);
  inside.on('error', () => outside.destroy()).on('close', () => outside.destroySoon());
  outside.on('error', () => inside.destroy());
}

function attach(child: ChildProcess, ports: readonly number[]): () => void {
  const open: (() => void)[] = [];
  child.on('message', (port: number, server: Server | undefined) => {
    if (!server || !ports.includes(port)) return;
    open.push(() => server.close());
    server.on('connection', (inside) => {
      open.push(() => inside.destroy());
      passOn(inside, port);
    });
    child.send(port, () => {});
  });
  return () => open.forEach((close) => close());
}

/** The same program, which first opens these ports of the machine inside its own network. */
export function relayingPorts(launch: Launch, ports: readonly number[]): Launch {
  if (ports.length === 0) return launch;
  return {
    ...launch,
    argv: ['/bin/sh', '-c', THEN_THE_COMMAND, process.execPath, SCRIPT, ports.join(' '), ...launch.argv],
    attach: (child) => attach(child, ports),
  };
}
