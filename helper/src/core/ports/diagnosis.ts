import { Failure, messageOf } from '../failure.ts';

/** A fault stops the-loop from doing its job. A note is worth knowing, and does not. */
export interface Diagnosis {
  status: 'ok' | 'note' | 'fault';
  message: string;
  fix?: string;
}

export const sound = (message: string): Diagnosis => ({ status: 'ok', message });
export const note = (message: string, fix: string): Diagnosis => ({ status: 'note', message, fix });
export const fault = (message: string, fix: string): Diagnosis => ({ status: 'fault', message, fix });

export function orSound(found: Diagnosis[], message: string): Diagnosis[] {
  return found.length > 0 ? found : [sound(message)];
}

/** Runs one examination. If it throws, that is reported as a fault, so that the others still run. */
export function examined(examine: () => Diagnosis[]): Diagnosis[] {
  try {
    return examine();
  } catch (thrown) {
    return [fault(messageOf(thrown), thrown instanceof Failure ? thrown.fix : 'Check the path and its permissions.')];
  }
}

export function judgeVersion(name: string, version: string, least: string, fix: string): Diagnosis {
  return version.localeCompare(least, 'en', { numeric: true }) < 0
    ? fault(`${name} ${version} is older than ${least}.`, fix)
    : sound(`${name} ${version}`);
}
