# Both hooks are verbose, because pre-commit otherwise hides the output of a hook that passes, including its warnings.
- id: cfnfmt
  name: cfnfmt
  description: Format CloudFormation templates.
  entry: cfnfmt -w -templates-only
  language: golang
  files: (?i)\.(ya?ml|template|cfn)$
  require_serial: true
  verbose: true

- id: cfnfmt-check
  name: cfnfmt (check only)
  description: Check the formatting of CloudFormation templates, and change nothing.
  entry: cfnfmt -check -templates-only
  language: golang
  files: (?i)\.(ya?ml|template|cfn)$
  require_serial: true
  verbose: true
