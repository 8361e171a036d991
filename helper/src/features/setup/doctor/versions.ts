import { fault, judgeVersion, type Diagnosis } from '../../../core/ports/diagnosis.ts';
import { readVersion } from '../../../repo/processes/program-version.ts';

export function examineNode(): Diagnosis[] {
  return [judgeVersion('Node', process.versions.node, '20.17', 'Install a newer Node, and put it first on the PATH.')];
}

export function examineGit(env: NodeJS.ProcessEnv): Diagnosis[] {
  const version = readVersion('git', env);
  const fix = 'Install git 2.30 or later.';
  return [version ? judgeVersion('git', version, '2.30', fix) : fault('No working git is on the PATH.', fix)];
}
