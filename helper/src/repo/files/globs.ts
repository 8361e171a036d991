import picomatch from 'picomatch';

/** A glob may be typed with `./` or Windows' backslashes. One that names a folder means all that is in it, and `!glob` leaves files out. */
export function makeMatcher(globs: readonly string[]): (path: string) => boolean {
  const spell = (glob: string): string[] => {
    const path = glob.replaceAll('\\', '/').replace(/^!?(?:\.?\/)?|\/$/g, '');
    return path === '' || path === '.' ? ['**'] : path.endsWith('*') ? [path] : [path, `${path}/**`];
  };
  const included = globs.filter((glob) => !glob.startsWith('!')).flatMap(spell);
  const ignore = globs.filter((glob) => glob.startsWith('!')).flatMap(spell);
  const matches = picomatch(included.length > 0 ? included : '**', { dot: true, ignore });
  return (path) => matches(path);
}
