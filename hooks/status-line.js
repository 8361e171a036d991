// A Claude Code mod that keeps the active item's place in view. It only displays, and nothing depends on it.

async function refresh($) {
  try {
    const { stdout } = await $.process.run(['node', `${$.plugin.root}/helper/dist/cli.cjs`, 'status', '--line']);
    $.ui.status(stdout.trim() || undefined);
  } catch {
    // A line that cannot be had is left as it was.
  }
}

export function register(on) {
  on('session.start', async ($, event, next) => {
    await refresh($);
    return next(event);
  });
  on('turn.complete', async ($, event, next) => {
    await refresh($);
    return next(event);
  });
}
