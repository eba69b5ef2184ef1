Resources:
  Attribute: !GetAtt {Ref: "Name"}
  Dash: {Fn::Sub: -}
  Glued: [{"a":{"Ref":"B"}}, Ref: "C"]
  Scripts:
    - Fn::Sub: |
            echo one
          # goes with the text
      # would become text
    - Fn::Sub: |1
        spaced
    - Fn::Join:
      - ""
      # - old
  Merged:
    <<: {Ref: "A"}
  Covered:
    Ref: "A" # cfnfmt: ignore
  Escaped:
    Fn::GetAtt: ["A\u00e9", "B"]
