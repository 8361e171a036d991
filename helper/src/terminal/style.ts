import picocolors from 'picocolors';

export interface Style extends ReturnType<typeof picocolors.createColors> {
  /** The terminal's width in columns, or Infinity when it is unknown. */
  width: number;
}

export const PLAIN: Style = { ...picocolors.createColors(false), width: Infinity };

/** Colour only for a person at a terminal who has not declined it. */
export function styleOf(stream: { isTTY?: boolean; columns?: number }, env: NodeJS.ProcessEnv): Style {
  const forced = Boolean(env.FORCE_COLOR) && env.FORCE_COLOR !== '0';
  const coloured = !env.NO_COLOR && (forced || (stream.isTTY && env.TERM !== 'dumb'));
  return { ...picocolors.createColors(Boolean(coloured)), width: stream.columns || Number(env.COLUMNS) || Infinity };
}
