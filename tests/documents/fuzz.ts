// `npm run fuzz [SEED] [WORD]`: spoils each sample at random, then pumps each piece into it, and names what crashes or is slow.
import { PARSERS, PIECES, randomFrom, spoiled, survives } from './parsers.ts';

const [seed = '1', word = ''] = process.argv.slice(2);
const [SPOILED, PLACES, PUMPED, SLOW_MS] = [2000, 4, 200_000, 2000];
const random = randomFrom(Number(seed));
let [tried, found] = [0, 0];

async function timed(parse, text) {
  const started = performance.now();
  const crash = await survives(parse, text).catch((error) => error);
  return { crash, ms: performance.now() - started };
}

/** Slow input is found only if a quarter of it takes under an eighth of the time, since a busy machine slows both. */
async function attempt(name, parse, text, what, quarter = '') {
  const { crash, ms } = await timed(parse, text);
  tried++;
  if (!crash && (ms < SLOW_MS || ms < 8 * (await timed(parse, quarter)).ms)) return false;
  found++;
  console.log(`${name}: ${crash ? crash.cause.stack.split('\n', 2).join('') : `${ms.toFixed(0)} ms`}, on ${what}`);
  return true;
}

for (const [name, [samples, parse]] of Object.entries(PARSERS).filter(([key]) => key.includes(word))) {
  for (let n = 0; n < SPOILED; n++) {
    const text = spoiled(samples[n % samples.length], random);
    if (await attempt(name, parse, text, JSON.stringify(text))) break;
  }
  for (const piece of PIECES) {
    for (let n = 0; n < PLACES; n++) {
      const sample = samples[random(samples.length)];
      const at = random(sample.length);
      const pumped = (size) => sample.slice(0, at) + piece.repeat(size / piece.length) + sample.slice(at);
      if (
        await attempt(
          name,
          parse,
          pumped(PUMPED),
          JSON.stringify([sample.slice(0, at).slice(-25), piece, sample.slice(at, at + 15)]),
          pumped(PUMPED / 4),
        )
      )
        break;
    }
  }
}
console.log(`${tried} inputs, ${found} found.`);
process.exitCode = found > 0 ? 1 : 0;
