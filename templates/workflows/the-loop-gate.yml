# Blocks a pull request until each the-loop item that it touches is sealed, and its approvals are found on GitHub.
# "the-loop init --workflow" writes it. Make the check "the-loop gate" required.
# The job "the-loop challenge" runs the pull request's tests, with no token, and reports whether they need the change.
# The gate runs nothing from the pull request. That can change this file, though, so put .github/ under CODEOWNERS.
name: the-loop

# The settings are here because no repository variable reaches a pull request from a fork.
# prettier-ignore
env:
  # owner/name of the-loop's own repository or your copy of it, and the full hash of the commit that you trust.
  # For a private copy, set the secret THE_LOOP_PLUGIN_TOKEN to a token that can read that copy and nothing else.
  THE_LOOP_REPOSITORY: ""
  THE_LOOP_COMMIT: ""
  # "true" fails a pull request that has no item. Otherwise that passes, with a notice.
  THE_LOOP_REQUIRE_ITEM: "false"
  # "true" fails "the-loop challenge" if the pull request breaks or removes a landed criterion's test.
  THE_LOOP_DRIFT: "false"
  # The commands that install what your tests need, as in your own CI. Without them, the lock files decide.
  THE_LOOP_SETUP: ""

# prettier-ignore
on:
  pull_request:
    # "edited" covers a change of the base branch.
    types: [opened, synchronize, reopened, edited]
  # The seal is pushed before the review, so a review or a reply changes the result with no push.
  pull_request_review:
    types: [submitted, dismissed]
  issue_comment:
  # A merge queue waits for each required check. It has passed by then, so the jobs report there as skipped.
  merge_group:

# prettier-ignore
permissions:
  contents: read
  issues: read
  pull-requests: read

