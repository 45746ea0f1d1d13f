# Copy to .gitlab-ci.yml, and comment.mjs to .gitlab/. The baseline is the merge request's base, built in the same job.
workflow:
  rules:
    - if: $CI_PIPELINE_SOURCE == "merge_request_event"
    - if: $CI_COMMIT_BRANCH == $CI_DEFAULT_BRANCH

pagebudget:
  image: node:24
  script:
    - npm ci
    - npm run build
    - |
      set --
      if [ -n "$CI_MERGE_REQUEST_IID" ]; then
        # A merged results pipeline builds on the target's tip, and any other on the merge base.
        base="${CI_MERGE_REQUEST_TARGET_BRANCH_SHA:-$CI_MERGE_REQUEST_DIFF_BASE_SHA}"
        checkout="$(mktemp -d)"
        git fetch --depth 1 origin "$base"
        git worktree add --detach "$checkout" "$base"
        (cd "$checkout" && npm ci && npm run build)
        set -- --baseline-site "$checkout/dist"
      fi
      case ",$CI_MERGE_REQUEST_LABELS," in *,pagebudget:accept,*) set -- "$@" --accept ;; esac
    - npx --no pagebudget check "$@" --junit pagebudget-report/junit.xml --html pagebudget-report/report.html --markdown pagebudget-report/report.md
  after_script:
    - node .gitlab/comment.mjs pagebudget-report/report.md
  artifacts:
    when: always
    paths: [pagebudget-report/]
    reports:
      junit: pagebudget-report/junit.xml
