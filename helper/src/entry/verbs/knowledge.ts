import type { Command } from 'commander';

export function addKnowledgeVerbs(_program: Command): void {}
