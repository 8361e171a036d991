import { claudeCode } from '../adapters/claude-code/host.ts';
import { wire } from '../core/ports/wiring.ts';

// The part of the hook that asks git what a command changed. It parses no document.
export { afterCommand } from '../features/guard/after-command.ts';

wire({ host: claudeCode });
