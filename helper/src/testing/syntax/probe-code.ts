// A probe is a statement that adds a line to a log: its number, its process or thread, and the test file that is
// running, where the language can tell. The three are separated by tabs.

/** A probe logs no more often than this for one test file, so that a hot loop stays quick. */
export const MOST_HITS = 1000;

/** The log's path as a string literal, and a name that is free for this file's helper. */
export interface ProbeSetting {
  log: string;
  name: string;
}

export interface ProbeCode {
  /** The statement, with what separates it from the next. */
  statement: (id: number, setting: ProbeSetting) => string;
  /** The probe before an expression, where there is no room for a statement. */
  before?: (id: number, setting: ProbeSetting) => [open: string, close: string];
  /** What the probes need at the top and at the end of their file. */
  head?: (setting: ProbeSetting) => string;
  tail?: (setting: ProbeSetting, loaded: number) => string;
}

const call: ProbeCode['statement'] = (id, { name }) => `${name}(${id}); `;

/** As a string, it is hidden from type checkers, bundlers and coverage. It keeps the real `fs`, which a test may mock. */
const nodeLogger = (log: string): string =>
  `var p = globalThis.process, fs = p && p.getBuiltinModule && p.getBuiltinModule('fs'), add = fs && fs.appendFileSync, hits = {};
  return function (id) { try {
    var vitest = globalThis.__vitest_worker__, jest = globalThis.expect && expect.getState && expect.getState();
    var line = [id, p.pid, (vitest && vitest.filepath) || (jest && jest.testPath) || p.theLoopTestFile || p.argv[1]].join('\\t');
    if ((hits[line] = (hits[line] || 0) + 1) <= ${MOST_HITS}) add(${log}, line + '\\n');
  } catch (thrown) {} };`;

const pythonLogger = ({ log, name }: ProbeSetting): string => `def ${name}(id, hits={}, os=__import__('os')):
  line = '%d\\t%d\\t%s\\n' % (id, os.getpid(), os.environ.get('PYTEST_CURRENT_TEST', '').split('::')[0])
  hits[line] = hits.get(line, 0) + 1
  if hits[line] <= ${MOST_HITS}:
    log = os.open(${log}, os.O_WRONLY | os.O_APPEND)
    os.write(log, line.encode())
    os.close(log)`;

export const PROBES = {
  javascript: (any: string): ProbeCode => ({
    statement: call,
    before: (id, { name }) => [`(${name}(${id}), `, ')'],
    tail: ({ log, name }, loaded) =>
      `\nfunction ${name}(id${any}) { const own${any} = ${name}; (own.log = own.log || Function(${JSON.stringify(nodeLogger(log))})())(id); }\n${name}(${loaded});\n`,
  }),
  python: {
    statement: call,
    before: (id, { name }) => [`(${name}(${id}) or (`, '))'],
    head: (setting) => `exec(${JSON.stringify(pythonLogger(setting))})`,
  },
  ruby: {
    statement: (id, { log }) =>
      `::File.write(${log}, "${id}\\t#{$$}\\n", mode: 'a') if (($the_loop ||= ::Hash.new(0))[${id}] += 1) <= ${MOST_HITS}; `,
  },
  php: {
    statement: (id, { log }) =>
      `if (($GLOBALS['the_loop'][${id}] = ($GLOBALS['the_loop'][${id}] ?? 0) + 1) <= ${MOST_HITS}) { \\file_put_contents(${log}, "${id}\\t" . \\getmypid() . "\\n", FILE_APPEND); } `,
  },
  go: {
    statement: call,
    head: ({ name }) =>
      `import (${name}Fmt "fmt"; ${name}Os "os"; ${name}Reflect "reflect"; ${name}Sync "sync"; ${name}Atomic "sync/atomic")`,
    // Go runs each package's tests in its folder. The last function serves mutants, since Go has no value that fits every type.
    tail: ({ log, name }) => `
var ${name}Hits ${name}Sync.Map
var ${name}Folder, _ = ${name}Os.Getwd()
func ${name}(id int) {
  hits, isKnown := ${name}Hits.Load(id)
  if !isKnown { hits, _ = ${name}Hits.LoadOrStore(id, new(int64)) }
  if ${name}Atomic.AddInt64(hits.(*int64), 1) > ${MOST_HITS} { return }
  if log, err := ${name}Os.OpenFile(${log}, ${name}Os.O_APPEND|${name}Os.O_WRONLY, 0); err == nil {
    ${name}Fmt.Fprintf(log, "%d\\t%d\\t%s\\n", id, ${name}Os.Getpid(), ${name}Folder)
    log.Close()
  }
}
func ${name}Zero(pointer interface{}) { value := ${name}Reflect.ValueOf(pointer).Elem(); value.Set(${name}Reflect.Zero(value.Type())) }
`,
  },
  rust: {
    statement: (id, { log }) =>
      `#[allow(warnings)] { extern crate std; use std::{io::Write, sync::atomic::*}; static HITS: AtomicUsize = AtomicUsize::new(0); if HITS.fetch_add(1, Ordering::Relaxed) < ${MOST_HITS} { let _ = std::fs::OpenOptions::new().append(true).open(${log}).and_then(|mut log| log.write_all(std::format!("${id}\\t{} {:?}\\n", std::process::id(), std::thread::current().id()).as_bytes())); } }; `,
  },
  java: {
    statement: (id, { name }) => `${name}.hit(${id}); `,
    tail: ({ log, name }) =>
      `\nfinal class ${name} { static final int[] HITS = new int[1 << 16]; static void hit(int id) { if (HITS[id & 65535]++ < ${MOST_HITS}) try (java.io.FileWriter log = new java.io.FileWriter(${log}, true)) { log.write(id + "\\t" + Thread.currentThread().hashCode() + "\\n"); } catch (java.io.IOException thrown) {} } }\n`,
  },
  csharp: {
    statement: (id, { name }) => `${name}.Hit(${id}); `,
    tail: ({ log, name }) =>
      `\nstatic class ${name} { static readonly int[] Hits = new int[1 << 16]; internal static void Hit(int id) { lock (string.Intern("the-loop")) if (Hits[id & 65535]++ < ${MOST_HITS}) System.IO.File.AppendAllText(${log}, id + "\\n"); } }\n`,
  },
  c: {
    statement: (id, { log }) =>
      `{ static int the_loop_hits; FILE *the_loop_log = the_loop_hits < ${MOST_HITS} ? fopen(${log}, "a") : NULL; if (the_loop_log) { the_loop_hits++; fputs("${id}\\n", the_loop_log); fclose(the_loop_log); } } `,
    head: () => '#include <stdio.h>',
  },
} satisfies Record<string, ProbeCode | ((any: string) => ProbeCode)>;
