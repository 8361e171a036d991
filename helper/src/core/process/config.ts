export type DecisionWord = 'approve' | 'requestChanges';
export type RiskWord = 'security' | 'impact' | 'coupling' | 'trivial' | 'defect';

export type InstructionEntry = string | { path?: string | null; notes?: string | null } | null;
export type OnMissing = 'warn' | 'error' | 'ignore';

/** A server that each run of the tests gets afresh. Both commands are the project's own. */
export interface Service {
  up: string;
  down?: string;
  env?: Record<string, string | number | boolean>;
}

/** `.the-loop/config.yaml`, as `config.schema.json` allows it. */
export interface Config {
  specDir?: string;
  base?: string;
  guard?: 'item' | 'always' | 'off';
  lane?: string;
  tracker?: 'local' | 'github';
  authorizedUsers?: string[];
  repositories?: (string | { repository: string; path?: string })[];
  approvals?: 'any' | 'independent';
  private?: boolean;
  squash?: boolean;
  setup?: string;
  reviewModel?: string;
  verify?: string[];
  services?: Service[];
  prepare?: string;
  proveTimeout?: number;
  challengeBudget?: number;
  customInstructions?: { docs?: InstructionEntry[] | null; onMissing?: OnMissing };
  words?: Partial<Record<DecisionWord | RiskWord, string[] | null>>;
  testing?: { integrationTestGlobs?: string[] | null };
}
