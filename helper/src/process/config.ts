/** `.the-loop/config.yaml`, as `config.schema.json` allows it. */
export interface Config {
  specDir?: string;
  guard?: 'item' | 'always' | 'off';
  lane?: string;
  tracker?: 'local' | 'github';
  authorizedUsers?: string[];
  approvals?: 'any' | 'independent';
  verify?: string[];
  proveTimeout?: number;
  testing?: { integrationTestGlobs?: string[] | null };
}
