# yaml-language-server: $schema=../schemas/graph.schema.json
# Joining an item that someone else runs. It has one document, and merging is theirs to do.
version: 1
name: contribution

nodes:
  - id: contribution-plan
    who: agent
    phase: design
    passes: '`contribution.md` passes its checks, and keeps the goal and the criteria that the person stated'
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

  # Defined in shared.yaml.
  - self-review
  - security-review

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

# Added to the risk settings of shared.yaml.
risk:
  floors:
    - { tier: 3, nodes: [security-review] }
  autonomous: { tier: 2, nodes: [] }

targets: { agreed: plan-approval, built: implementation, proven: verification, ready: complete, landed: complete }
