import type { Command } from 'commander';

export function addInitVerb(_program: Command): void {}
