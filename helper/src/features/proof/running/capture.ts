const HEAD = 1024 * 1024;
const TAIL = 3 * 1024 * 1024;

export interface Capture {
  add: (chunk: Buffer) => void;
  size: () => number;
  text: () => string;
}

/** Keeps the head and the tail of a stream, so that memory does not grow with what a command prints. */
export function startCapture(): Capture {
  const head = Buffer.alloc(HEAD);
  const tail: Buffer[] = [];
  let [size, held] = [0, 0];
  return {
    size: () => size,
    add(chunk) {
      const taken = size < HEAD ? chunk.copy(head, size) : 0;
      size += chunk.length;
      held += chunk.length - taken;
      if (taken < chunk.length) tail.push(chunk.subarray(taken));
      while (tail[0] && held - tail[0].length >= TAIL) held -= tail.shift()?.length ?? 0;
    },
    text() {
      const [first, last] = [head.subarray(0, size), Buffer.concat(tail)];
      if (first.length + last.length === size) return Buffer.concat([first, last]).toString();
      // Only whole lines stay: half a secret would get past redaction.
      const start = first.subarray(0, first.lastIndexOf('\n') + 1);
      const end = last.subarray(last.indexOf('\n') + 1 || last.length);
      const note = `[${size - start.length - end.length} bytes left out: this log keeps the head and the tail]`;
      return `${start.toString()}${note}\n${end.toString()}`;
    },
  };
}
