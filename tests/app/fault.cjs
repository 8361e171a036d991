// Preloaded into the helper. At its Nth change to the disk it kills the process in the middle of that change,
// or from then on has the disk be full or read-only. With no N it only counts.
const fs = require('node:fs');

const [kind, at = 'Infinity'] = process.env.FAULT.split(' ');
const real = { ...fs };
const DATA = ['writeSync', 'writeFileSync', 'appendFileSync'];
const OTHERS = ['mkdirSync', 'renameSync', 'rmSync', 'unlinkSync', 'fsyncSync', 'chmodSync'];
let [changes, isInside] = [0, false];

for (const name of kind === 'ENOSPC' ? DATA : [...DATA, ...OTHERS]) {
  fs[name] = (target, data, ...rest) => {
    if (isInside || target === 1 || target === 2) return real[name](target, data, ...rest);
    isInside = true;
    try {
      if (++changes < Number(at)) return real[name](target, data, ...rest);
      if (DATA.includes(name) && changes === Number(at) && kind !== 'EROFS')
        real[name](target, data.slice(0, data.length / 2));
      if (kind === 'kill') process.kill(process.pid, 'SIGKILL');
      throw Object.assign(new Error(`${kind}: the disk refuses ${name} '${target}'`), { code: kind });
    } finally {
      isInside = false;
    }
  };
}
if (at === 'Infinity') process.on('exit', () => real.writeSync(2, `changes: ${changes}\n`));
