# Gates the previews that a host such as Vercel announces as deployments. The production deployment is the baseline.
name: pagebudget

on:
  deployment_status:

permissions:
  contents: read
  actions: read # to fetch the baseline
  pull-requests: write # to comment

jobs:
  pagebudget:
    if: github.event.deployment_status.state == 'success'
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: actions/setup-node@v6
        with:
          node-version: 24
      - run: npm ci
      - uses: ./node_modules/pagebudget
        with:
          site: ${{ github.event.deployment_status.environment_url }}
        env:
          PREVIEW_TOKEN: ${{ secrets.PREVIEW_TOKEN }}
