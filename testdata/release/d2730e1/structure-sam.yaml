Transform: AWS::Serverless-2016-10-31
Parameters:
  Stage:
    Type: String
    Default: live
Conditions:
  IsLive: !Equals [!Ref "Stage", "live"]
Resources:
  Layer:
    Type: AWS::Serverless::LayerVersion
    Condition: IsLive
    DeletionPolicy: Retain
    Properties:
      ContentUri: s3://bucket/layer
      Description: !Ref "Stage"
  Orders:
    Type: AWS::Serverless::Function
    Condition: IsLive
    Properties:
      Runtime: python3.13
      Handler: app.handle
      CodeUri: s3://bucket/code
      AutoPublishAlias: live
      Layers: [!Ref "Layer"]
      Events:
        List:
          Type: Api
          Properties: {Path: /orders, Method: get}
