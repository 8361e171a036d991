/** A problem that the user can act on. Anything else that is thrown is a defect of the helper. */
export class Failure extends Error {
  readonly fix: string;
  readonly exitCode: 1 | 2;

  constructor(message: string, fix: string, exitCode: 1 | 2) {
    super(message);
    this.fix = fix;
    this.exitCode = exitCode;
  }
}

/** The request makes sense, and the answer is no. */
export function refusal(message: string, fix: string): Failure {
  return new Failure(message, fix, 1);
}

/** The request is malformed, or cannot run here. */
export function misuse(message: string, fix: string): Failure {
  return new Failure(message, fix, 2);
}

export function messageOf(thrown: unknown): string {
  return thrown instanceof Error ? thrown.message : String(thrown);
}

export function explain(thrown: unknown): string {
  return thrown instanceof Failure ? `${thrown.message}\nNext: ${thrown.fix}` : messageOf(thrown);
}
