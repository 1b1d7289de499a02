name: CI

on:
  pull_request:
  push:
    branches: [main]

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  # A release must not stop halfway.
  cancel-in-progress: ${{ github.event_name == 'pull_request' }}

jobs:
  test:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    # The software drivers are Debian's: Ubuntu has Chromium only as a snap.
    container: node:26-bookworm
    env:
      LAZULI_TEST_DATA: /tmp/test-data
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/checkout@v7
        with:
          repository: aplbrain/npyjs
          path: out/npyjs
          persist-credentials: false
      - name: Gather the outside test data
        run: |
          apt-get update -qq
          apt-get install -qq --yes --no-install-recommends python3-venv
          python3 -m venv /tmp/python
          /tmp/python/bin/pip install --quiet numpy==2.4.6
          /tmp/python/bin/python tests/gather-data.py out/npyjs/test/data "$LAZULI_TEST_DATA"
          rm -r out/npyjs
      - name: Test
        run: |
          git config --global --add safe.directory "$GITHUB_WORKSPACE"
          .ci/run

  release:
    if: github.event_name == 'push'
    needs: test
    runs-on: ubuntu-latest
    timeout-minutes: 15
    permissions:
      contents: write
      pull-requests: write
    steps:
      - uses: actions/checkout@v7
        with:
          # The changelog names the commit of each changeset.
          fetch-depth: 0
      - uses: pnpm/action-setup@v6
      - uses: actions/setup-node@v7
        with:
          node-version: 26
      - run: pnpm install --frozen-lockfile --ignore-scripts
      - name: Let pnpm read its token from the environment
        run: |
          registry=$(npm config get registry)
          npm config set "${registry#https:}:_authToken" "\${NPM_TOKEN}"
      - name: Open a release pull request, or publish a merged one
        uses: changesets/action@v2
        with:
          version-script: pnpm run release:version
          publish-script: pnpm exec changeset publish
          pr-title: Release the packages
          commit-message: Release the packages
          github-token: ${{ secrets.GITHUB_TOKEN }}
        env:
          NPM_TOKEN: ${{ secrets.NPM_TOKEN }}
