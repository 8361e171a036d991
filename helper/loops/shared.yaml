# What the graphs have in common. A graph uses one of these nodes by listing its id among its own.
nodes:
  - id: self-review
    who: agent
    phase: needs-review
    reviewer: correctness
    passes: its report ends in a round with no finding
    step: review
    document:
      role: review
      names: [evidence/self-review.md]
      sections: [Review cycles]
      staleAfter: logic
    checks: [sections, review-cycles, stamp]

  - id: critic-review
    who: agent
    reviewer: critic
    passes: its report ends in a round with no finding
    step: review
    document:
      role: review
      names: [evidence/critic-review.md]
      sections: [Review cycles]
      staleAfter: request-changes
    checks: [sections, review-cycles, stamp]

  - id: security-review
    who: agent
    reviewer: security
    passes: its report has no open finding, and covers the present logic
    step: review
    document:
      role: review
      names: [evidence/security-review.md]
      sections: [Security review (gate)]
      staleAfter: logic
    checks: [sections, security-outcome, stamp]

# Every graph starts from these risk settings.
risk:
  default: 3
  sensitive: 4
  signOff: 4