# prettier-ignore
jobs:
  gate:
    name: the-loop gate
    if: github.event.pull_request
    runs-on: ubuntu-latest
    timeout-minutes: 10
    steps:
      # With an empty repository name, the checkout below would take the helper from the pull request.
      - name: Require a pinned the-loop
        run: |
          if [[ -z "$THE_LOOP_REPOSITORY" || ! "$THE_LOOP_COMMIT" =~ ^[0-9a-f]{40}$ ]]; then
            echo '::error::Pin the-loop to a full commit hash: the-loop init --workflow --pin OWNER/NAME@COMMIT'
            exit 1
          fi

      - name: Check out the-loop
        uses: actions/checkout@de0fac2e4500dabe0009e67214ff5f5447ce83dd # v6.0.2
        with:
          repository: ${{ env.THE_LOOP_REPOSITORY }}
          token: ${{ secrets.THE_LOOP_PLUGIN_TOKEN || github.token }}
          ref: ${{ env.THE_LOOP_COMMIT }}
          path: the-loop
          persist-credentials: false

      # The seal binds the head commit's files, not GitHub's trial merge. The history shows where the branch left its base.
      - name: Check out the pull request
        uses: actions/checkout@de0fac2e4500dabe0009e67214ff5f5447ce83dd # v6.0.2
        with:
          ref: ${{ github.event.pull_request.head.sha }}
          fetch-depth: 0
          path: project
          persist-credentials: false

      - name: Check its items and their approvals
        working-directory: project
        env:
          # The secret is optional. It is for items that span repositories which the workflow's own token cannot read.
          GH_TOKEN: ${{ secrets.THE_LOOP_TOKEN || github.token }}
          GH_REPO: ${{ github.repository }}
          BASE: ${{ github.event.pull_request.base.ref }}
        run: |
          flags=(--changed --verify-approvals --base "refs/remotes/origin/$BASE")
          if [[ "$THE_LOOP_REQUIRE_ITEM" == true ]]; then flags+=(--require-item); fi
          node "$GITHUB_WORKSPACE/the-loop/helper/dist/cli.cjs" check "${flags[@]}"

  # GitHub counts the last run of each event, so a green run on a review does not replace the red one on the push.
  # This job checks nothing out. A review of a fork's pull request gets no token that may write, and a comment does.
  refresh:
    name: the-loop refresh
    if: >-
      github.event_name == 'pull_request_review' ||
      (github.event.issue.pull_request && !contains(github.event.comment.body, 'the-loop:agent-comment'))
    runs-on: ubuntu-latest
    timeout-minutes: 45
    permissions:
      actions: write
      pull-requests: read
    steps:
      - name: Run the gate again where it ran before
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
          PULL: ${{ github.event.pull_request.number || github.event.issue.number }}
        run: |
          api() { gh api "repos/$GH_REPO/$1" "${@:2}"; }
          earlier='[.workflow_runs[] | select(.name == env.GITHUB_WORKFLOW and .id < (env.GITHUB_RUN_ID | tonumber))]'
          head=$(api "pulls/$PULL" --jq .head.sha)
          for run in $(api "actions/runs?head_sha=$head&per_page=100" --jq "$earlier | group_by(.event)[] | max_by(.id).id"); do
            until [[ $(api "actions/runs/$run" --jq .status) == completed ]]; do sleep 15; done
            job=$(api "actions/runs/$run/jobs" --jq '.jobs[] | select(.name == "the-loop gate").id')
            api "actions/jobs/$job/rerun" --method POST --silent ||
              echo '::warning::The gate was not run again. Comment on the pull request, or re-run that job.'
          done

  challenge:
    name: the-loop challenge
    # It runs on a review too, because a skipped job reports as passed.
    if: github.event.pull_request
    runs-on: ubuntu-latest
    timeout-minutes: 30
    permissions:
      contents: read
    steps:
      - name: Require a pinned the-loop
        run: |
          if [[ -z "$THE_LOOP_REPOSITORY" || ! "$THE_LOOP_COMMIT" =~ ^[0-9a-f]{40}$ ]]; then
            echo '::error::Pin the-loop to a full commit hash: the-loop init --workflow --pin OWNER/NAME@COMMIT'
            exit 1
          fi

      - name: Check out the-loop
        uses: actions/checkout@de0fac2e4500dabe0009e67214ff5f5447ce83dd # v6.0.2
        with:
          repository: ${{ env.THE_LOOP_REPOSITORY }}
          token: ${{ secrets.THE_LOOP_PLUGIN_TOKEN || github.token }}
          ref: ${{ env.THE_LOOP_COMMIT }}
          path: the-loop
          persist-credentials: false

      - name: Check out the pull request
        uses: actions/checkout@de0fac2e4500dabe0009e67214ff5f5447ce83dd # v6.0.2
        with:
          ref: ${{ github.event.pull_request.head.sha }}
          fetch-depth: 0
          path: project
          persist-credentials: false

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

      # The sandbox has no network, so all that the tests need is fetched here.
      - name: Install what the tests need
        working-directory: project
        run: |
          tools="$RUNNER_TEMP/the-loop-tools"
          export PATH="$PWD/.venv/bin:$tools/bin:$PATH" PIPX_BIN_DIR="$tools/bin"
          printf '%s\n' "$tools/bin" "$PWD/.venv/bin" >> "$GITHUB_PATH"
          wants() { { [[ -f $2 ]] || [[ $THE_LOOP_SETUP == *"$1 "* ]]; } && ! command -v "$1"; }
          pinned() { node -p "try { require('./package.json').packageManager.match(/^$1@[^+]+/)[0] } catch { '$1@$2' }"; }
          if wants pnpm pnpm-lock.yaml; then npm install --global --prefix "$tools" "$(pinned pnpm 10)"; fi
          if wants bun bun.lock; then npm install --global --prefix "$tools" "$(pinned bun 1)"; fi
          if [[ -f .yarnrc.yml ]]; then mkdir -p "$tools/bin" && corepack enable --install-directory "$tools/bin" yarn; fi
          if wants uv uv.lock; then pipx install uv; fi
          if wants poetry poetry.lock; then pipx install poetry; fi
          if [[ -n "$THE_LOOP_SETUP" ]]; then bash -ec "$THE_LOOP_SETUP"; exit; fi

          if [[ -f pnpm-lock.yaml ]]; then pnpm install --frozen-lockfile
          elif [[ -f yarn.lock ]]; then yarn install --frozen-lockfile
          elif [[ -f bun.lock ]]; then bun install --frozen-lockfile
          elif [[ -f package-lock.json ]]; then npm ci
          elif [[ -f package.json ]]; then npm install --no-package-lock
          fi
          if [[ -f uv.lock ]]; then uv sync --frozen --all-extras
          elif [[ -f poetry.lock ]]; then poetry install
          else for file in requirements*.txt; do if [[ -f $file ]]; then pip install -r "$file"; fi; done
          fi
          if [[ -f go.mod ]]; then go mod download; fi
          if [[ -f Cargo.toml ]]; then cargo fetch; fi
          if [[ -f composer.json ]]; then composer install; fi

      # Exit 1 is a finding, which the summary shows. To block on it, remove the end of the line, and require this check.
      - name: Summarise whether the tests need the change
        working-directory: project
        env:
          BASE: ${{ github.event.pull_request.base.ref }}
        run: |
          node "$GITHUB_WORKSPACE/the-loop/helper/dist/cli.cjs" challenge --format markdown \
            --base "refs/remotes/origin/$BASE" >> "$GITHUB_STEP_SUMMARY" || [[ $? == 1 ]]

      - name: Check that the landed criteria still hold
        if: env.THE_LOOP_DRIFT == 'true'
        working-directory: project
        env:
          BASE: ${{ github.event.pull_request.base.ref }}
        run: node "$GITHUB_WORKSPACE/the-loop/helper/dist/cli.cjs" drift --base "refs/remotes/origin/$BASE"
