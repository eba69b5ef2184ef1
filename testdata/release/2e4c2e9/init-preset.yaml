AWSTemplateFormatVersion: '2010-09-09'

Parameters:
  Stage:
    Type: String
    Description: Where the stack runs

Resources:
  Orders:
    Type: AWS::SQS::Queue
    Properties:
      QueueName: !Sub ${Stage}-orders
      DelaySeconds: 20
      RedrivePolicy:
        deadLetterTargetArn: !GetAtt [DeadLetters, Arn]
        maxReceiveCount: 5
      Tags:
        - Key: stage
          Value: !Ref Stage

  DeadLetters:
    Type: AWS::SQS::Queue

Outputs:
  Queue:
    Value: !Ref Orders
