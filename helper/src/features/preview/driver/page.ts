import { writeFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Browser, BrowserContext, Page, Request } from 'playwright-core';
import type { PlanEntry } from '../plan.ts';
import type { Take } from './job.ts';
import { STEP_MS, takeStep } from './steps.ts';

const VIEWPORTS: Record<string, string> = { desktop: '1024x640', phone: '390x844' };
const TALLEST = 4000;
const QUIET_MS = 150;

/** These run in the page. */
const TEXT = "document.body?.innerText ?? ''";
const HIDDEN_TEXT = `(function below(root) {
  return [...root.querySelectorAll('*')].flatMap((each) =>
    each.shadowRoot ? [...[...each.shadowRoot.childNodes].map((node) => (node.checkVisibility?.() === false ? '' : (node.innerText ?? node.textContent))), ...below(each.shadowRoot)]
    : each.matches('input:not([type=password], [type=hidden]), textarea') ? each.value : []);
})(document).join('\\n')`;
const SHOWS_SOMETHING = `Boolean(document.body?.innerText.trim()) || [...document.querySelectorAll('body *')].some((each) =>
  (each.shadowRoot || each.matches('img, svg, canvas, video, iframe, input, textarea, select, button')) && each.checkVisibility())`;

async function openContext(browser: Browser, entry: PlanEntry, url: string, now: number): Promise<BrowserContext> {
  const { viewport = 'desktop', theme = 'light', storage = {}, cookies = {} } = entry;
  const [width = 0, height = 0] = (VIEWPORTS[viewport] ?? viewport).split('x').map(Number);
  const localStorage = Object.entries(storage).map(([name, value]) => ({
    name,
    value: typeof value === 'string' ? value : JSON.stringify(value),
  }));
  const context = await browser.newContext({
    baseURL: url,
    viewport: { width, height },
    colorScheme: theme,
    reducedMotion: 'reduce',
    locale: 'en-US',
    timezoneId: 'UTC',
    storageState: localStorage.length > 0 ? { cookies: [], origins: [{ origin: url, localStorage }] } : undefined,
  });
  context.setDefaultTimeout(STEP_MS);
  await context.addCookies(Object.entries(cookies).map(([name, value]) => ({ name, value: `${value}`, url })));
  await context.clock.setSystemTime(now);
  return context;
}

interface Watch {
  errors: Set<string>;
  /** Waits until the page has asked for nothing for a moment. */
  settle: (mostMs: number) => Promise<void>;
}

function watch(page: Page, url: string): Watch {
  const [errors, open] = [new Set<string>(), new Set<Request>()];
  let lastHeard = 0;
  const onEnd = (request: Request): void => {
    if (open.delete(request)) lastHeard = Date.now();
  };
  page.on('request', (request) => request.resourceType() !== 'eventsource' && open.add(request));
  page.on('requestfinished', onEnd).on('requestfailed', onEnd);
  page.on('dialog', (dialog) => void dialog.accept().catch(() => {}));
  page.on('pageerror', ({ message }) => errors.add(`The page throws: ${message.split('\n')[0]?.replaceAll(url, '')}`));
  page.on('response', (response) => {
    if (response.status() >= 500) errors.add(`${new URL(response.url()).pathname} answers ${response.status()}.`);
  });
  async function settle(mostMs: number): Promise<void> {
    lastHeard = Date.now();
    const deadline = lastHeard + mostMs;
    while (Date.now() < deadline && (open.size > 0 || Date.now() - lastHeard < QUIET_MS)) await sleep(25);
    // A request that stays open is a stream, and is not waited for again.
    open.clear();
  }
  return { errors, settle };
}

/** Takes pictures until two in a row are the same. */
async function stillPicture(page: Page, fullPage: boolean): Promise<Buffer> {
  const clip = { x: 0, y: 0, width: TALLEST, height: TALLEST };
  const shoot = (): Promise<Buffer> => page.screenshot({ animations: 'disabled', fullPage, clip, timeout: 15_000 });
  let last = await shoot();
  for (let tries = 0; tries < 6; tries++) {
    const next = await shoot();
    if (next.equals(last)) break;
    last = next;
  }
  return last;
}

export async function takePage(
  browser: Browser,
  entry: PlanEntry,
  stem: string,
  url: string,
  now: number,
  isRetry = false,
): Promise<Take> {
  const { open = '/', line, steps } = entry;
  const page = await (await openContext(browser, entry, url, now)).newPage();
  const { errors, settle } = watch(page, url);
  const take: Take = { text: '', allText: '', frames: [], errors: [] };
  const shows = (): Promise<boolean> => page.waitForFunction(SHOWS_SOMETHING).then(Boolean, () => false);
  const note = async (path: string, isLast: boolean): Promise<string> => {
    writeFileSync(path, await stillPicture(page, isLast));
    take.text = await page.evaluate<string>(TEXT);
    for (const frame of page.frames())
      take.allText += await frame.evaluate<string>(`(${TEXT}) + '\\n' + ${HIDDEN_TEXT} + '\\n'`).catch(() => '');
    return path;
  };
  let at = line;
  try {
    const status = (await page.goto(open, { timeout: 60_000 }))?.status() ?? 200;
    await settle(15_000);
    // A development server may fail its first page, while it prepares the packages.
    if (errors.size > 0 && !isRetry)
      return await page
        .context()
        .close()
        .then(() => takePage(browser, entry, stem, url, now, true));
    if (status >= 400 && status < 500 && status !== entry.status)
      errors.add(`${open} answers ${status}. If it should, add "status: ${status}".`);
    if (!(await shows())) throw new Error('the page stays blank.');
    await settle(STEP_MS);
    for (const step of steps) {
      take.frames.push(await note(`${stem}-${take.frames.length}.png`, false));
      at = step.line;
      await takeStep(page, step);
      await settle(STEP_MS);
    }
    if (!(await shows())) throw new Error('the page went blank.');
    if (steps.length > 0) take.frames.push(await note(`${stem}-${take.frames.length}.png`, false));
  } catch (thrown) {
    errors.add(`${at ? `line ${at}: ` : ''}${(thrown as Error).message.split('\n')[0]?.replaceAll(url, '')}`);
    take.isCutShort = true;
  }
  take.image = await note(`${stem}.png`, true).catch(() => undefined);
  await page.context().close();
  return { ...take, errors: [...errors].slice(-10), isCutShort: take.isCutShort ?? !take.image };
}
