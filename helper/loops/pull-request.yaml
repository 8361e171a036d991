# yaml-language-server: $schema=../schemas/graph.schema.json
# The inner loop: an item's change to one other repository. It walks in the item's lane, and at least at its tier.
version: 1
name: pull-request

nodes:
  - id: outer-agreed
    who: helper
    phase: not-started
    passes: the item's plan is agreed
    checks: [outer-agreed]

  - id: implementation
    who: agent
    phase: implementation
    passes: this repository's diff is not empty
    step: implementation
    checks: [code-changed]

  - id: verification
    who: agent
    phase: verification
    passes: each of this repository's verify commands has a fresh passing receipt
    step: verification
    checks: [receipts, evidence-kept]

  # Defined in shared.yaml.
  - self-review
  - critic-review
  - security-review

  - id: human-approval
    who: person
    passes: this pull request is approved
    gate: { approves: result, of: [implementation] }

  - id: complete
    who: helper
    phase: complete
    passes: sealed
    checks: [evidence-kept, sealed]

codeOpensAt: implementation
required: [outer-agreed, implementation, human-approval, complete]
options: []

sets:
  review-chain: [self-review, critic-review, security-review]

lanes:
  quick: { summary: the change is made and proved, only: [verification], tier: 2 }
  short: { summary: two reviews, skip: [critic-review] }
  standard: { summary: two reviews, skip: [critic-review] }
  full: { summary: every review, skip: [] }

# Added to the risk settings of shared.yaml.
risk:
  floors:
    - { tier: 3, nodes: [security-review] }
  autonomous: { tier: 2, nodes: [] }

targets: { agreed: outer-agreed, built: implementation, proven: verification, ready: complete, landed: complete }
