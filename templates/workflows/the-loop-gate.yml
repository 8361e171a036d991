# Blocks a pull request until each the-loop item that it touches is sealed, and its approvals are found on GitHub.
# Copy it to .github/workflows/, make the check "the-loop gate" required, and set these repository variables:
#
#   THE_LOOP_REPOSITORY    owner/name of the-loop's own repository, or of your copy of it
#   THE_LOOP_COMMIT        the full hash of the commit of it that you trust
#   THE_LOOP_REQUIRE_ITEM  optional, see below
#   THE_LOOP_DRIFT         optional, see below
#   THE_LOOP_SETUP          optional: the command that installs what your tests need, if "npm ci" or "npm install" is not it
#
# A pull request with no item passes, with a notice. With THE_LOOP_REQUIRE_ITEM set to true (--require-item), it fails.
# The job "the-loop challenge" runs the pull request's tests, with no token, and reports whether they need the change.
# With THE_LOOP_DRIFT set to true, it also fails if a landed criterion's test fails or is gone, with or without an item.
# The gate runs nothing from the pull request. That can change this file, though, so put .github/ under CODEOWNERS.
name: the-loop

# prettier-ignore
on:
  pull_request:
    # "edited" covers a change of the base branch.
    types: [opened, synchronize, reopened, edited]

# prettier-ignore
permissions:
  contents: read
  issues: read
  pull-requests: read

# prettier-ignore
jobs:
  gate:
    name: the-loop gate
    runs-on: ubuntu-latest
    timeout-minutes: 10
    steps:
      # With an empty repository name, the checkout below would take the helper from the pull request.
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
        uses: actions/checkout@v4
        with:
          repository: ${{ vars.THE_LOOP_REPOSITORY }}
          ref: ${{ vars.THE_LOOP_COMMIT }}
          path: the-loop
          persist-credentials: false

      # The seal binds the head commit's files, not GitHub's trial merge. The history shows where the branch left its base.
      - name: Check out the pull request
        uses: actions/checkout@v4
        with:
          ref: ${{ github.event.pull_request.head.sha }}
          fetch-depth: 0
          path: project
          persist-credentials: false

      - name: Check its items and their approvals
        working-directory: project
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
          REQUIRE_ITEM: ${{ vars.THE_LOOP_REQUIRE_ITEM }}
        run: |
          flags=(--changed --verify-approvals --base "refs/remotes/origin/$GITHUB_BASE_REF")
          if [[ "$REQUIRE_ITEM" == true ]]; then flags+=(--require-item); fi
          node "$GITHUB_WORKSPACE/the-loop/helper/dist/cli.cjs" check "${flags[@]}"

  challenge:
    name: the-loop challenge
    if: vars.THE_LOOP_REPOSITORY != '' && vars.THE_LOOP_COMMIT != ''
    runs-on: ubuntu-latest
    timeout-minutes: 30
    permissions:
      contents: read
    steps:
      - name: Check out the-loop
        uses: actions/checkout@v4
        with:
          repository: ${{ vars.THE_LOOP_REPOSITORY }}
          ref: ${{ vars.THE_LOOP_COMMIT }}
          path: the-loop
          persist-credentials: false

      - name: Check out the pull request
        uses: actions/checkout@v4
        with:
          ref: ${{ github.event.pull_request.head.sha }}
          fetch-depth: 0
          path: project
          persist-credentials: false

      - name: Install what the tests need
        working-directory: project
        env:
          SETUP: ${{ vars.THE_LOOP_SETUP }}
        run: |
          if [[ -n "$SETUP" ]]; then bash -c "$SETUP"
          elif [[ -f package-lock.json ]]; then npm ci
          elif [[ -f package.json ]]; then npm install --no-package-lock
          fi

      # Exit 1 is a finding, which the summary shows. To block on it, remove the end of the line, and require this check.
      - name: Summarise whether the tests need the change
        working-directory: project
        run: |
          node "$GITHUB_WORKSPACE/the-loop/helper/dist/cli.cjs" challenge --format markdown \
            --base "refs/remotes/origin/$GITHUB_BASE_REF" >> "$GITHUB_STEP_SUMMARY" || [[ $? == 1 ]]

      - name: Check that the landed criteria still hold
        if: vars.THE_LOOP_DRIFT == 'true'
        working-directory: project
        run: node "$GITHUB_WORKSPACE/the-loop/helper/dist/cli.cjs" drift
