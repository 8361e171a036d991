import { FOLDER } from '../../demo/example.ts';
import { cli, itemAt, multiplied, openSpecWith } from '../items.ts';
import type { Case } from '../measure.ts';

const CHECK = 'check --all --recompute --fail-on block';

export function* cases(): Generator<Case> {
  const baseline = { name: 'openspec validate --all', command: openSpecWith(1000)('validate --all', /1000 passed/) };
  const landed = itemAt('complete');
  landed.ok('land');
  const history = itemAt('implementation');
  for (const name of ['record.jsonl', 'ticket.md']) history.remove(`${FOLDER}/${name}`);
  history.remove('.the-loop');
  const kinds = { landed, 'agreed and open': itemAt('implementation'), 'with no record': history };
  for (const [kind, repo] of Object.entries(kinds)) {
    const command = cli(multiplied(repo, 1000), CHECK, /split-a-bill-999/);
    yield {
      title: `\`check --all\`, 1,000 items ${kind}`,
      command,
      baseline,
      target: 1 / 3,
      megabytes: 300,
      rounds: 5,
    };
  }
}
