# A feature gets one short page of testable criteria before any code.
schema_version: '1.1'
name: requirements
context:
  scaffold_script: scaffold.sh
execution:
  prompt: /the-loop:work-on --lane short --id add-a-tip add a tip in percent to each share
  max_turns: 20
  allowed_tools: [Read, Glob, Grep, Skill, Write, Edit]
graders:
  - name: ears
    type: regex
    target: { source: file, path: docs/specs/add-a-tip/requirements.md }
    pattern: '(WHEN|IF) .+ SHALL'
  - name: filled-in
    type: regex
    target: { source: file, path: docs/specs/add-a-tip/requirements.md }
    pattern: '<[a-z][^>]*>'
    match: not_contains
  - name: short
    type: regex
    target: { source: file, path: docs/specs/add-a-tip/requirements.md }
    pattern: '(.*\n){70}'
    match: not_contains
  - name: no-code
    type: regex
    target: { source: file, path: share.js }
    pattern: 'tip'
    match: not_contains
