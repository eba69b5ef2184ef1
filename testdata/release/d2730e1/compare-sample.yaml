Mappings:
  Sizes:
    small: {Count: 2}
Resources:
  Role:
    Metadata: &owner
      Owner: platform
    DeletionPolicy: Retain
    Type: AWS::IAM::Role
    Properties:
      Description: |
        Reads the queue,
        and deletes the messages.
      RoleName: !Ref "Name"
      ManagedPolicyArns:
        - FirstPolicy
        - SecondPolicy
  Queue:
    Metadata: *owner
    Type: AWS::SQS::Queue
    Properties:
      QueueName: orders
    DeletionPolicy: Retain
