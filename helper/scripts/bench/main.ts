import { readdirSync } from 'node:fs';
import { availableParallelism, cpus } from 'node:os';
import { join } from 'node:path';
import { compare, peakMegabytes, type Case } from './measure.ts';

const words = process.argv.slice(2);
const all = readdirSync(join(import.meta.dirname, 'cases')).sort();
const files = all.filter((file) => words.length === 0 || words.some((word) => file.includes(word)));

if (files.length === 0) {
  console.error(`No case's name contains ${words.join(' or ')}. Give part of one of: ${all.join(', ')}`);
  process.exit(2);
}

console.log(`Node ${process.version}, ${process.platform}, ${availableParallelism()} cores of ${cpus()[0]?.model}\n`);
console.log('| Case | ms | Against | Wall | CPU | Target | Peak MB | Holds |\n|---|---|---|---|---|---|---|---|');

const remarks: string[] = [];

for (const file of files) {
  const { cases } = (await import(`./cases/${file}`)) as { cases: () => Iterable<Case> };
  for (const one of cases()) {
    const { cost, base } = compare(one);
    const wall = cost.wallMs / base.wallMs;
    const peak = peakMegabytes(one.command);
    const target = one.target + (one.extraMs ?? 0) / base.wallMs;
    const holds = wall <= target && cost.wallMs < (one.milliseconds ?? Infinity) && peak < (one.megabytes ?? Infinity);
    if (!holds) process.exitCode = 1;
    if (one.remark) remarks.push(one.remark());
    const limits = [one.milliseconds && `${one.milliseconds} ms`, one.megabytes && `${one.megabytes} MB`]
      .filter(Boolean)
      .join(', ');
    const cells = [
      one.title,
      cost.wallMs.toFixed(1),
      `${one.baseline.name}, ${base.wallMs.toFixed(1)} ms`,
      wall.toFixed(2),
      (cost.cpuMs / base.cpuMs).toFixed(2),
      Number.isFinite(one.target) ? Number(target.toFixed(2)) : limits,
      one.baseline.command.argv[0] === process.execPath
        ? `${peak.toFixed(0)} / ${peakMegabytes(one.baseline.command).toFixed(0)}`
        : peak.toFixed(0),
      holds ? 'yes' : '**no**',
    ];
    console.log(`| ${cells.join(' | ')} |`);
  }
}

for (const remark of remarks) console.log(`\n${remark}`);
