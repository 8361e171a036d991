import type { Call } from '../../repo/store/locate.ts';
import { landedAmong, readSealedItems } from '../../repo/store/sealed-items.ts';
import { openWorkspace } from '../../repo/store/workspace.ts';
import { listPromises, readSources } from '../proof/index.ts';
import { makeJudge, type DriftCriterion } from './judge.ts';
import { runTests, type RunTestsOptions } from './run-tests.ts';

export interface Drift {
  ok: boolean;
  criteria: DriftCriterion[];
}

/** Runs the tests once, and says of each landed criterion whether they still show it. It writes nothing. */
export async function drift(call: Call, options: RunTestsOptions = {}): Promise<Drift> {
  const workspace = openWorkspace(call.cwd, call.specDir);
  const all = readSealedItems(workspace);
  const items = landedAmong(workspace, all);
  const promises = listPromises(workspace, items, all);
  const links = promises.flatMap(({ tests, superseded }) => (superseded ? [] : tests));
  const run =
    links.length > 0
      ? await runTests(call, workspace, { items, links }, options)
      : { commands: [], results: [], failed: [] };
  const criteria = promises.map(makeJudge(run, readSources(workspace, run.results)));
  return { ok: criteria.every(({ state }) => state !== 'failing' && state !== 'gone'), criteria };
}
