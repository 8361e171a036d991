const RESERVATION =
  /\b(but|except|however|unless|pending|remains?|not converged)\b|(?<!\b(?:no|none|nothing|zero|0)\b[^.,;]{0,30})\b(open|unresolved)\b/i;

/** Whether an outcome is one of these words. A remark may follow after punctuation, if it takes nothing back. */
export function statesOnly(outcome: string, words: readonly string[]): boolean {
  const [verdict = ''] = outcome.replace(/^[^\p{L}\p{N}]+/u, '').split(/[^\p{L}\p{N} ]/u);
  return words.includes(verdict.trim().toLowerCase()) && !RESERVATION.test(outcome);
}
