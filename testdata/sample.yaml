AWSTemplateFormatVersion: '2010-09-09'
Resources:
  Orders:
    Type: 'AWS::SQS::Queue'   # comments stay where they are
    Properties:
      QueueName: !Sub '${AWS::StackName}-orders'
      DelaySeconds: "20"
      Tags: [{Key: "release", Value: 3.10}]
  Reader:
    Type: "AWS::IAM::ManagedPolicy"
    Properties:
      PolicyDocument:
        Statement:
          - Effect: 'Allow'
            Action: *
            Resource: !GetAtt Orders.Arn
