#!/usr/bin/env node
// the-loop launcher, written by `the-loop init`. It runs whichever version is installed now.
const WRITTEN_FROM = '{{plugin}}';

void Promise.all(['fs', 'os', 'path', 'module'].map((name) => import(`node:${name}`))).then(
  ([fs, os, path, module]) => {
    const plugins = path.join(process.env.CLAUDE_CONFIG_DIR || path.join(os.homedir(), '.claude'), 'plugins');
    let installed = [];
    try {
      installed = Object.entries(
        JSON.parse(fs.readFileSync(path.join(plugins, 'installed_plugins.json'), 'utf8')).plugins,
      )
        .filter(([name]) => name.startsWith('the-loop@'))
        .flatMap(([, copies]) => copies)
        .sort((a, b) => String(b.lastUpdated).localeCompare(String(a.lastUpdated)))
        .map(({ installPath }) => String(installPath));
    } catch {
      // With no list of plugins, the folder that wrote this file serves.
    }
    // A clone is updated where it lies. A copy in the host's cache is left behind by an update.
    const isCached = WRITTEN_FROM.split(/[\\/]/).join('/').includes('/plugins/cache/');
    // Codex keeps no list, and puts each version beside the last.
    const versions = path.dirname(WRITTEN_FROM);
    const beside =
      isCached && fs.existsSync(versions) ? fs.readdirSync(versions).map((name) => path.join(versions, name)) : [];
    const cli = (isCached ? [...installed, WRITTEN_FROM, ...beside] : [WRITTEN_FROM, ...installed])
      .map((folder) => path.join(folder, 'helper', 'dist', 'cli.cjs'))
      .find((file) => fs.existsSync(file));
    if (cli) return module.createRequire(cli)(cli);
    console.error('the-loop: the plugin is not installed.\nNext: install it again, or delete this launcher.');
    process.exitCode = 2;
  },
);
