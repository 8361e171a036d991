export interface Place {
  /** Relative to the repository's root, with forward slashes. */
  file: string;
  /** From 1. */
  line: number;
}

/** Who resolves a finding, and how. The coordinator turns it into an action. */
export type Remedy = 'repair' | 'edit' | 'run' | 'ask' | 'wait' | 'advance';

export interface Finding extends Place {
  code: string;
  severity: 'error' | 'warning';
  message: string;
  fix: string;
  /** Absent means `repair`. */
  remedy?: Remedy;
  /** What resolves a finding whose remedy is `run`. */
  command?: string;
}

export function error(code: string, { file, line }: Place, message: string, fix: string): Finding {
  return { code, severity: 'error', file, line, message, fix };
}

export function warning(code: string, at: Place, message: string, fix: string): Finding {
  return { ...error(code, at, message, fix), severity: 'warning' };
}

/** An error that is no fault: the work has only not got there yet. */
export function todo(remedy: Remedy, code: string, at: Place, message: string, fix: string): Finding {
  return { ...error(code, at, message, fix), remedy };
}

/** Work that one command does. */
export function toRun(command: string, code: string, at: Place, message: string, fix = `Run: ${command}`): Finding {
  return { ...todo('run', code, at, message, fix), command };
}

export function errorsIn(findings: readonly Finding[]): Finding[] {
  return findings.filter(({ severity }) => severity === 'error');
}

/** Whether the finding says that a document is not there, or is still its template. */
export function saysUnwritten({ code }: Finding): boolean {
  return code === 'document-missing' || code === 'document-unwritten';
}
