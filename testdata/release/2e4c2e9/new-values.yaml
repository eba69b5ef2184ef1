Resources:
  Data:
    Type: AWS::S3::Bucket
    Properties:
      BucketName: orders

  Alarms:
    Type: AWS::SNS::Topic

  Worker:
    Type: AWS::IAM::Role
    Properties:
      AssumeRolePolicyDocument:
        Statement:
          - Effect: Allow
            Principal: {Service: lambda.amazonaws.com}
            Action: sts:AssumeRole
      ManagedPolicyArns: ["arn:aws:iam::aws:policy/AmazonS3ReadOnlyAccess"]
