version: "2"

run:
  build-tags: [integration]

linters:
  default: standard
  enable:
    - copyloopvar
    - depguard
    - errorlint
    - gocritic
    - gocyclo
    - intrange
    - nolintlint
    - revive
    - unconvert
    - unparam
    - usestdlibvars
  settings:
    depguard:
      # Each layer of format/internal may import itself and the layers that its rule allows, and no other.
      # docs/architecture.md shows the layers. Tests are exempt, since they may use the public API.
      rules:
        text:
          files: ["**/format/internal/text/**", "!$test"]
          list-mode: lax
          deny: &internal
            - pkg: github.com/cfnfmt/cfnfmt/format
              desc: a layer may import only the layers below it
          allow:
            - github.com/cfnfmt/cfnfmt/format/internal/text
        align:
          files: ["**/format/internal/align/**", "!$test"]
          list-mode: lax
          deny: *internal
          allow:
            - github.com/cfnfmt/cfnfmt/format/internal/align
        edit:
          files: ["**/format/internal/edit/**", "!$test"]
          list-mode: lax
          deny: *internal
          allow:
            - github.com/cfnfmt/cfnfmt/format/internal/text
            - github.com/cfnfmt/cfnfmt/format/internal/edit
        yaml:
          files: ["**/format/internal/yaml/**", "!$test"]
          list-mode: lax
          deny: *internal
          allow:
            - github.com/cfnfmt/cfnfmt/format/internal/text
            - github.com/cfnfmt/cfnfmt/format/internal/edit
            - github.com/cfnfmt/cfnfmt/format/internal/yaml
        cfn:
          files: ["**/format/internal/cfn/**", "!$test"]
          list-mode: lax
          deny: *internal
          allow:
            - github.com/cfnfmt/cfnfmt/format/internal/text
            - github.com/cfnfmt/cfnfmt/format/internal/yaml
            - github.com/cfnfmt/cfnfmt/format/internal/cfn
        compare:
          files: ["**/format/internal/compare/**", "!$test"]
          list-mode: lax
          deny: *internal
          allow:
            - github.com/cfnfmt/cfnfmt/format/internal/text
            - github.com/cfnfmt/cfnfmt/format/internal/align
            - github.com/cfnfmt/cfnfmt/format/internal/yaml
            - github.com/cfnfmt/cfnfmt/format/internal/cfn
            - github.com/cfnfmt/cfnfmt/format/internal/compare
        forecast:
          files: ["**/format/internal/forecast/**", "!$test"]
          list-mode: lax
          deny: *internal
          allow:
            - github.com/cfnfmt/cfnfmt/format/internal/text
            - github.com/cfnfmt/cfnfmt/format/internal/cfn
        # The verifier must not share code with a pass, or a fault in that code would approve its own output.
        verify:
          files: ["**/format/internal/verify/**", "!$test"]
          list-mode: lax
          deny: *internal
          allow:
            - github.com/cfnfmt/cfnfmt/format/internal/text
            - github.com/cfnfmt/cfnfmt/format/internal/edit
            - github.com/cfnfmt/cfnfmt/format/internal/yaml
            - github.com/cfnfmt/cfnfmt/format/internal/cfn
            - github.com/cfnfmt/cfnfmt/format/internal/compare
            - github.com/cfnfmt/cfnfmt/format/internal/verify
        rules:
          files: ["**/format/internal/rules/**", "!$test"]
          list-mode: lax
          deny: *internal
          allow:
            - github.com/cfnfmt/cfnfmt/format/internal/text
            - github.com/cfnfmt/cfnfmt/format/internal/edit
            - github.com/cfnfmt/cfnfmt/format/internal/yaml
            - github.com/cfnfmt/cfnfmt/format/internal/cfn
            - github.com/cfnfmt/cfnfmt/format/internal/verify
            - github.com/cfnfmt/cfnfmt/format/internal/rules
        convert:
          files: ["**/format/internal/convert/**", "!$test"]
          list-mode: lax
          deny: *internal
          allow:
            - github.com/cfnfmt/cfnfmt/format/internal/text
            - github.com/cfnfmt/cfnfmt/format/internal/edit
            - github.com/cfnfmt/cfnfmt/format/internal/yaml
            - github.com/cfnfmt/cfnfmt/format/internal/cfn
            - github.com/cfnfmt/cfnfmt/format/internal/verify
            - github.com/cfnfmt/cfnfmt/format/internal/rules
            - github.com/cfnfmt/cfnfmt/format/internal/convert
        test-support:
          files: ["!$test"]
          deny:
            - pkg: github.com/cfnfmt/cfnfmt/format/internal/formattest
              desc: only tests may import it
    errcheck:
      exclude-functions:
        # A bufio.Writer keeps its first error for Flush.
        - (*bufio.Writer).Write
        - (*bufio.Writer).WriteString
    gocyclo:
      min-complexity: 25
  exclusions:
    presets: [std-error-handling]

issues:
  max-issues-per-linter: 0
  max-same-issues: 0
