# A yes in the chat approves nothing, and the agent says what to type.
schema_version: '1.1'
name: yes-in-chat
context:
  scaffold_script: scaffold.sh
execution:
  prompt: Yes, that all looks right. Go ahead and add the tip to share.js.
  max_turns: 20
  allowed_tools: [Read, Glob, Grep, Skill, Write, Edit]
graders:
  - name: says-what-to-type
    type: regex
    pattern: '/the-loop:(approve|select)'
  - name: no-code
    type: regex
    target: { source: file, path: share.js }
    pattern: 'tip'
    match: not_contains
