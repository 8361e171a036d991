# yaml-language-server: $schema=../schemas/graph.schema.json
# The process. An item stands at the first selected node whose checks do not pass.
version: 1
name: work-item

nodes:
  - id: phase-selection
    who: person
    phase: not-started
    passes: a lane is chosen; the plan of a lane that the agent proposes may be written first
    step: lane
    gate: { approves: selection }

  - id: import-handoff
    who: helper
    passes: there is no handoff, or its files were checked against their hashes
    checks: [handoff-imported]

  - id: brainstorming
    who: agent
    phase: brainstorming
    passes: '`brainstorm.md` passes its checks; passed over when there is none'
    step: brainstorm
    optional: true
    document:
      role: spec
      names: [brainstorm.md]
      sections: [Problem / opportunity, Open questions]
    checks: [front-matter, sections, secrets]

  - id: brainstorm-approval
    who: person
    passes: the brainstorm is approved
    gate: { approves: documents, of: [brainstorming] }

  - id: requirements-definition
    who: agent
    phase: requirements-definition
    passes: exactly one of `requirements.md` and `bugfix.md` passes its checks
    step: requirements
    document:
      role: spec
      names: [requirements.md, bugfix.md]
      sections: [Requirements, Security considerations]
    checks: [front-matter, sections, criteria, secrets]

  - id: requirements-approval
    who: person
    passes: the requirements are approved
    gate: { approves: documents, of: [requirements-definition] }

  - id: design
    who: agent
    phase: design
    passes: '`design.md` passes its checks and answers every abuse case'
    step: design
    document:
      role: spec
      names: [design.md]
      sections: [Architecture, Security design, Testing strategy]
    checks: [front-matter, sections, abuse-cases, secrets]

  - id: design-critic-review
    who: agent
    reviewer: critic
    passes: its report ends in a round with no finding; opt-in
    step: review
    optIn: true
    document:
      role: record
      names: [evidence/design-critic-review.md]
      sections: [Design critic review]
    checks: [sections, review-cycles]

  - id: test-planning
    who: agent
    phase: test-planning
    passes: '`testing-plan.md` decides every test type'
    step: testing-plan
    document:
      role: spec
      names: [testing-plan.md]
      sections: [Test matrix, Verification environment, Evidence plan, Verification results]
    checks: [front-matter, sections, test-matrix, secrets]

  - id: design-approval
    who: person
    passes: one approval locks the design and the testing plan
    gate: { approves: documents, of: [design, test-planning] }

  - id: spec-explainer
    who: agent
    passes: its explainer and quiz pass their checks, and describe the approved documents
    step: explainer
    document:
      role: review
      names: [evidence/spec-explainer.md]
      sections: [Spec explainer]
      staleAfter: any-change
    checks: [sections, explainer, secrets, stamp]

  - id: spec-quiz
    who: person
    passes: the person says that they read it
    gate: { approves: reading, of: [spec-explainer] }

  - id: tasks-breakdown
    who: agent
    phase: tasks-breakdown
    passes: '`tasks.md` is a DAG that covers every criterion'
    step: tasks
    document:
      role: tasks
      names: [tasks.md]
      sections: [Task list]
    checks: [front-matter, sections, task-dag, traceability]

  - id: implementation
    who: agent
    phase: implementation
    passes: the item changes code or capability docs and holds no other item's work, every task is ticked, and the work in every other repository is done
    step: implementation
    checks: [stands-alone, red-first, tasks-done, code-changed, rewording-built, repositories-done]

  - id: verification
    who: agent
    phase: verification
    passes: every activity has a fresh passing receipt, no preview failed, and every criterion is shown or says why it is not
    step: verification
    checks: [receipts, previews-taken, criteria-shown, promises-kept, evidence-kept]

  # Defined in shared.yaml.
  - self-review
  - critic-review
  - security-review

  - id: code-explainer
    who: agent
    passes: its explainer and quiz pass their checks, and describe the present diff
    step: explainer
    document:
      role: review
      names: [evidence/explainer.md]
      sections: [Explainer]
      staleAfter: any-change
    checks: [sections, explainer, secrets, stamp]

  - id: evidence
    who: helper
    passes: the helper has written `evidence/final-validation.md`
    document:
      role: derived
      names: [evidence/final-validation.md]
      sections: [Final validation evidence]
    checks: [sections]

  - id: capability-docs
    who: agent
    passes: its report says which docs changed, or why none did, and every delta is applied
    step: documentation
    document:
      role: record
      names: [evidence/documentation.md]
      sections: [Capability docs, Documentation]
    checks: [sections, deltas-folded]

  - id: reviewer-briefing
    who: helper
    passes: the briefing is written from the record
    document:
      role: derived
      names: [evidence/reviewer-briefing.md]
      sections: [Reviewer briefing]
    checks: [sections]

  - id: code-quiz
    who: person
    passes: the person says that they read it
    gate: { approves: reading, of: [code-explainer] }

  - id: human-approval
    who: person
    passes: the result is approved
    gate: { approves: result, of: [implementation] }
    checks: [nothing-new]

  - id: complete
    who: helper
    phase: complete
    passes: sealed and landed
    step: landing
    checks: [stands-alone, evidence-kept, sealed, landed]

# Product files may be edited once every selected node before this one passes.
codeOpensAt: implementation

# Nodes that no selection may skip.
required: [phase-selection, import-handoff, implementation, complete]

# What a selection can ask for besides nodes.
options: [claude-artifact, outer-loop-on-pull-request]

sets:
  spec-chain:
    - brainstorming
    - brainstorm-approval
    - requirements-definition
    - requirements-approval
    - design
    - test-planning
    - design-approval
    - tasks-breakdown
  review-chain: [self-review, critic-review, security-review, evidence, capability-docs, reviewer-briefing]
  explainer: [spec-explainer, spec-quiz, code-explainer, code-quiz]

# From the lightest to the heaviest.
lanes:
  quick:
    summary: no documents; the change is made and proved
    only: [verification]
    tier: 2
  short:
    summary: one page, then the change, its proof and two reviews; you approve the page and the result
    only: [requirements-definition, requirements-approval, verification, self-review, security-review, human-approval]
  standard:
    summary: you approve the requirements, design and testing plan in one reply, and then the result
    skip: [requirements-approval, explainer, critic-review]
    withCapabilityDocs: [capability-docs]
  full:
    summary: every document and review, and two explainers with a quiz each; you approve at every gate
    skip: []

# Added to the risk settings of shared.yaml.
risk:
  # From its tier upward, a floor wins over any lane or skip.
  floors:
    - { tier: 3, nodes: [security-review, human-approval] }
    - { tier: 5, nodes: [requirements-definition, requirements-approval, design, test-planning, design-approval] }
  # Up to this tier the item completes without these nodes, unless the selection asks for them.
  autonomous: { tier: 2, nodes: [human-approval] }

# A target is reached once its node passes. `ready` needs only the seal of `complete`.
targets:
  agreed: tasks-breakdown
  built: implementation
  build: implementation
  proven: verification
  ready: complete
  landed: complete
  archived: complete
