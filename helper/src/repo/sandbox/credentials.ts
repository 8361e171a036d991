import { realpathSync } from 'node:fs';
import { join } from 'node:path';
import { unlessUnreadable } from '../files/disk.ts';
import { homeFolder } from '../processes/invocation.ts';

const IN_HOME = `.ssh .gnupg .aws .azure .kube .docker .password-store .config/gh .config/gcloud .config/op
  .local/share/keyrings Library/Keychains .netrc .git-credentials .config/git/credentials .npmrc .pypirc .pgpass .my.cnf
  .vault-token .cargo/credentials .cargo/credentials.toml .gem/credentials .terraform.d/credentials.tfrc.json
  .claude/.credentials.json .codex/auth.json .copilot/config.json`.split(/\s+/);

/** The usual files and folders of credentials that this person has. */
export function listCredentials(env: NodeJS.ProcessEnv): string[] {
  return IN_HOME.flatMap((name) => unlessUnreadable(() => realpathSync.native(join(homeFolder(env), name))) ?? []);
}
