Parameters:
  Account:
    Type: String
    Default: 012345678901
Resources:
  Alerts:
    Properties:
       DisplayName:  !Ref Account
    Type: AWS::SNS::Topic
