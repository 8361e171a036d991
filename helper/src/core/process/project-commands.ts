/** The text of a file at the project's root, or undefined when there is none. */
export type ReadFile = (name: string) => string | undefined;

const STAGES = ['lint', 'types', 'build', 'tests'] as const;
type Stage = (typeof STAGES)[number];
type Commands = Partial<Record<Stage, string[]>>;

/** What scripts and make targets are called, the likeliest first. */
const NAMES: Record<Stage, string[]> = {
  lint: ['lint', 'lint:check', 'lint:ci'],
  types: ['typecheck', 'type-check', 'types', 'check-types', 'check:types', 'test:types', 'tsc', 'mypy'],
  build: ['build'],
  tests: ['test', 'tests', 'test:ci', 'test:run', 'test:unit'],
};

const LOCKS = {
  pnpm: ['pnpm-lock.yaml', 'pnpm-workspace.yaml'],
  yarn: ['yarn.lock'],
  bun: ['bun.lock', 'bun.lockb', 'bunfig.toml'],
};

/** Commands that a proof cannot use, because they never end, rewrite the code or only print. */
const UNFIT =
  /--watch(?:All)?(?![\w-]|[= ]false)|\b(?:tsc|jest|mocha|vitest|ava)\b[^&|;]* -w(?! \d)\b|\bvitest (?:watch|dev)\b|\b(?:nodemon|ptw|cargo watch|cypress open)\b|--(?:fix|write|ui)(?![\w-])|no test specified|^(?:echo [^&|;]*|true|exit \d)?(?:(?:&&|;) *exit \d)?$/;

const byStage = (find: (stage: Stage) => string[]): Commands =>
  Object.fromEntries(STAGES.map((stage) => [stage, find(stage)]));

function parseManifest(text = ''): { scripts?: Record<string, unknown>; packageManager?: unknown } {
  try {
    return (JSON.parse(text) as object | null) ?? {};
  } catch {
    return {};
  }
}

function detectNode(read: ReadFile): Commands {
  const { scripts, packageManager } = parseManifest(read('package.json'));
  const manager =
    /^(npm|pnpm|yarn|bun)@/.exec(String(packageManager))?.[1] ??
    Object.entries(LOCKS).find(([, files]) => files.some((file) => read(file) !== undefined))?.[0] ??
    'npm';
  const isFit = (name: string): boolean => {
    const script = scripts?.[name];
    return typeof script === 'string' && !UNFIT.test(script.trim());
  };
  return byStage((stage) => {
    const name = NAMES[stage].find(isFit);
    if (stage === 'tests' && manager === 'bun' && (!name || scripts?.[name] === 'bun test')) return ['bun test'];
    const isBuiltByTests = /\b(?:npm|pnpm|yarn|bun)(?: run)? build(?![\w:-])/.test(
      JSON.stringify([scripts?.pretest, scripts?.test]),
    );
    if (!name || (stage === 'build' && isBuiltByTests)) return [];
    const command = name === 'test' && manager !== 'bun' ? `${manager} test` : `${manager} run ${name}`;
    // react-scripts and craco watch unless told not to, even with no terminal.
    const watches = /^(?:react-scripts|craco) test\b(?!.*--watchAll)/.test(String(scripts?.[name]));
    return [watches ? `${command}${manager === 'npm' ? ' --' : ''} --watchAll=false` : command];
  });
}

