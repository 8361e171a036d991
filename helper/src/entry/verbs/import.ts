import type { Command } from 'commander';

export function addImportVerb(_program: Command): void {}
