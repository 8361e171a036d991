/** The example item that the demo and the tests walk. It is data, so no test runner or linter takes it for ours. */
export type Files = Record<string, string>;

export const TITLE = 'Split a bill';
export const ID = 'split-a-bill';
export const FOLDER = `docs/specs/${ID}`;

/** The project before the item. */
export const PROJECT: Files = {
  'package.json': `{
  "name": "tab",
  "private": true,
  "type": "module",
  "scripts": { "test": "node --test" }
}
`,
  'README.md': '# tab\n\nAdds up a restaurant bill. Amounts are whole cents.\n',
  'src/total.js': 'export const total = (prices) => prices.reduce((sum, cents) => sum + cents, 0);\n',
  'test/total.test.js': `import assert from 'node:assert/strict';
import { test } from 'node:test';
import { total } from '../src/total.js';

test('a total adds every price', () => assert.equal(total([450, 550]), 1000));
`,
};

/** What the item adds to the project. */
export const SOLUTION = {
  'src/split.js': `const MAX_GUESTS = 100;

export function split(cents, guests) {
  if (!Number.isInteger(guests) || guests < 1 || guests > MAX_GUESTS) {
    throw new RangeError(\`Expected 1 to \${MAX_GUESTS} guests.\`);
  }
  const share = Math.floor(cents / guests);
  return Array.from({ length: guests }, (_, guest) => share + (guest < cents % guests ? 1 : 0));
}
`,
  'test/split.test.js': `import assert from 'node:assert/strict';
import { test } from 'node:test';
import { split } from '../src/split.js';

test('an even bill gives equal shares', () => assert.deepEqual(split(900, 3), [300, 300, 300]));
test('the first guests pay the odd cents', () => assert.deepEqual(split(1001, 3), [334, 334, 333]));
`,
  'test/guests.test.js': `import assert from 'node:assert/strict';
import { test } from 'node:test';
import { split } from '../src/split.js';

test('an impossible party is refused', () => {
  for (const guests of [0, 2.5, 101, 1e9]) assert.throws(() => split(1000, guests), /1 to 100 guests/);
});
`,
  'README.md': `${PROJECT['README.md']}\n\`split(1001, 3)\` shares a bill among 1 to 100 guests: \`[334, 334, 333]\`.\n`,
};

const EMPTY_BILL_TEST = `import assert from 'node:assert/strict';
import { test } from 'node:test';
import { total } from '../src/total.js';

test('an empty bill comes to nothing', () => assert.equal(total([]), 0));
`;

/** What a reviewer says once `total` has lost its starting value. */
export const REGRESSION_REPORT = `Verdict: findings
- src/total.js:1: total([]) throws, where it gave 0

\`\`\`json
${JSON.stringify({ tests: [{ finding: 1, file: 'test/empty-bill.test.js', content: EMPTY_BILL_TEST }] })}
\`\`\`
`;

function spec(type: string, phase: string, body: string): string {
  return `---\ntype: ${type}\nphase: ${phase}\nworkItem: ${ID}\nstatus: draft\napprovedBy: []\n---\n\n${body}`;
}

function evidence(body: string): string {
  return `---\ntype: evidence\nworkItem: ${ID}\n---\n\n${body}`;
}

function review(title: string, section: string): string {
  return evidence(`# ${title}: ${TITLE}

## ${section}

| Round | Reviewer | Outcome | Findings → disposition |
|---|---|---|---|
| 1 | scripted | zero | none |
`);
}

const BRAINSTORM = `# Brainstorm: ${TITLE}

## Problem / opportunity

Guests divide the total by hand, and their rounded shares often miss it by a cent.

## Open questions

- Who pays the odd cents? The first guests do, for now.
`;

const REQUIREMENTS = `# Requirements: ${TITLE}

## Introduction

Guests who share a meal need shares that add up to the bill.

## Requirements

### Requirement 1 — Fair shares

**User story:** As a guest, I want the bill divided for me, so that nobody overpays.

#### Acceptance criteria (EARS)

1. WHEN a bill divides evenly THEN the system SHALL give every guest the same share.
2. WHEN cents are left over THEN the system SHALL add one each to the first guests.

### Requirement 2 — A possible party

**User story:** As a waiter, I want a mistyped party size refused, so that I can correct it.

#### Acceptance criteria (EARS)

1. IF the number of guests is not a whole number from 1 to 100 THEN the system SHALL refuse it and name that range.

## Security considerations

- **Untrusted actors:** whoever types the number of guests.
- **Abuse cases:**
  - **A1** — A caller asks for a billion shares to exhaust the memory of the till.

## Out of scope

Tips, and paying by dish.
`;

const DESIGN = `# Design: ${TITLE}

## Architecture

A pure function, \`split(cents, guests)\` in \`src/split.js\`, returns one share for each guest.

## Trade-offs

- **Odd cents go to the first guests** over a draw: the result is repeatable, and costs them one cent at most.

## Security design

- **A1:** \`split\` checks the number of guests before it allocates anything.

## Testing strategy

Remainders and the limits of the range are easiest to get wrong, so unit tests pin both.
`;

