# A large site, built once and measured by four jobs. Make `pagebudget` the required check.
name: pagebudget

on:
  push: # stores the baseline
    branches:
      - main
  pull_request: # the label pagebudget:accept accepts a regression
    types: [opened, synchronize, reopened, labeled, unlabeled]
  merge_group:
  schedule: # renews the baseline before it expires
    - cron: "23 4 * * 1"
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: pagebudget-${{ github.event.pull_request.number || github.run_id }}
  cancel-in-progress: true

jobs:
  build:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: actions/setup-node@v6
        with:
          node-version: 24
      - run: npm ci
      - run: npm run build
      - uses: actions/upload-artifact@v7
        with:
          name: site
          path: dist
          include-hidden-files: true
          overwrite: true

  shard:
    needs: build
    runs-on: ubuntu-latest
    strategy:
      fail-fast: false # one shard's failure must not cancel the others
      matrix:
        shard: [1, 2, 3, 4]
    permissions:
      contents: read
      actions: read # to fetch the baseline
      pull-requests: read # to read the label
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: actions/setup-node@v6
        with:
          node-version: 24
      - run: npm ci
      - uses: actions/download-artifact@v8
        with:
          name: site
          path: dist
      - uses: ./node_modules/pagebudget
        with:
          shard: ${{ matrix.shard }}/${{ strategy.job-total }}

  pagebudget:
    needs: shard
    if: ${{ !cancelled() }} # a skipped job would count as a passed check
    runs-on: ubuntu-latest
    permissions:
      contents: read
      pull-requests: write # to comment
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: actions/setup-node@v6
        with:
          node-version: 24
      - run: npm ci
      - uses: ./node_modules/pagebudget
        id: pagebudget
        with:
          merge: true
      - uses: actions/upload-artifact@v7
        if: ${{ !cancelled() && steps.pagebudget.outputs.html }}
        with:
          name: pagebudget-report
          path: pagebudget-report
          overwrite: true
