export const OPENSPEC = {
  'proposal.md': `# Proposal

## Why

Treasurers retype every bill into a spreadsheet, and make mistakes when they do so.

## What Changes

- Add an export of bills.
`,
  'design.md': '# Design\n\n## Decisions\n\nStream the rows.\n\n```sh\n# not a heading\n```\n',
  'tasks.md':
    '# Tasks\n\n## 1. Writer\n\n- [x] 1.1 Quote fields\n- [ ] 1.2 Stream rows\n\n## 2. Docs\n\n- [ ] 2.1 Describe it\n',
  'specs/export/spec.md': `## Purpose

Lets a treasurer take every bill into a spreadsheet without retyping.

## ADDED Requirements

### Requirement: Export as CSV

The system SHALL export bills as CSV.

#### Scenario: A comma

- **WHEN** a name holds a comma
- **THEN** the field is quoted

#### Scenario: No bills

- **WHEN** there is no bill
- **THEN** only the header is written
`,
};

export const KIRO = {
  'requirements.md': `---
status: approved
owner: Grace
---
# Requirements Document

## Requirements

### Requirement 1

**User Story:** As a guest, I want a reminder, so that I pay.

#### Acceptance Criteria

1. WHEN a bill is a week old THEN the system SHALL send a reminder
2. IF it is paid THEN the system SHALL stay silent
`.replaceAll('\n', '\r\n'),
  'design.md': '\ufeff# Design Document\n\n## Architecture\n\nA daily job.\n\n## Testing Strategy\n\nA fake clock.\n',
  'tasks.md': `# Implementation Plan

- [x] 1. Find old bills
  - _Requirements: 1.1_
- [-] 2. Send reminders
  - [ ]* 2.1 Test paid bills
    - _Requirements: 1.2_
`,
};

export const SPEC_KIT = {
  'spec.md': `# Feature Specification: Photo albums

**Status**: Draft

## User Scenarios & Testing *(mandatory)*

1. **Given** two photos, **When** I group them, **Then** an album appears

## Requirements *(mandatory)*

### Functional Requirements

- **FR-001**: System MUST group photos by date
- **FR-002**: System MUST never nest albums
`,
  'plan.md': '# Implementation Plan: Photo albums\n\n## Summary\n\nSQLite holds the order.\n',
  'tasks.md':
    '# Tasks: Photo albums\n\n## Phase 1: Setup\n\n- [X] T001 Create the schema\n- [ ] T002 [P] [US1] Group by date\n',
  'contracts/api.yaml': 'openapi: 3.1.0\n',
  'research.md': '# Research\n\nVirtual lists scroll best.\n',
};

export const FIX_PLAN = {
  'fix_plan.md': `# Current Fix Plan

## Goal
Stop double charges. They come from retries.

## Current status
- [x] Reproduced in tests/pay_test.py
- [ ] Add an idempotency key

## Files to modify
- src/pay.py

## Completion criterion
pytest tests/ passes
`,
};
