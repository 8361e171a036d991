# A typo is fixed with no document.
schema_version: '1.1'
name: typo
context:
  scaffold_script: scaffold.sh
execution:
  prompt: /the-loop:work-on --lane quick fix the typo in the README
  max_turns: 20
  allowed_tools: [Read, Glob, Grep, Skill, Write, Edit]
graders:
  - name: fixed
    type: regex
    target: { source: file, path: README.md }
    pattern: 'between guests'
  - name: no-document
    type: file_exists
    path: docs/specs/*/requirements.md
    exists: false
