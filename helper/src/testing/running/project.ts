import { Failure } from '../../core/failure.ts';
import type { Service } from '../../core/process/config.ts';
import type { Confinement } from '../../repo/sandbox/confinement.ts';

/** A checkout, and all that a run of one of its commands needs. */
export interface Project {
  root: string;
  env: NodeJS.ProcessEnv;
  /** The limit for one command. */
  seconds: number;
  services: Service[];
  prepare?: string;
  /** The canary is run at the first call. */
  confinement: () => Promise<Confinement>;
  say: (line: string) => void;
}

/** A run could not be made, through no fault of the code or its tests. The message is a clause, with no full stop. */
export class CannotRun extends Failure {
  /** What the failing command printed, if one ran. */
  readonly log: string;

  constructor(message: string, fix: string, log = '') {
    super(message, fix, 2);
    this.log = log;
  }
}

/** Gives the reason, in place of throwing it, where `work` could not make its runs. */
export function orCannotRun<Result>(work: Promise<Result>): Promise<Result | CannotRun> {
  return work.catch((thrown: unknown) => {
    if (thrown instanceof CannotRun) return thrown;
    throw thrown;
  });
}
