# pnpm follows package-lock=false in .npmrc too. Its own lock is harmless to a plugin install, so keep it.
useLockfile: true
# These ship their binaries in platform packages, so their install scripts have nothing to add.
ignoredBuiltDependencies:
  - '@anthropic-ai/claude-code'
  - '@parcel/watcher'
  - esbuild
