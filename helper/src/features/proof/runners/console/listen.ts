import { cargo } from './cargo.ts';
import { go } from './go.ts';
import { followLines, splitPrefix } from './lines.ts';
import { nodeSpec } from './node-spec.ts';
import { detached, type Heard, type Reader } from './reader.ts';
import { tap } from './tap.ts';
import { totals } from './totals.ts';
import { unittest } from './unittest.ts';

const FORMATS = [tap, nodeSpec, go, cargo, unittest, totals];
const MOST_PREFIXES = 1000;

export interface Listener {
  add: (chunk: Buffer, stream: 'stdout' | 'stderr') => void;
  end: () => Heard[];
}

/** Reads test results from a command's output as it comes. Packages that print in turns each get readers of their own. */
export function listen(): Listener {
  const cue = new RegExp([...new Set(FORMATS.map((format) => format.cue.source))].join('|'));
  const readers = new Map<string, Reader[]>();
  const take = (line: string): number => {
    const [found, text] = splitPrefix(line);
    const prefix = readers.has(found) || readers.size < MOST_PREFIXES ? found : '';
    let own = readers.get(prefix);
    if (!own) readers.set(detached(prefix), (own = FORMATS.map(({ start }) => start())));
    let wanted = 0;
    for (const reader of own) wanted = Math.max(wanted, reader.line(text));
    // Other packages' lines may come between.
    return prefix ? wanted * 20 : wanted;
  };
  const streams = { stdout: followLines(cue, take), stderr: followLines(cue, take) };
  return {
    add: (chunk, stream) => streams[stream](chunk),
    end() {
      for (const add of Object.values(streams)) add(Buffer.from('\n'));
      return [...readers.values()].flat().flatMap((reader) => reader.end());
    },
  };
}