function detectPython(read: ReadFile): Commands {
  const has = (...files: string[]): boolean => files.some((file) => read(file) !== undefined);
  const settings = ['pyproject.toml', 'setup.cfg', 'tox.ini', 'requirements.txt', 'requirements-dev.txt']
    .map((file) => read(file) ?? '')
    .join('\n')
    .replace(/#.*/g, '');
  const isSet = (tool: string): boolean => new RegExp(`^\\s*\\[(?:tool[.:])?${tool}[\\].]`, 'm').test(settings);
  const isUv = has('uv.lock') || isSet('uv');
  const runner = isUv ? 'uv run ' : has('poetry.lock') || isSet('poetry') ? 'poetry run ' : '';
  const when = (wanted: boolean, command: string): string[] => (wanted ? [runner + command] : []);
  const namesFiles = /^\s*(?:files|packages|modules)\s*=/m.test(
    read('mypy.ini') ?? read('.mypy.ini') ?? /^\[(?:tool\.)?mypy\]([^]*?)(?:^\[|(?![^]))/m.exec(settings)?.[1] ?? '',
  );
  const needsPytest = /(?:^\s*|["'])pytest(?:-[\w-]+)?\s*(?:["'=<>~[]|$)/m.test(settings);
  const usesPytest = isSet('pytest') || needsPytest || has('pytest.ini', 'conftest.py', 'tests/conftest.py');
  const ways: [fits: boolean, args: string][] = [
    [has('manage.py'), 'manage.py test'],
    [has('runtests.py'), 'runtests.py'],
    // A reusable Django app keeps the settings for its tests beside them.
    [/\bINSTALLED_APPS\b/.test(read('tests/settings.py') ?? ''), '-m django test --settings=tests.settings'],
    [has('tests/__init__.py', 'test/__init__.py'), '-m unittest'],
  ];
  const plain = ways.find(([fits]) => fits)?.[1];
  return {
    lint: [
      ...when(isSet('ruff') || has('ruff.toml', '.ruff.toml'), 'ruff check .'),
      ...when(isSet('flake8') || has('.flake8'), 'flake8'),
    ],
    types: [
      ...when(isSet('mypy') || has('mypy.ini', '.mypy.ini'), namesFiles ? 'mypy' : 'mypy .'),
      ...when(isSet('pyright') || has('pyrightconfig.json'), 'pyright'),
    ],
    tests: when(usesPytest || plain !== undefined, usesPytest ? 'pytest' : `${runner ? 'python' : 'python3'} ${plain}`),
  };
}

/** Only with -v does go name the tests that passed, so that they can be counted. */
function detectGo(read: ReadFile): Commands {
  if (read('go.mod') === undefined) return {};
  const hasLinter = ['yml', 'yaml', 'toml', 'json'].some((ending) => read(`.golangci.${ending}`) !== undefined);
  return { lint: [hasLinter ? 'golangci-lint run' : 'go vet ./...'], tests: ['go test -v ./...'] };
}

function detectCargo(read: ReadFile): Commands {
  const manifest = read('Cargo.toml');
  if (manifest === undefined) return {};
  const scope = /^\[workspace[\].]/m.test(manifest) ? ' --workspace' : '';
  const hasClippy = /lints\.clippy\]/.test(manifest) || (read('clippy.toml') ?? read('.clippy.toml')) !== undefined;
  return { lint: hasClippy ? [`cargo clippy${scope}`] : [], tests: [`cargo test${scope}`] };
}

const CMAKE_BUILD = '.the-loop/run/cmake';

/** The stacks that have one usual command. The first that fits counts. */
function detectOthers(read: ReadFile): Commands {
  const has = (...files: string[]): boolean => files.some((file) => read(file) !== undefined);
  const bundled = has('Gemfile.lock') ? 'bundle exec ' : '';
  const stacks: [fits: boolean, command: string][] = [
    [has('.rspec', 'spec/spec_helper.rb') || /RSpec::/.test(read('Rakefile') ?? ''), `${bundled}rspec`],
    [has('bin/rails'), 'bin/rails test'],
    [/TestTask|task[ (]+['":]?test\b/.test(read('Rakefile') ?? ''), `${bundled}rake test`],
    [
      has('phpunit.xml', 'phpunit.xml.dist', 'phpunit.dist.xml'),
      has('vendor/bin/phpunit') ? 'vendor/bin/phpunit' : 'phpunit',
    ],
    [has('pom.xml'), `${has('mvnw') ? './mvnw' : 'mvn'} --batch-mode test`],
    // Gradle writes no report for a task that is up to date.
    [
      has('build.gradle', 'build.gradle.kts', 'settings.gradle', 'settings.gradle.kts'),
      `${has('gradlew') ? './gradlew' : 'gradle'} cleanTest test`,
    ],
    [has('deno.json', 'deno.jsonc') && !has('package.json'), 'deno test --allow-all'],
    [
      /enable_testing|\bCTest\b|add_test|add_subdirectory\s*\(\s*tests?\b/i.test(read('CMakeLists.txt') ?? ''),
      `cmake -S . -B ${CMAKE_BUILD} && cmake --build ${CMAKE_BUILD} --parallel 4 && ctest --test-dir ${CMAKE_BUILD} --output-on-failure`,
    ],
  ];
  const hasPlaywright = has('playwright.config.ts', 'playwright.config.js', 'playwright.config.mjs');
  const own = stacks.filter(([fits]) => fits).map(([, command]) => command);
  return {
    tests:
      own.length === 0 && hasPlaywright && detectNode(read).tests?.length === 0
        ? ['npx playwright test']
        : own.slice(0, 1),
  };
}

interface Target {
  needs: string[];
  recipe: string;
}

function readTargets(makefile: string): Map<string, Target> {
  const targets = new Map<string, Target>();
  const rules = makefile.replaceAll('\\\n', ' ').matchAll(/^(\w[\w .-]*)::?(?![:=])(.*)((?:\n(?:\t.*|#.*|$))*)/gm);
  for (const [, names = '', rest = '', body = ''] of rules) {
    const [needs = '', inline = ''] = rest.replace(/#.*/, '').split(/;(.*)/);
    if (needs.includes('=')) continue;
    const recipe = `${inline}\n${body}`.replace(/^\t?#.*|^\s*@/gm, '').trim();
    for (const name of names.trim().split(/ +/)) targets.set(name, { needs: needs.match(/\S+/g) ?? [], recipe });
  }
  return targets;
}

/** The target, and all that make runs for it. */
function reachedFrom(name: string, targets: Map<string, Target>): Set<string> {
  const reached = new Set([name]);
  for (const next of reached) {
    const { needs = [], recipe = '' } = targets.get(next) ?? {};
    const called = [...recipe.matchAll(/(?:\$\(MAKE\)|\bmake) ([\w-]+)/g)].map(([, target = '']) => target);
    for (const target of [...needs, ...called]) reached.add(target);
  }
  return reached;
}

/**
 * Reduces a command so that two spellings compare equal: `npm run test` to `npm test`, `uv run pytest -q` to `pytest`.
 */
function essenceOf(command: string): string {
  return command
    .replace(/\b(?:uv|poetry) run /g, '')
    .replace(/\b(?:npm|pnpm|yarn)(?: run)? /g, 'npm ')
    .replace(/ (?:-\S*|\.\S*)/g, '');
}

/** A make target is the project's own choice of command for its stage, so it replaces what was inferred. */
function preferMake(read: ReadFile, inferred: (stage: Stage) => string[]): string[] {
  const targets = readTargets(read('GNUmakefile') ?? read('makefile') ?? read('Makefile') ?? '');
  const recipesOf = (name: string): string[] =>
    [...reachedFrom(name, targets)].flatMap((target) => targets.get(target)?.recipe || []);
  const isFit = (name: string): boolean => {
    const lines = recipesOf(name).flatMap((recipe) => recipe.split(/\s*\n\s*/));
    const doing = lines.filter((line) => !/^echo [^&|;]*$/.test(line));
    return doing.length > 0 && !doing.some((line) => UNFIT.test(line));
  };
  // A target called build may make an image or a release, which is no check.
  const chosen = STAGES.map((stage) => (stage === 'build' ? undefined : NAMES[stage].find(isFit)));
  const ran = essenceOf(chosen.flatMap((name) => (name ? recipesOf(name) : [])).join('\n'));
  return STAGES.flatMap((stage, index) => {
    const name = chosen[index];
    if (!name) return inferred(stage).filter((command) => !ran.includes(essenceOf(command)));
    const isCovered = chosen.some((other) => other && other !== name && reachedFrom(other, targets).has(name));
    // A Makefile beside CMake's is a second way to build, and CTest has the tests.
    const ofCmake = inferred(stage).filter((command) => command.startsWith('cmake') && !/\bctest\b/.test(ran));
    return isCovered ? [] : ofCmake.length > 0 ? ofCmake : [`make ${name}`];
  });
}

/** The commands that the project's files show it to have, in the order lint, types, build, tests. */
export function chooseCommands(readFile: ReadFile): string[] {
  // Shorten long runs of white space, on which the patterns above would take quadratic time.
  const read: ReadFile = (name) => readFile(name)?.replace(/\s{200,}/g, (run) => `${run.slice(0, 8)}${run.slice(-8)}`);
  const found = [detectNode, detectPython, detectGo, detectCargo, detectOthers].map((detect) => detect(read));
  return preferMake(read, (stage) => found.flatMap((commands) => commands[stage] ?? []));
}

const NO_TESTS =
  /\b(lint|eslint|oxlint|typecheck|type-check|check-types|types|tsc|mypy|pyright|ruff|flake8|vet|clippy|prettier|fmt|format|build)\b/;

/** False only for a command each step of which is named as a linter, a type checker or a build. */
export function mayRunTests(command: string): boolean {
  return command.split(/&&|;|\|\|/).some((step) => /test(?!:(?:types|lint)\b)|spec/.test(step) || !NO_TESTS.test(step));
}
