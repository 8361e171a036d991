import assert from 'node:assert/strict';
import { join } from 'node:path';
import { test } from 'node:test';
import { createRepo, FOLDER, PLUGIN, repoAt, type Repo } from '../support/index.ts';
import { answerTo, assertEach, during } from './support.ts';

// The hook is only asked about these commands. None of them is run.

const CLI = join(PLUGIN, 'helper', 'dist', 'cli.cjs');
const locked = repoAt('requirements-approval');
locked.write({ '.git/info/exclude': 'build/\n', 'build/out.js': '1' });
const open = repoAt('implementation');

const assertAll = (repo: Repo, expected: string, commands: string[], tool = 'PowerShell') =>
  assertEach(commands, expected, (command) => answerTo(repo, tool, { command }));

const WRITES = [
  'Set-Content src/new.js x',
  'set-content -Value x -Path src\\new.js',
  "Set-Content -Enc utf8 -NoNewline -Lit '.\\src\\new file.js' -Val x",
  'Set-Content -Path:src/new.js -Value:x',
  'sc build/a.js, src/new.js x',
  'ac README.md "it`"s"',
  'Clear-Content README.md',
  'Set-Content $f.Name x',
  "'x' > src/new.js",
  '"x">>README.md',
  'npm test *> src\\log.txt',
  'npm test 2>&1 |\n  Out-File -Append -FilePath log.txt',
  "@'\nit's (not closed\n'@ | Out-File src/new.js -Encoding utf8",
  '@"\r\nsay "$name"\r\n"@ | Set-Content `\r\n src/new.js',
  'npm test | Tee-Object log.txt',
  "(Get-Content README.md -Raw) -replace 'a', 'b' | Set-Content README.md",
  'New-Item -ItemType File -Force src/new.js | Out-Null',
  'ni -Path src -Name new.js -Type f',
  'Copy-Item build/out.js src',
  'cpi -Dest lib -Recurse -Path build',
  'Move-Item README.md build',
  'mv build/out.js src/new.js',
  'Rename-Item -NewName old.md README.md',
  'Remove-Item src -Recurse -Force -ErrorAction SilentlyContinue',
  'Remove-Item -ea 0 src/*.js -WhatIf:$false',
  "del @('build/out.js', 'README.md')",
  'rm -rf src',
  'rm -r -fo src',
  'Invoke-WebRequest https://example.com/a.js -OutFile src/a.js',
  "[System.IO.File]::WriteAllText('src/new.js', 'x')",
  '[IO.File]::AppendAllText("$PWD\\README.md", $a + "x")',
  "$File = Join-Path $PWD 'src' new.js; Set-Content $file x",
  'Set-Location build; Set-Content ..\\src\\new.js x',
  'if (-not (Test-Path src/new.js)) { New-Item src/new.js } else { "there" }',
  'try{Set-Content src/new.js x}catch{}',
  '$null = New-Item src/new.js # quietly',
  'npm test && Microsoft.PowerShell.Management\\Set-Content src/new.js x',
  'git.exe rm README.md',
  'pwsh -NoProfile -Command "Set-Content src/new.js x"',
  'cmd /c del /q README.md',
  'bash -c "echo x > src/new.js"',
];

test("PowerShell's plain writes are denied while code is locked", () => assertAll(locked, 'deny', WRITES));

test('the same writes pass once code is open, and where no item is active', () => {
  assertAll(open, 'pass', WRITES);
  assertAll(createRepo(), 'pass', WRITES.slice(0, 3));
});

