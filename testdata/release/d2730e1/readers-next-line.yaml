Resources:
  Host:
    Properties:
      # pragma: allowlist NextLine secret
      Flow: [k7Qz,
        a]
      # lint-disable-next-line
      Long:
        Ref: "A"
      # nosec on the next line
      Nested: !Base64
        Fn::Sub: "a"
      # allowlist nextline
      SameLine: !Ref "A"
      Items:
        # allowlist nextline
        -
          k7Qz
        # allowlist nextline
        - !Ref "A"
        # about the next one
        - b
