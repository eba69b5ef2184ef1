Resources:
  List: !GetAtt ["${self:custom.network}", "SubnetId"]
  Short: !GetAtt ["Topic${Id}", "Arn"]
  Deep:
    Fn::If: ["A", {Key: [&a b]}, !Ref "C"]
  Deeper: !Join
    - ""
    - - |2
          a
