import { join } from 'node:path';
import { misuse } from '../../core/failure.ts';
import { port } from '../ports.ts';
import { readText } from './disk.ts';

/** The bundles run from `helper/dist`. */
export const PLUGIN_ROOT = join(import.meta.dirname, '..', '..');

export function readTemplate(name: string): string | undefined {
  return readText(join(PLUGIN_ROOT, 'templates', name));
}

export function requireTemplate(name: string): string {
  const template = readTemplate(name);
  if (template === undefined) throw misuse(`The plugin has no template for ${name}.`, 'Install the plugin again.');
  return template;
}

export function unattendedRules(): string | undefined {
  return readText(join(PLUGIN_ROOT, 'skills', 'the-loop', 'unattended.md'))?.trim();
}

export function readGuidance(step: string | undefined): string | undefined {
  const text = step && readText(join(PLUGIN_ROOT, 'skills', 'the-loop', 'reference', `${step}.md`))?.trim();
  return text && port('host').respell(text);
}

export function readReviewerQuestions(node: string): string | undefined {
  return readText(join(PLUGIN_ROOT, 'skills', 'the-loop', 'reviewers', `${node}.md`))?.trim();
}
