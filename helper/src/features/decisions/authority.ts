import { misuse } from '../../core/failure.ts';
import type { Fact, Person } from '../../core/process/record.ts';

export interface LandFlags {
  land?: boolean;
  squash?: boolean;
}

export function assertLandFlags({ land, squash }: LandFlags): void {
  if (squash && !land)
    throw misuse(
      '--squash says how to land, and --land was not given.',
      'Add --land, or leave --squash for the landing.',
    );
}

export function authorityFacts(person: Person, { land, squash }: LandFlags): Fact[] {
  return land ? [{ type: 'land-authorized', ...person, squash: squash || undefined }] : [];
}
