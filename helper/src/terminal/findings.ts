import type { Finding } from '../core/documents/finding.ts';
import { RECORD } from '../core/process/layout.ts';
import type { Style } from './style.ts';
import { printable } from './wrap.ts';

export function findingText({ file, line, severity, remedy, message, fix, code }: Finding, style: Style): string {
  const label = severity === 'warning' ? style.yellow('warning') : remedy ? style.cyan('to do') : style.red('error');
  // What is to be done in no file is placed at the record, which nobody should edit.
  const place = remedy && file.endsWith(`/${RECORD}`) ? '' : `${printable(file)}:${line}: `;
  return `${place}${label}: ${printable(message)} ${style.dim(`[${code}]`)}\n    ${printable(fix)}`;
}