const TESTING_PLAN = `# Testing plan: ${TITLE}

## Test matrix

| # | Type | Applies? | Scope / what it proves | Where it runs |
|---|---|---|---|---|
| T1 | Unit | yes | even and uneven bills | locally |
| T2 | Integration (scenario) | n/a — one function with no collaborator | | |
| T3 | Contract | n/a — no service calls it | | |
| T4 | End-to-end | n/a — a library has no outer end | | |
| T5 | UI / visual | n/a — nothing is drawn | | |
| T6 | Snapshot | n/a — the output is a short list | | |
| T7 | Performance | n/a — a hundred shares at most | | |
| T8 | Security / abuse case | yes | A1, and other impossible parties | locally |
| T9 | Accessibility | n/a — there is no interface | | |
| T10 | Migration / upgrade | n/a — nothing is stored | | |
| T11 | Manual exploratory | n/a — the tests reach every branch | | |

## Verification environment

Node 20 or later, with no packages.

## Evidence plan

The output of each command.

## Verification activities

- [ ] T1 — \`node --test test/split.test.js\`
- [ ] T8 — \`node --test test/guests.test.js\`

## Verification results

Not yet executed.
`;

const TASKS = `# Tasks: ${TITLE}

## Task list

- [ ] 1. Add \`split\` in \`src/split.js\`, with its tests
  - _Depends on:_ none
  - _Requirements:_ R1.1, R1.2
  - _Test:_ T1
- [ ] 2. Refuse an impossible party, and give the range in the README
  - _Depends on:_ 1
  - _Requirements:_ R2.1
  - _Test:_ T8
`;

const TESTS = `# Tests: ${TITLE}

- R1.1: an even bill gives equal shares
- R1.2: the first guests pay the odd cents
- R2.1, A1: an impossible party is refused
`;

const SECURITY_REVIEW = `# Security record: ${TITLE}

## Security review (gate)

- **Mechanism:** scripted
- **Outcome:** pass
- **Findings:** none; \`test/guests.test.js\` holds A1.
`;

const DOCUMENTATION = `# Docs record: ${TITLE}

## Capability docs

None changed: the project keeps none.

## Documentation

\`README.md\` shows \`split\` and its range.
`;

function explainer(section: string, walkthrough: string): string {
  return evidence(`# ${section}: ${TITLE}

## ${section}

- **Depth:** standard
- **Location:** the review page

### Background

The project adds up a bill in whole cents. Nothing divides one yet.

### Intuition

Deal the cents out like cards: everyone gets the same, and the deal stops when they run out.

### Walkthrough

${walkthrough}

### Risks

The first guests always pay the odd cents.

## Quiz

1. How are 1001 cents split among three guests?
   - [x] 334, 334, 333 — two cents are left over, and the first two guests take one each.
   - [ ] 333, 333, 335 — nobody takes more than one odd cent.
2. What does a party of 101 get?
   - [ ] 100 shares — a silent limit would lose a guest.
   - [x] An error that names the range — it is refused before anything is allocated.
3. Why not draw lots for the odd cents?
   - [x] The same bill should split the same way twice — a cent at most is the price of that.
   - [ ] It would be too slow — speed plays no part with a hundred shares.
`);
}

function document(name: string, text: string): { path: string; text: string } {
  return { path: `${FOLDER}/${name}`, text };
}

/** The document that each node asks for. */
export const DOCUMENTS = {
  brainstorming: document('brainstorm.md', spec('brainstorm', 'brainstorming', BRAINSTORM)),
  'requirements-definition': document('requirements.md', spec('requirements', 'requirements-definition', REQUIREMENTS)),
  design: document('design.md', spec('design', 'design', DESIGN)),
  'design-critic-review': document('evidence/design-critic-review.md', review('Critique', 'Design critic review')),
  'test-planning': document('testing-plan.md', spec('testing-plan', 'test-planning', TESTING_PLAN)),
  'spec-explainer': document(
    'evidence/spec-explainer.md',
    explainer('Spec explainer', 'The party is checked, the bill divided, and the rest dealt out.'),
  ),
  'tasks-breakdown': document('tasks.md', spec('tasks', 'tasks-breakdown', TASKS)),

  'self-review': document('evidence/self-review.md', review('Self review', 'Review cycles')),
  'critic-review': document('evidence/critic-review.md', review('Critic review', 'Review cycles')),
  'security-review': document('evidence/security-review.md', evidence(SECURITY_REVIEW)),
  'code-explainer': document(
    'evidence/explainer.md',
    explainer('Explainer', '`split` checks `guests`, floors the share, and adds one cent while any are left.'),
  ),
  'capability-docs': document('evidence/documentation.md', evidence(DOCUMENTATION)),
};

/** Pairs the criteria with the solution's tests. */
export const TEST_NAMES: Files = { [`${FOLDER}/evidence/tests.md`]: TESTS };
