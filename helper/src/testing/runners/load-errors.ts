import { splitPrefix, withoutColours } from './console/lines.ts';

/** A file or a package that never got as far as its tests. */
const NOT_LOADED = [
  /^ *● Test suite failed to run/m,
  /^ FAIL .{1,500} \[ .{1,500} \]$/m,
  /^_+ ERROR collecting |^ImportError while loading conftest|Interrupted: \d+ errors? during collection/m,
  /^FAIL\t\S+ \[(?:build|setup) failed\]/m,
  /^error: could not compile |^\S+:\d+(?::\d+)?: (?:fatal )?error: |\bCOMPILATION ERROR\b|: error (?:CS|TS)\d+|^CMake Error|undefined reference to /m,
];

/** An import that failed, be it inside a test, or a syntax error that Node's loader or Python's met. */
const BAD_SOURCE = [
  /^[# ]*(?:\w*Error(?: \[\w+\])?: |error: ["'])?Cannot find (?:module|package) '/m,
  /^(?:E +)?(?:ModuleNotFound|Import|Indentation|Tab)Error: /m,
  /^[# ]*\^[\^ ]*\n(?:[# ]*\n)?[# ]*SyntaxError: /m,
  /^[# ]*(?:Error(?: \[\w+\])?: Transform failed|(?:Syntax|Type)Error \[ERR_\w*(?:TYPESCRIPT|FILE_EXTENSION)\w*\])/m,
];

const ASSERTION = /\bAssertionError\b|\bERR_ASSERTION\b|^ +expect\(.*\)\.|^E +assert |^ *--- FAIL: |^test .* FAILED$/m;

/** Whether a run failed by a syntax, import or compile error, with no assertion failing beside it. */
export function isLoadError(output: string): boolean {
  const lines = withoutColours(output).split(/\r\n?|\n/);
  const text = lines.map((line) => splitPrefix(line)[1]).join('\n');
  return [...NOT_LOADED, ...BAD_SOURCE].some((sign) => sign.test(text)) && !ASSERTION.test(text);
}

const MISSING =
  /is not a (function|constructor)|is not defined|Cannot find (module|package)|does not provide an export|Export named .* not found|ImportError|ModuleNotFoundError|NameError|has no attribute|unexpected keyword argument|NoSuchMethod|NoClassDefFound|undefined method .* for (?!nil)|uninitialized constant|cannot load such file|Call to undefined|Class .* not found/;

/** Whether a failure only says that the code is not there, which shows nothing of what it does. */
export function isMissingCode(message: string): boolean {
  return MISSING.test(message);
}
