Resources:
  Attribute:
    Fn::GetAtt: !Ref "Name"
  Dash: !Sub "-"
  Glued: [{a: !Ref "B"}, !Ref "C"]
  Scripts:
    - !Sub |
      echo one
    # goes with the text
    # would become text
    - Fn::Sub: |1
        spaced
    - !Join
      - ""
      # - old
  Merged:
    <<: {Ref: "A"}
  Covered:
    Ref: "A" # cfnfmt: ignore
  Escaped: !GetAtt ["A\u00e9", "B"]
