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
  actions: read # to fetch the baseline
  pull-requests: write # to comment

concurrency:
  group: pagebudget-${{ github.event.pull_request.number || github.run_id }}
  cancel-in-progress: true

jobs:
  pagebudget:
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
      - uses: ./node_modules/pagebudget
        id: pagebudget
      - uses: actions/upload-artifact@v7
        if: ${{ !cancelled() && steps.pagebudget.outputs.html }}
        with:
          name: pagebudget-report
          path: pagebudget-report
          overwrite: true
