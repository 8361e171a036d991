// Import this in a test that calls the helper's source directly. It wires the ports, as an entry point does,
// and gives the git processes that the source starts an allow-listed environment with a fresh home.
import { cleanEnv, scratchFolder } from '../../helper/scripts/demo/scratch.ts';
import { wireAll } from '../../helper/src/app/wiring.ts';
import { enterInvocation } from '../../helper/src/repo/processes/invocation.ts';

wireAll();
enterInvocation({ cwd: scratchFolder('cwd'), env: cleanEnv() });
