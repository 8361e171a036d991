import type { PreviewPlan } from '../plan.ts';

/** What the driver is given, as a file. */
export interface DriverJob extends PreviewPlan {
  timeout: number;
  build?: string;
  /** The time at which each page's clock starts. */
  now: number;
  browser?: { program: string; playwright: string };
}

/** What one run of one entry showed. Files are named from the job's folder. */
export interface Take {
  text: string;
  /** The text after each step, and of the fields. */
  allText: string;
  image?: string;
  /** One picture for each step. */
  frames: string[];
  video?: string;
  errors: string[];
  /** It did not get to its end, or showed nothing there. */
  isCutShort?: boolean;
  /** Its seed failed, which says nothing of the program. */
  isUnseeded?: boolean;
  untaken?: string;
}

export const cutShort = (error: string): Take => ({
  text: '',
  allText: '',
  frames: [],
  errors: [error],
  isCutShort: true,
});
