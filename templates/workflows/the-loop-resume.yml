# Works on an armed issue until its next gate, and again whenever an authorized user replies there or on its pull request.
# An issue is armed by the label "the-loop: auto-execute" and an authorized comment "the-loop start". Remove the label to stop.
# Copy this to .github/workflows/, allow Actions to create pull requests, and set:
#
#   variable THE_LOOP_REPOSITORY    owner/name of the-loop's own repository, or of your copy of it
#   variable THE_LOOP_COMMIT        the full hash of the commit of it that you trust
#   secret   ANTHROPIC_API_KEY
#
# The agent may do what the last steps allow it. Add your project's set-up and commands there.
name: the-loop resume

on:
  issues:
    types: [labeled]
  issue_comment:
    types: [created]
  pull_request_review:
    types: [submitted]

permissions: {}

jobs:
  # Has no secret and cannot write. It names the issue only if that is armed, the sender is authorized, and no fork is involved.
  wake:
    if: >-
      github.event.sender.type != 'Bot' &&
      (contains(github.event.issue.labels.*.name, 'the-loop: auto-execute') || github.event.issue.pull_request ||
      github.event.pull_request.head.repo.full_name == github.repository)
    runs-on: ubuntu-latest
    timeout-minutes: 5
    permissions:
      contents: read
      issues: read
      pull-requests: read
    outputs:
      issue: ${{ steps.armed.outputs.issue }}
    steps:
      - name: Require a pinned the-loop
        env:
          REPOSITORY: ${{ vars.THE_LOOP_REPOSITORY }}
          COMMIT: ${{ vars.THE_LOOP_COMMIT }}
        run: |
          if [[ -z "$REPOSITORY" || ! "$COMMIT" =~ ^[0-9a-f]{40}$ ]]; then
            echo '::error::Set the repository variables THE_LOOP_REPOSITORY (owner/name) and THE_LOOP_COMMIT (a full commit hash).'
            exit 1
          fi

      - name: Check out the-loop
        uses: actions/checkout@de0fac2e4500dabe0009e67214ff5f5447ce83dd # v6.0.2
        with:
          repository: ${{ vars.THE_LOOP_REPOSITORY }}
          token: ${{ secrets.THE_LOOP_PLUGIN_TOKEN || github.token }}
          ref: ${{ vars.THE_LOOP_COMMIT }}
          path: the-loop
          persist-credentials: false

      - name: Check out the default branch's settings
        uses: actions/checkout@de0fac2e4500dabe0009e67214ff5f5447ce83dd # v6.0.2
        with:
          ref: ${{ github.event.repository.default_branch }}
          sparse-checkout: .the-loop
          path: project
          persist-credentials: false

      - name: Find the armed issue
        id: armed
        working-directory: project
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: |
          issue=$(node "$GITHUB_WORKSPACE/the-loop/helper/dist/cli.cjs" armed --event "$GITHUB_EVENT_PATH")
          echo "issue=$issue" >> "$GITHUB_OUTPUT"

  work:
    needs: wake
    if: needs.wake.outputs.issue != ''
    runs-on: ubuntu-latest
    timeout-minutes: 120
    # One job for each item. A reply that arrives meanwhile waits, and the job that follows reads them all.
    concurrency:
      group: the-loop-${{ needs.wake.outputs.issue }}
      cancel-in-progress: false
    permissions:
      contents: write
      issues: write
      pull-requests: write
      actions: read
      checks: read
      statuses: read
    steps:
      - name: Check out the-loop
        uses: actions/checkout@de0fac2e4500dabe0009e67214ff5f5447ce83dd # v6.0.2
        with:
          repository: ${{ vars.THE_LOOP_REPOSITORY }}
          token: ${{ secrets.THE_LOOP_PLUGIN_TOKEN || github.token }}
          ref: ${{ vars.THE_LOOP_COMMIT }}
          path: the-loop
          persist-credentials: false

      - name: Check out the project
        uses: actions/checkout@de0fac2e4500dabe0009e67214ff5f5447ce83dd # v6.0.2
        with:
          ref: ${{ github.event.repository.default_branch }}
          fetch-depth: 0
          path: project

      - name: Install Claude Code
        run: npm install --global @anthropic-ai/claude-code@2.1.358

      # Mutants run only in a sandbox. Ubuntu lets bubblewrap make one only with this AppArmor profile.
      - name: Install bubblewrap
        run: |
          if ! command -v bwrap; then
            sudo apt-get update -qq
            sudo apt-get install -qq -y bubblewrap
          fi
          if grep -qs 1 /proc/sys/kernel/apparmor_restrict_unprivileged_userns; then
            echo 'abi <abi/4.0>, profile bwrap /usr/bin/bwrap flags=(unconfined) { userns, }' | sudo apparmor_parser -r
          fi

      - name: Name the committer
        working-directory: project
        run: |
          git config user.name 'github-actions[bot]'
          git config user.email '41898282+github-actions[bot]@users.noreply.github.com'

      - name: Work until the next gate
        working-directory: project
        env:
          ANTHROPIC_API_KEY: ${{ secrets.ANTHROPIC_API_KEY }}
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
          ISSUE: ${{ needs.wake.outputs.issue }}
        run: |
          node "$GITHUB_WORKSPACE/the-loop/helper/dist/cli.cjs" run "#$ISSUE" --through ready --max-minutes 100 --max-cost 25 \
            --permission-mode acceptEdits \
            --allowed-tools 'Bash(the-loop prove *)' --allowed-tools 'Bash(the-loop pr *)' \
            --allowed-tools 'Bash(git add *)' --allowed-tools 'Bash(git commit *)' \
            --allowed-tools 'Bash(git push --set-upstream origin HEAD)'

      # The next job has only the branch. Code that changed while it was locked stays behind.
      - name: Push the item's state
        if: always()
        working-directory: project
        env:
          DEFAULT_BRANCH: ${{ github.event.repository.default_branch }}
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
          ISSUE: ${{ needs.wake.outputs.issue }}
        run: |
          branch=$(git branch --show-current)
          [[ "$branch" != "$DEFAULT_BRANCH" ]] || exit 0
          status=$(node "$GITHUB_WORKSPACE/the-loop/helper/dist/cli.cjs" status --json)
          git add --all -- "$(node -p 'const item = JSON.parse(process.argv[1]); item.codeLocked ? item.folder : "."' "$status")"
          git diff --cached --quiet || git commit --quiet --message "Save the item's state"
          said=$(git push --set-upstream origin HEAD 2>&1) && exit 0

          echo "$said"
          git bundle create "$RUNNER_TEMP/work.bundle" "origin/$DEFAULT_BRANCH..$branch"
          cause="GitHub refused the push, and the job's log says why."
          if [[ "$said" == *'refusing to allow'*workflow* ]]; then
            cause="The work changes a file in .github/workflows/, which this job's token may not push."
          fi
          echo "::error::$cause"
          gh api --silent "repos/$GH_REPO/issues/$ISSUE/comments" --field body=@- <<END
          The branch was not pushed. $cause
          The work is kept as the artifact the-loop-work of [this run]($GITHUB_SERVER_URL/$GH_REPO/actions/runs/$GITHUB_RUN_ID). Read it and push it before you reply here:

              gh run download $GITHUB_RUN_ID --name the-loop-work
              git fetch work.bundle $branch:$branch
              git push origin $branch

          <!-- the-loop:agent-comment -->
          END
          exit 1

      - name: Keep the work that was not pushed
        if: failure()
        uses: actions/upload-artifact@043fb46d1a93c77aae656e7c1c64a875d1fc6a0a # v7.0.1
        with:
          name: the-loop-work
          path: ${{ runner.temp }}/work.bundle
          if-no-files-found: ignore
