import { join } from 'node:path';
import { scratchFolder } from '../../helper/scripts/demo/scratch.ts';

export const PLUGIN = join(import.meta.dirname, '..', '..');

/** For what is built once and then reused. `npm test` names one folder for all its processes; a file run alone has its own. */
export const SHARED = process.env.THE_LOOP_TEST_SHARED ?? scratchFolder('shared');
