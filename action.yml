name: cfnfmt
description: >-
  Check the formatting of CloudFormation templates, and annotate what to change.
  Leaves its Go on PATH, and GOTOOLCHAIN=local, for the job's later steps.

inputs:
  paths:
    description: Files and folders to check, one a line.
    default: .
  config:
    description: A configuration file to use in place of the nearest .cfnfmt.yaml.
    default: ""
  strict:
    description: Whether warnings fail the check, true or false.
    default: "false"
  since:
    description: A branch, tag or commit. Only the lines changed since its merge base with HEAD are checked.
    default: ""
  compare:
    description: >-
      A branch, tag or commit. Writes to the job summary what has changed in the templates' meaning since its merge base
      with HEAD.
    default: ""
  fail-on-change:
    description: Whether a change that compare finds fails the job, true or false. An error always fails it.
    default: "true"
  allow-empty:
    description: Whether finding no template passes, true or false.
    default: "false"

runs:
  using: composite
  steps:
    - uses: actions/setup-go@v6
      with:
        go-version: stable
        cache: false
    - name: Build cfnfmt
      shell: bash
      run: GOWORK=off go -C "$GITHUB_ACTION_PATH" build -o "$RUNNER_TEMP/cfnfmt/" ./cmd/cfnfmt
    - name: Check templates
      shell: bash
      env:
        CFNFMT_PATHS: ${{ inputs.paths }}
        CFNFMT_CONFIG: ${{ inputs.config }}
        CFNFMT_STRICT: ${{ inputs.strict }}
        CFNFMT_SINCE: ${{ inputs.since }}
        CFNFMT_COMPARE: ${{ inputs.compare }}
        CFNFMT_FAIL_ON_CHANGE: ${{ inputs.fail-on-change }}
        CFNFMT_ALLOW_EMPTY: ${{ inputs.allow-empty }}
      run: |
        cfnfmt=("$RUNNER_TEMP/cfnfmt/cfnfmt" "-strict=$CFNFMT_STRICT" "-config=$CFNFMT_CONFIG")
        paths=(--)
        while IFS= read -r path; do
          if [ -n "$path" ]; then paths+=("$path"); fi
        done <<< "$CFNFMT_PATHS"
        check=(-check -format github "-allow-empty=$CFNFMT_ALLOW_EMPTY")
        if [ -n "$CFNFMT_SINCE" ]; then check+=("-since=$CFNFMT_SINCE"); fi

        # The check runs even if the comparison fails, and the step exits with the higher of the two statuses.
        compared=0 checked=0
        if [ -n "$CFNFMT_COMPARE" ]; then
          compare=("${cfnfmt[@]}" -compare "-since=$CFNFMT_COMPARE")
          "${compare[@]}" -format markdown "${paths[@]}" >> "$GITHUB_STEP_SUMMARY" || compared=$?
          if [ "$CFNFMT_FAIL_ON_CHANGE" != false ]; then
            "${compare[@]}" -format github "${paths[@]}" 2> /dev/null || true # the first run gave the status and errors
          elif [ "$compared" = 1 ]; then
            compared=0
          fi
        fi
        "${cfnfmt[@]}" "${check[@]}" "${paths[@]}" || checked=$?
        exit $((compared > checked ? compared : checked))
