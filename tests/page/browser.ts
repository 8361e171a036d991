import assert from 'node:assert/strict';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { after } from 'node:test';
import { pathToFileURL } from 'node:url';
import axe from 'axe-core';
import { chromium } from 'playwright-core';
import { cleanEnv } from '../support/index.ts';

let launched;
after(async () => (await launched)?.close());

function launch() {
  const paths = (process.env.PATH ?? '').split(delimiter).map((folder) => join(folder, 'chromium'));
  const args = ['--host-resolver-rules=MAP * ~NOTFOUND'];
  return chromium.launch({ executablePath: paths.find(existsSync), env: cleanEnv(), args });
}

/**
 * Opens `file` offline and waits for its diagrams. The test fails if the page logs an error, or asks for anything but
 * itself and the copy of Mermaid beside it. A test that expects such faults passes its own `faults` list.
 */
export async function open(t, file, { faults: expected, ...options } = {}) {
  const page = await (await (launched ??= launch())).newPage({ offline: true, ...options });
  const faults = expected ?? [];
  page.setDefaultTimeout(30_000);
  page.on('request', (request) => {
    if (!/^file:.*(\.html|\/mermaid-\w+\.css)$/.test(request.url())) faults.push(request.url());
  });
  page.on('console', (message) => message.type() === 'error' && faults.push(message.text()));
  page.on('pageerror', ({ message }) => faults.push(message));
  t.after(async () => {
    await page.close();
    if (!expected) assert.deepEqual(faults, []);
  });
  await page.goto(pathToFileURL(file).href);
  if (options.javaScriptEnabled !== false)
    await page.locator('.diagram:not([data-state])').first().waitFor({ state: 'detached' });
  return page;
}

/** Whatever axe finds on the tab that is shown, however slight. */
export async function axeFindings(page) {
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate(`axe.run({ preload: false, resultTypes: ['violations'] })`);
  return violations.map(({ id, nodes }) => `${id}: ${nodes[0].html} ${nodes[0].failureSummary}`);
}

/** Runs `page` in `repo`, and opens what it writes. */
export function visit(t, repo, { args = [], ...options } = {}) {
  return open(t, repo.json('page', ...args).file, options);
}
