// Preloaded into the helper. Each rename whose target matches fails with this code, so many times, before it works.
const fs = require('node:fs');

const [code, times, pattern = ''] = process.env.FAULT.split(' ');
const { renameSync } = fs;
let failures = 0;

fs.renameSync = (from, to) => {
  if (new RegExp(pattern).test(to) && failures++ < Number(times))
    throw Object.assign(new Error(`${code}: rename '${String(from)}' -> '${String(to)}'`), { code });
  failures = 0;
  renameSync(from, to);
};
