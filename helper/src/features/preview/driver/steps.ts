import { setTimeout as sleep } from 'node:timers/promises';
import { closest } from 'fastest-levenshtein';
import type { Locator, Page } from 'playwright-core';
import type { Step } from '../plan.ts';

export const STEP_MS = 5000;
const CONTROLS = ['button', 'link', 'checkbox', 'radio', 'switch', 'tab', 'menuitem', 'option'] as const;
const FIELDS = ['textbox', 'searchbox', 'spinbutton', 'combobox'] as const;

/** No word is cut, since half a secret would get past the redaction. */
const firstWords = (text: string): string => text.trim().split(/\s+/).slice(0, 10).join(' ');

/** What a target may mean, the closest reading first. */
function readingsOf(page: Page, { kind, target: name, value }: Step): Locator[] {
  if (/^(css|role|text)=/.test(name)) return [page.locator(name)];
  const byRole = (roles: typeof CONTROLS | typeof FIELDS, exact: boolean): Locator =>
    roles.map((role) => page.getByRole(role, { name, exact })).reduce((all, each) => all.or(each));
  return [true, false].flatMap((exact) => {
    const fields = [byRole(FIELDS, exact), page.getByLabel(name, { exact }), page.getByPlaceholder(name, { exact })];
    if (kind === 'wait') return page.getByText(name, { exact });
    return value === undefined ? [byRole(CONTROLS, exact), ...fields, page.getByText(name, { exact })] : fields;
  });
}

async function describeMissing(page: Page, { target }: Step): Promise<string> {
  const tree = await page.locator('body').ariaSnapshot();
  const names = [...tree.matchAll(/^\s*- \S+ "(.+?)"|^\s*- \w+: (.+)/gm)].map(([, name, text]) => name ?? text ?? '');
  const nearest = names.length > 0 ? ` The nearest is "${firstWords(closest(target, names))}".` : '';
  return `"${target}" was not on the page within ${STEP_MS / 1000} s.${nearest}`;
}

async function findTarget(page: Page, step: Step): Promise<Locator> {
  for (const deadline = Date.now() + STEP_MS; Date.now() < deadline; await sleep(100))
    for (const reading of readingsOf(page, step).map((each) => each.filter({ visible: true }))) {
      // A page that is being replaced has nothing to count.
      const found = await reading.count().catch(() => 0);
      if (found === 1 || (found > 1 && step.kind === 'wait')) return reading;
      if (found === 0) continue;
      const around = await Promise.all((await reading.all()).slice(0, 3).map((each) => each.locator('..').innerText()));
      const quoted = around.map((text) => `"${firstWords(text)}"`).join(', ');
      throw new Error(
        `"${step.target}" fits ${found} things, in ${quoted}. Give more of its name, or a selector such as css=li:has-text("…") button.`,
      );
    }
  throw new Error(await describeMissing(page, step));
}

export async function takeStep(page: Page, step: Step): Promise<unknown> {
  const { kind, target, value = '' } = step;
  if (kind === 'open') return page.goto(target, { timeout: 30_000 });
  if (kind === 'press') return page.keyboard.press(target);
  const found = await findTarget(page, step);
  if (kind === 'fill') return found.fill(value);
  if (kind === 'select') return found.selectOption(value);
  return kind === 'wait' ? undefined : found[kind]();
}
