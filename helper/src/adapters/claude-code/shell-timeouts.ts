/** The longest delay that a timer takes. */
const LONGEST_MS = 2 ** 31 - 1;

/**
 * The shell timeouts for an unattended session. Claude Code moves a slow command to the background, and stops it there
 * after ten minutes or soon after the turn. So any session may ask to wait as long as the run lasts, and one that runs
 * the proof does so by default, since `prove` has its own limit for each command. In other steps the short defaults
 * stay, so that a forgotten server cannot use up the run.
 */
export function shellTimeoutEnv(maxMinutes: number, isProving: boolean): NodeJS.ProcessEnv {
  const ms = String(Math.min(Math.ceil(Math.max(maxMinutes, 10) * 60_000), LONGEST_MS));
  const unasked = {
    BASH_DEFAULT_TIMEOUT_MS: ms,
    BASH_DEFAULT_BACKGROUND_TIMEOUT_MS: ms,
    CLAUDE_CODE_PRINT_BG_WAIT_CEILING_MS: ms,
  };
  return { BASH_MAX_TIMEOUT_MS: ms, ...(isProving && unasked) };
}
