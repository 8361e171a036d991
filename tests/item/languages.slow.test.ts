import assert from 'node:assert/strict';
import { test } from 'node:test';
import { readReply } from '../../helper/src/core/process/record/replies.ts';
import { NEEDS_GH, onGitHub } from '../support/github/index.ts';
import { createRepo, PROJECT, SOLUTION } from '../support/index.ts';

const FOLDER = 'docs/specs/割り勘を計算する';
const CONFIG = {
  '.the-loop/config.yaml':
    'words:\n  approve: [承認]\n  requestChanges: [承認しません]\n  security: [認証]\n  trivial: [誤字]\n',
};

const HEAD = '---\nstatus: draft\n---\n\n';
const WRITTEN = {
  'requirements-definition': {
    'requirements.md': `# 要件定義：割り勘

## 要件 <!-- Requirements -->

### 要件１：公平に分ける

１．割り切れるとき、全員が同じ額を払うこと。
２．端数があるとき、先頭の客から一円ずつ足すこと。

### 機能２：人数の範囲

・人数が１〜１００の整数でなければ、拒否すること。

## セキュリティ上の考慮 <!-- Security considerations -->

人数は誰でも入力できる。Ａ１：十億人を指定してメモリを使い果たす。
`,
  },
  design: {
    'design.md': `# 設計：割り勘

## 構成 <!-- Architecture -->

純粋関数 \`split\` を追加する。

## セキュリティ設計 <!-- Security design -->

Ａ１には、確保の前に人数を検査して対処する。

## テスト方針 <!-- Testing strategy -->

端数と範囲の境界を単体テストで固定する。
`,
  },
  'test-planning': {
    'testing-plan.md': `# テスト計画：割り勘

## テスト一覧 <!-- Test matrix -->

| 番号 | 種類 | 対象 | 内容 |
|---|---|---|---|
| 試験１ | 単体 <!-- unit --> | ○ | 均等な場合と端数 |
| 試験２ | セキュリティ <!-- security --> | ○ | Ａ１ |
| 試験３ | 結合・契約・通し <!-- integration, contract, e2e --> | ×（関数が一つだけ） | |
| 試験４ | 画面 <!-- UI, snapshot, accessibility --> | ｎ／ａ：画面がない | |
| 試験５ | その他 <!-- performance, migration, manual --> | × | 保存するものがない |

## 検証環境 <!-- Verification environment -->

Node 20 以降。

## 証跡 <!-- Evidence plan -->

各コマンドの出力。

## 検証作業 <!-- Verification activities -->

－［　］試験１：\`node --test test/split.test.js\`
- [　] 試験２　―　\`node --test test/guests.test.js\`（\`split\` の境界）

## 検証結果 <!-- Verification results -->

未実施。
`,
  },
  'tasks-breakdown': {
    'tasks.md': `# タスク：割り勘

## タスク一覧 <!-- Task list -->

- [ ] タスク１．\`split\` とそのテストを追加する
　- Requirements：要件１．１〜要件１．２
　- Test：試験１
- [ ] タスク２：範囲外の人数を拒否する
　- Depends on：タスク１
　- Requirements：Ｒ２．１
　- Test：試験１、試験２
`,
  },
  'self-review': {
    'evidence/self-review.md': `# 自己レビュー

## レビュー記録 <!-- Review cycles -->

| 回 | 結果 <!-- Outcome --> | 指摘 |
|---|---|---|
| １ | zero（指摘なし） | なし |
`,
  },
  'security-review': {
    'evidence/security-review.md':
      '# 記録\n\n## セキュリティレビュー <!-- Security review -->\n\nOutcome：pass。Ａ１は試験２で確認した。\n',
  },
  'capability-docs': {
    'evidence/documentation.md':
      '# 記録\n\n## 機能文書 <!-- Capability docs -->\n\n変更なし。\n\n## 利用者向け文書 <!-- Documentation -->\n\nREADME に追記した。\n',
  },
};

