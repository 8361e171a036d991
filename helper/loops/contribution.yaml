# yaml-language-server: $schema=../schemas/graph.schema.json
# Joining an item that someone else runs. It has one document, and merging is theirs to do.
version: 1
name: contribution

nodes:
  - id: contribution-plan
    who: agent
    phase: design
    passes: '`contribution.md` has its shape, and keeps the goal and the criteria that the person stated'
    step: contribution
    document:
      role: spec
      names: [contribution.md]
      sections: [Goal, Success criteria, Context, Approach, Verification plan, Verification results]
    checks: [front-matter, sections, activities, secrets, goal-kept]

  - id: plan-approval
    who: person
    passes: the plan is approved
    gate: { approves: documents, of: [contribution-plan] }

  - id: implementation
    who: agent
    phase: implementation
    passes: the diff is not empty
    step: implementation
    checks: [code-changed]

  - id: verification
    who: agent
    phase: verification
    passes: every activity has a fresh passing receipt
    step: verification
    checks: [receipts]

  - id: self-review
    who: agent
    phase: needs-review
    passes: its record ends in a round with no finding
    step: review
    document:
      role: review
      names: [evidence/self-review.md]
      sections: [Review cycles]
      staleAfter: request-changes
    checks: [sections, review-cycles, stamp]

  - id: security-review
    who: agent
    passes: its record has no open finding, and is of the present diff
    step: security-review
    document:
      role: review
      names: [evidence/security-review.md]
      sections: [Security review (gate)]
      staleAfter: any-change
    checks: [sections, security-outcome, stamp]

  - id: human-approval
    who: person
    passes: the result is approved
    gate: { approves: result, of: [implementation] }

  - id: complete
    who: helper
    phase: complete
    passes: sealed
    checks: [sealed]

codeOpensAt: implementation
required: [contribution-plan, plan-approval, implementation, human-approval, complete]
options: []
sets: {}
lanes: {}

risk:
  default: 3
  sensitive: 4
  signOff: 4
  floors:
    - { tier: 3, nodes: [security-review] }
  autonomous: { tier: 2, nodes: [] }

targets: { agreed: plan-approval, built: implementation, proven: verification, ready: complete, landed: complete }
