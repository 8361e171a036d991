import Module from 'node:module';
import { before, messageOf, type Context } from './hook.ts';

/** tape's tests are read from its TAP. A file that does not load prints none, so that alone is reported here. */
export function hookTape({ report, seal }: Context): void {
  seal();
  let hasBegun = false;
  let loading: string | undefined;
  const stop = before(process.stdout, 'write', (_self, text: unknown) => {
    hasBegun ||= String(text).startsWith('TAP version');
    if (hasBegun) stop();
  });
  before(Module, '_load', (_self, request: string, parent?: { filename?: string }) => {
    if (/[\\/]tape[\\/]bin[\\/]/.test(parent?.filename ?? '') && /^(?:\/|\w:)/.test(request)) loading = request;
  });
  process.on('uncaughtExceptionMonitor', (thrown) => {
    if (!hasBegun) report({ name: loading ?? 'tape', file: loading, result: 'error', message: messageOf(thrown) });
  });
}