test('an item typed in Japanese walks to complete', () => {
  const repo = createRepo();
  repo.ok('start', '割り勘を計算する');
  repo.ok('select', '--lane', 'standard');
  const seen = [];
  for (let step = repo.json('advance'); step.node !== 'complete'; step = repo.json('advance')) {
    assert.ok(!seen.includes(step.node), JSON.stringify(step, null, 2));
    seen.push(step.node);
    if (step.action === 'ASK_USER') repo.ok('approve');
    else if (step.action === 'RUN_EXTERNAL') repo.ok('prove');
    else if (step.node === 'implementation')
      repo.write({
        ...SOLUTION,
        [`${FOLDER}/evidence/tests.md`]: '- Ｒ１．１：even bill\n- R1.2：odd cents\n- R2.1、Ａ１：impossible party\n',
        [`${FOLDER}/tasks.md`]: repo.read(`${FOLDER}/tasks.md`).replaceAll('[ ]', '［ｘ］'),
      });
    else
      for (const [name, text] of Object.entries(WRITTEN[step.node])) repo.write({ [`${FOLDER}/${name}`]: HEAD + text });
  }
  const { criteria, tasks, rows } = repo.json('trace');
  assert.deepEqual(
    criteria.map(({ id, tasks, rows }) => `${id} ${tasks.join()} ${rows.join()}`),
    ['R1.1 1 試験1', 'R1.2 1 試験1', 'R2.1 2 試験1,試験2'],
  );
  assert.deepEqual(tasks[1].dependsOn, ['1']);
  assert.deepEqual(
    rows.slice(2).map(({ reason }) => reason),
    ['関数が一つだけ', '画面がない', '保存するものがない'],
  );
  assert.deepEqual(
    repo.json('check').nodes.flatMap(({ node, findings }) => (node === 'complete' ? [] : findings)),
    [],
  );
  assert.match(repo.read(`${FOLDER}/testing-plan.md`), /－\[x\] 試験１[^]*- \[x\] 試験２[^]*検証結果[^#]*試験1/);

  repo.edit(`${FOLDER}/design.md`, 'Ａ１には', 'それには');
  assert.match(repo.cli('check').stdout, /does not name A1/);
  repo.edit(`${FOLDER}/design.md`, 'それには', 'Ａ１には');
  repo.commit();
  repo.ok('land');
  assert.equal(repo.json('status', '割り勘を計算する').phase, 'complete');
});

test("a team's own risk words choose the lane", () => {
  const laneOf = (title) => {
    const repo = createRepo({ ...PROJECT, ...CONFIG });
    return repo.ok('start', title);
  };
  assert.match(laneOf('見出しの誤字を直す'), /quick.*誤字/);
  assert.match(laneOf('認証画面の誤字を直す'), /full.*認証/);
  assert.match(laneOf('OAuthの誤字'), /full.*oauth/);
});

test("a team's own decision words decide on GitHub, and never from the agent's shell", NEEDS_GH, async (t) => {
  const words = { approve: ['承認'], requestChanges: ['承認しません'] };
  assert.deepEqual(
    ['承認！', '承認しません。', '承認ですか？', '未承認', 'ＬＧＴＭ'].map((reply) => readReply(reply, words)),
    ['approve', 'request-changes', 'near-miss', 'feedback', 'approve'],
  );
  const { repo, github } = await onGitHub(t, createRepo({ ...PROJECT, ...CONFIG }));
  github.issue({ title: '割り勘' });
  repo.ok('start', '1');
  repo.ok('select', '--lane', 'short');
  repo.write({ 'docs/specs/issue-1/requirements.md': HEAD + WRITTEN['requirements-definition']['requirements.md'] });
  assert.equal(repo.json('advance').node, 'requirements-approval');
  const permission = (body) =>
    repo.hook('PreToolUse', { tool_name: 'Bash', tool_input: { command: `gh issue comment 1 --body ${body}` } })
      ?.hookSpecificOutput.permissionDecision;
  assert.deepEqual([permission('承認'), permission('未承認')], ['deny', undefined]);
  github.comment(1, 'sam', '承認。');
  assert.equal(repo.json('advance').node, 'implementation');
});
