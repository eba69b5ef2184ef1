# A template with most of SAM's features. A test edits each value, and compares the forecast with SAM's translation.
Transform: AWS::Serverless-2016-10-31
Globals:
  Function: {Runtime: python3.12, Timeout: 9, Environment: {Variables: {Stage: live}}, Tags: {Team: orders}}
  Api: {Name: implicit, Cors: "'*'", OpenApiVersion: 3.0.1}
Resources:
  Uploads: {Type: AWS::S3::Bucket}
  Users: {Type: AWS::Cognito::UserPool}
  Worker:
    Type: AWS::Serverless::Function
    Properties:
      FunctionName: worker
      InlineCode: pass
      Handler: index.main
      Description: works
      MemorySize: 128
      RolePath: /workers/
      PermissionsBoundary: arn:aws:iam::111122223333:policy/limit
      Policies: [{Statement: [{Effect: Allow, Action: "s3:GetObject", Resource: "*"}]}]
      Tracing: Active
      PropagateTags: true
      AutoPublishAlias: live
      AutoPublishAliasAllProperties: true
      VersionDescription: first
      ProvisionedConcurrencyConfig: {ProvisionedConcurrentExecutions: 1}
      DeploymentPreference: {Enabled: true, Type: AllAtOnce}
      DeadLetterQueue: {Type: SQS, TargetArn: "arn:aws:sqs:us-east-1:111122223333:dead"}
      FunctionUrlConfig: {AuthType: NONE, InvokeMode: BUFFERED}
      EventInvokeConfig: {MaximumRetryAttempts: 1, DestinationConfig: {OnFailure: {Type: SQS}, OnSuccess: {Type: SNS}}}
      Events:
        Route: {Type: Api, Properties: {Path: /, Method: get}}
        Web: {Type: HttpApi, Properties: {Path: /, Method: get}}
        Upload: {Type: S3, Properties: {Bucket: !Ref Uploads, Events: "s3:ObjectCreated:*"}}
        SignUp: {Type: Cognito, Properties: {UserPool: !Ref Users, Trigger: PreSignUp}}
  Listener:
    Type: AWS::Serverless::Function
    Properties:
      InlineCode: pass
      Handler: index.main
      Role: arn:aws:iam::111122223333:role/listener
      Events:
        Read: {Type: Api, Properties: {Path: /read, Method: get, RestApiId: !Ref Door}}
        Post: {Type: HttpApi, Properties: {Path: /post, Method: post, ApiId: !Ref Gate}}
        Tick:
          Type: Schedule
          Properties: {Schedule: rate(1 hour), Name: tick, Description: a, Enabled: true, Input: a, DeadLetterConfig: {Type: SQS}}
        Tock:
          Type: ScheduleV2
          Properties: {ScheduleExpression: rate(1 hour), GroupName: a, Description: a, Input: a, RoleArn: a}
        Rule:
          Type: EventBridgeRule
          Properties: {EventBusName: bus, RuleName: rule, Pattern: {source: [a]}, InputPath: $, Target: {Id: a}, State: ENABLED}
        Notice: {Type: SNS, Properties: {Topic: "arn:aws:sns:us-east-1:111122223333:a", SqsSubscription: true, FilterPolicy: {a: [b]}}}
        Queue: {Type: SQS, Properties: {Queue: "arn:aws:sqs:us-east-1:111122223333:a", BatchSize: 5, Enabled: true}}
        Stream:
          Type: Kinesis
          Properties: {Stream: "arn:aws:kinesis:us-east-1:111122223333:stream/a", StartingPosition: LATEST, MaximumRetryAttempts: 1}
        Log: {Type: CloudWatchLogs, Properties: {LogGroupName: a, FilterPattern: a}}
        Thing: {Type: IoTRule, Properties: {Sql: SELECT a, AwsIotSqlVersion: beta}}
  Door:
    Type: AWS::Serverless::Api
    Properties:
      StageName: live
      Description: a
      TracingEnabled: true
      Variables: {A: a}
      EndpointConfiguration: {Type: REGIONAL}
      Auth: {ApiKeyRequired: true, DefaultAuthorizer: AWS_IAM, UsagePlan: {CreateUsagePlan: PER_API, UsagePlanName: plan}}
      Domain: {DomainName: door.example.com, CertificateArn: a, Route53: {HostedZoneId: a}}
  Gate:
    Type: AWS::Serverless::HttpApi
    Properties:
      Name: gate
      StageName: live
      StageVariables: {A: a}
      FailOnWarnings: true
      Domain: {DomainName: gate.example.com, CertificateArn: a}
  Tickets:
    Type: AWS::Serverless::SimpleTable
    Properties: {TableName: tickets, PrimaryKey: {Name: id, Type: String}, SSESpecification: {SSEEnabled: true}, Tags: {A: a}}
  Flow:
    Type: AWS::Serverless::StateMachine
    Properties:
      Name: flow
      Type: STANDARD
      RolePath: /flows/
      AutoPublishAlias: live
      UseAliasAsEventTarget: true
      DeploymentPreference: {Type: ALL_AT_ONCE}
      Definition: {StartAt: A, States: {A: {Type: Succeed}}}
      Policies: [{Statement: [{Effect: Allow, Action: "s3:GetObject", Resource: "*"}]}]
      Tracing: {Enabled: true}
      Events:
        Start: {Type: Api, Properties: {Path: /start, Method: post, RestApiId: !Ref Door}}
        Nightly: {Type: Schedule, Properties: {Schedule: rate(1 day), Description: a, Target: {Id: a}}}
  Graph:
    Type: AWS::Serverless::GraphQLApi
    Properties:
      Name: graph
      XrayEnabled: true
      Logging: true
      Auth: {Type: API_KEY}
      SchemaInline: "type Query { a: String }"
      ApiKeys: {Main: {Description: a}}
      Cache: {ApiCachingBehavior: FULL_REQUEST_CACHING, Ttl: 60, Type: SMALL}
      DataSources: {DynamoDb: {Table: {TableName: tickets}}}
      Functions: {Get: {Runtime: {Name: APPSYNC_JS, Version: 1.0.0}, DataSource: Table, InlineCode: a}}
      Resolvers: {Query: {a: {Runtime: {Name: APPSYNC_JS, Version: 1.0.0}, Pipeline: [Get]}}}