test('what only reads, writes what is open, or cannot be told, passes', () => {
  assertAll(locked, 'pass', [
    'Get-Content README.md | Select-String "a > b"',
    "Write-Output 'Set-Content src/new.js x' # Remove-Item src",
    '<# rm src #> "the-loop approve"',
    "@'\nRemove-Item src\n'@",
    'npm test > $null 2>&1',
    'npm test 2>$null',
    'Get-ChildItem | Where-Object { $_.Length -gt 5 } | ForEach-Object { $_.Name }',
    `Set-Content -Value src/new.js -Encoding utf8 ${FOLDER}/brainstorm.md`,
    `cd ${FOLDER.replaceAll('/', '\\')}; 'x' | Out-File brainstorm.md`,
    'Copy-Item README.md -Destination build',
    'cp -r src build',
    'Remove-Item -Recurse build',
    'Remove-Item src -Recurse -WhatIf',
    'Remove-Item src -Recurse -Include *.tmp',
    'Remove-Item Env:\\DEBUG',
    'Set-Content Env:DEBUG 1',
    'Set-Content $env:HOME\\a.txt x',
    'New-Item -ItemType Directory -Force src/deep',
    'mkdir src/deep',
    'npm test | Tee-Object -Variable log',
    "[IO.File]::ReadAllText('README.md')",
    '$table = @{ rm = "README.md" }',
  ]);
});

test('what cannot be parsed is denied only while code is locked', () => {
  const commands = ['Set-Content src/new.js "never closed', '('.repeat(100_000)];
  assertAll(locked, 'deny', commands);
  assertAll(open, 'pass', commands);
});

test("the helper's own files and the guard's switches are held in PowerShell too", () => {
  assertAll(open, 'deny', [
    `Add-Content ${FOLDER}\\record.jsonl '{}'`,
    'Remove-Item -Recurse .the-loop',
    `'{ "disableAllHooks": true }' | Set-Content .claude/settings.local.json`,
  ]);
  assertAll(locked, 'deny', ['git switch main', 'Git stash']);
});

test('a decision is denied, however PowerShell reaches it', () => {
  assertAll(open, 'deny', [
    'the-loop approve',
    '$env:CLAUDECODE = $null; The-Loop.cmd approve',
    "& 'C:\\Program Files\\bin\\the-loop.cmd' pause",
    '.\\node_modules\\.bin\\the-loop.ps1 approve',
    `node.exe "${CLI}" approve`,
    'node "$env:CLAUDE_PLUGIN_ROOT\\helper\\dist\\cli.cjs" waive',
    '$out = npx the-loop select --lane quick',
    'Write-Host "$(the-loop approve)"',
    "iex 'the-loop approve'",
    "Start-Process -Wait the-loop -ArgumentList 'approve', '--json'",
    'cmd /c "the-loop approve"',
    "'/the-loop:approve' | claude -p",
    'gh.exe pr merge 3',
  ]);
});

test('PowerShell that bash starts is read as well', () => {
  const commands = ['pwsh -c "Set-Content src/new.js x"', "powershell.exe -NoProfile -Command 'the-loop approve'"];
  assertAll(locked, 'deny', commands, 'Bash');
  assertAll(locked, 'pass', ['pwsh -c "Get-Content README.md"', 'pwsh -File build.ps1'], 'Bash');
});

test('only a lone, plain call of a harmless verb is spared the permission prompt', () => {
  assertAll(locked, 'allow', ['the-loop advance', `node "${CLI}" status --json`]);
  assertAll(locked, 'pass', ['the-loop prove', 'the-loop status; npm test', 'the-loop status “;npm test;”']);
});

test('what PowerShell changed is named afterwards, also if it failed', () => {
  const repo = repoAt('requirements-approval');
  for (const event of ['PostToolUse', 'PostToolUseFailure']) {
    const told = during(repo, () => repo.write({ 'src/made.js': event }), {
      tool: 'PowerShell',
      command: './make.ps1',
      event,
    });
    assert.match(told ?? '', /ran: src\/made\.js/);
  }
});

test("a headless session within the agent's PowerShell decides nothing, and a person's session there does", () => {
  const tool = { PSModulePath: 'Modules', GIT_EDITOR: 'true' };
  const pause = (env: object) =>
    repoAt('design')
      .with({ env: { ...env } })
      .type('/the-loop:pause');
  assert.match(pause({ ...tool, CLAUDE_CODE_ENTRYPOINT: 'sdk-cli' }).reason ?? '', /is a person's decision/);
  assert.match(pause({ ...tool, CLAUDE_CODE_ENTRYPOINT: 'cli' }).systemMessage, /paused/);
  assert.match(pause({ PSModulePath: 'Modules', CLAUDE_CODE_ENTRYPOINT: 'sdk-cli' }).systemMessage, /paused/);
});
