# Copy to .gitlab-ci.yml, and comment.mjs to .gitlab/. One job builds, four measure, and one joins their reports.
workflow:
  rules:
    - if: $CI_PIPELINE_SOURCE == "merge_request_event"
    - if: $CI_COMMIT_BRANCH == $CI_DEFAULT_BRANCH

default:
  image: node:24
  before_script:
    - npm ci

build:
  script:
    - npm run build
    - |
      if [ -n "$CI_MERGE_REQUEST_IID" ]; then
        # A merged results pipeline builds on the target's tip, and any other on the merge base.
        base="${CI_MERGE_REQUEST_TARGET_BRANCH_SHA:-$CI_MERGE_REQUEST_DIFF_BASE_SHA}"
        checkout="$(mktemp -d)"
        git fetch --depth 1 origin "$base"
        git worktree add --detach "$checkout" "$base"
        (cd "$checkout" && npm ci && npm run build)
        mv "$checkout/dist" base-dist
      fi
  artifacts:
    paths: [dist/, base-dist/]

shard:
  needs: [build]
  parallel: 4
  script:
    - |
      set --
      if [ -n "$CI_MERGE_REQUEST_IID" ]; then set -- --baseline-site base-dist; fi
      case ",$CI_MERGE_REQUEST_LABELS," in *,pagebudget:accept,*) set -- "$@" --accept ;; esac
    - npx --no pagebudget check "$@" --shard "$CI_NODE_INDEX/$CI_NODE_TOTAL" --json "shards/$CI_NODE_INDEX.json"
  artifacts:
    when: always
    paths: [shards/]

pagebudget:
  needs: [shard]
  when: always
  script:
    - npx --no pagebudget report shards/*.json --junit pagebudget-report/junit.xml --html pagebudget-report/report.html --markdown pagebudget-report/report.md
  after_script:
    - node .gitlab/comment.mjs pagebudget-report/report.md
  artifacts:
    when: always
    paths: [pagebudget-report/]
    reports:
      junit: pagebudget-report/junit.xml
