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
        CFNFMT_ALLOW_EMPTY: ${{ inputs.allow-empty }}
      run: |
        args=(-check -format github "-strict=$CFNFMT_STRICT" "-config=$CFNFMT_CONFIG")
        if [ -n "$CFNFMT_SINCE" ]; then args+=("-since=$CFNFMT_SINCE"); fi
        args+=("-allow-empty=$CFNFMT_ALLOW_EMPTY" --)
        while IFS= read -r path; do
          if [ -n "$path" ]; then args+=("$path"); fi
        done <<< "$CFNFMT_PATHS"
        "$RUNNER_TEMP/cfnfmt/cfnfmt" "${args[@]}"
