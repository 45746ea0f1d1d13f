name: pagebudget
description: Weighs pages as a browser loads them, and fails when a budget breaks or a page regresses.
branding:
  icon: bar-chart-2
  color: green

inputs:
  config:
    description: The budget file. By default, pagebudget.yml or pagebudget.yaml at the top of the workspace.
  site:
    description: A folder or a URL to check in place of the budget file's site, such as a preview deployment.
  baseline:
    description: A JSON report to compare with. The Action then neither looks for a baseline nor stores one.
  shard:
    description: I/N, to measure only the I-th of N parts of the site and leave the result for a job with `merge`.
  merge:
    description: >-
      `true` joins the reports of this run's shards, then comments and stores the baseline.
      Report files or folders, one a line, are joined in their place.
  name:
    description: >-
      Which gate this is. Each has its own baseline and comment.
      By default, gates are told apart by workflow, job, matrix, budget file and site folder.
  comment:
    description: Whether to keep a comment on the pull request.
    default: "true"
  github-token:
    description: Reads the baseline and the labels, and writes the comment.
    default: ${{ github.token }}
  report-dir:
    description: The folder that gets junit.xml, report.json and report.html.
    default: pagebudget-report
  matrix:
    description: Leave this unset. It is how the Action tells the jobs of a matrix apart.
    default: ${{ toJSON(matrix) }}

outputs:
  result:
    description: "`pass`, `fail` or `error`."
  junit:
    description: The path of the JUnit report.
  json:
    description: The path of the JSON report.
  html:
    description: The path of the HTML report.

runs:
  using: node24
  main: dist/action.js
