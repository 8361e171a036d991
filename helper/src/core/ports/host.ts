import type { Diagnosis } from './diagnosis.ts';

/** What the person chose for this run, beyond their own settings. */
export interface Permissions {
  permissionMode?: string;
  allowedTools?: string[];
}

export interface SessionEnd {
  cost: number;
  /** The calls that the person's settings did not permit. */
  denied: string[];
  /** Why the host or the API failed, if one did. */
  failure?: string;
  /** Set on a rate limit: when it ends, in milliseconds, or 0 if that is not said. */
  limitedUntil?: number;
}

export interface Sandbox {
  /** What to do when git cannot write. */
  fix: string;
  /** Set where the pipes between processes are broken: the variables with which a project's command still prints. */
  mendedEnv?: NodeJS.ProcessEnv;
}

/** The coding agent that the-loop runs in. The hook loads this on every tool call, so all of it must be cheap. */
export interface Host {
  name: string;
  /** How a person types one of our commands in this host, given its name, such as `approve`. */
  spell: (command: string) => string;
  /** One of the plugin's own prompts, with each command in it spelled so. */
  respell: (prompt: string) => string;
  /** Set where the host cannot prove that a person typed something. It says where they decide instead. */
  howToDecide?: () => string;
  /** The name under which the agent starts one of our reviewers, such as `security`, if the host lets us witness it. */
  reviewerAgent: (reviewer: string) => string | undefined;
  /** Whether its agent can publish a Claude artifact. */
  hasArtifacts?: true;
  /** What the agent does to go on in an item's worktree, which is outside the session's folder. */
  enterWorktree?: (path: string) => string;
  /** What limits a command with this environment, if the host runs it in a sandbox. */
  sandboxOf?: (env: NodeJS.ProcessEnv) => Sandbox | undefined;
  /** What keeps the-loop from holding in this session. Where it is absent, the host's program is examined. */
  examineSession?: (env: NodeJS.ProcessEnv, gitDir: string | undefined) => Diagnosis[];
  /** Whether this is the name of the host's own program, by which an agent could start another session. */
  isProgram: (name: string) => boolean;
  /** Whether a command with this environment was started by the host's agent. */
  isAgentShell: (env: NodeJS.ProcessEnv) => boolean;
  sessionId: (env: NodeJS.ProcessEnv) => string | undefined;
  /** The folder in which the session was started. */
  projectFolder: (env: NodeJS.ProcessEnv) => string | undefined;
  /** The shell that the agent's commands run in, unless that is the system's own. */
  findShell: (env: NodeJS.ProcessEnv) => string | undefined;
  /** Whether a file is a plan or a memory, which the host has the agent write whatever the work. */
  isNote: (root: string, path: string, isTracked: () => boolean) => boolean;
  /** Whether an untracked file is one that the host leaves in a checkout for its own purposes, and so is no one's work. */
  isLitter: (root: string, path: string) => boolean;
  /** The settings files that could switch the guard off for a session in these folders. */
  settingsPaths: (folders: readonly string[], env: NodeJS.ProcessEnv) => string[];
  /** How an edit of such a file would switch the guard off, if it would. */
  findSwitchOff: (before: string, after: string) => string | undefined;
}

/** One unattended session. */
export interface SessionRequest extends Permissions {
  cwd: string;
  /** The checkout that the run was started in, whose settings apply in a worktree too. */
  home: string;
  /** Other checkouts that the session may work in. */
  folders: string[];
  env: NodeJS.ProcessEnv;
  prompt: string;
  model?: string;
  maxCost: number;
  maxMinutes: number;
  /** Whether the session runs the proof, and so must wait for slow commands. */
  isProving: boolean;
  signal: AbortSignal;
  onStart: (pid: number) => void;
  onProgress: (line: string) => void;
}

/** The host as a program, which `doctor` examines and `run` starts. */
export interface HostProgram {
  name: string;
  examineVersion: (env: NodeJS.ProcessEnv) => Diagnosis[];
  examineHooks: (folders: readonly string[], env: NodeJS.ProcessEnv) => Diagnosis[];
  /** Finds the program and returns its path. Refuses unless it is logged in and its hooks are enabled. */
  prepare: (given: string | undefined, root: string, env: NodeJS.ProcessEnv) => string;
  /** The permissions that a session needs and would be refused, as far as the settings tell. */
  missingPermissions: (root: string, env: NodeJS.ProcessEnv, given: Permissions, pushes: boolean) => string[];
  runSession: (program: string, request: SessionRequest) => Promise<SessionEnd>;
  /** Whether a process with this command line is a session that `runSession` started. */
  isSession: (commandLine: string) => boolean;
}
