package forecast

import (
	"slices"
	"strings"

	"github.com/cfnfmt/cfnfmt/format/internal/cfn/stack"
	"github.com/cfnfmt/cfnfmt/format/internal/cfn/term"
)

// A samType describes what SAM generates for one of its types: a main resource with the same logical id, and others such
// as a role or a stage. AWS's specification cannot be used, because it marks all of SAM's properties as replacing.
//
// The tables follow the SAM translator 1.108, and a test compares them with it. Versions, deployments and permissions do
// not count as generated resources here, because SAM replaces those routinely.
type samType struct {
	mainType string
	renamed  map[string]string // the names in the main resource of those replacing properties that SAM renames
	// inPlace lists the properties whose changes never delete or replace a generated resource other than the main one.
	inPlace []string
	// generating has the properties for which that depends on the change. Any change to any other property might.
	generating map[string]loss
}

// A loss reports whether a change from an old to a new value might delete or replace a generated resource.
type loss func(f *forecaster, before, after *term.Term) bool

func whenAdded(f *forecaster, before, after *term.Term) bool {
	return f.MayBeAbsent(before) && after != f.None
}
func whenRemoved(f *forecaster, before, after *term.Term) bool { return whenAdded(f, after, before) }
func whenEdited(f *forecaster, before, _ *term.Term) bool      { return before != f.None }

// whenEditedIn returns a loss for a value that generates resources only from the given key.
func whenEditedIn(key string) loss {
	return func(f *forecaster, before, after *term.Term) bool {
		return f.Field(before, key) != f.None && !f.IsSame(f.Field(before, key), f.Field(after, key))
	}
}

// samTypes has each type by its name without the prefix. A type that is missing here is unknown.
var samTypes = map[string]*samType{
	"Api": {
		mainType: "AWS::ApiGateway::RestApi",
		inPlace: strings.Fields(`AccessLogSetting AlwaysDeploy ApiKeySourceType BinaryMediaTypes CacheClusterEnabled
				CacheClusterSize CanarySetting Cors DefinitionBody DefinitionUri Description DisableExecuteApiEndpoint
				EndpointConfiguration FailOnWarnings GatewayResponses MergeDefinitions MethodSettings MinimumCompressionSize Mode
				Models Name OpenApiVersion Policy PropagateTags SecurityPolicy Tags TracingEnabled Variables`),
		generating: map[string]loss{"Auth": whenEditedIn("UsagePlan"), "Domain": whenEdited},
	},
	"Application": {mainType: "AWS::CloudFormation::Stack"},
	"Connector":   {mainType: "AWS::IAM::ManagedPolicy", inPlace: []string{"Destination", "Permissions", "Source"}},
	"Function": {
		mainType: "AWS::Lambda::Function",
		inPlace: strings.Fields(`Architectures AssumeRolePolicyDocument AutoPublishAliasAllProperties AutoPublishCodeSha256
				CapacityProviderConfig CodeSigningConfigArn CodeUri DeadLetterQueue Description Environment EphemeralStorage
				FileSystemConfigs FunctionScalingConfig Handler ImageConfig ImageUri InlineCode KmsKeyArn Layers LoggingConfig
				MemorySize PermissionsBoundary Policies PropagateTags ProvisionedConcurrencyConfig PublishToLatestPublished
				RecursiveLoop ReservedConcurrentExecutions Runtime RuntimeManagementConfig SnapStart SourceKMSKeyArn Tags Timeout
				Tracing VersionDeletionPolicy VersionDescription VpcConfig`),
		generating: map[string]loss{
			"DeploymentPreference": whenEdited, "EventInvokeConfig": whenEdited, "Events": whenEventIsLost,
			"FunctionUrlConfig": whenRemoved, "Role": whenAdded,
		},
	},
	"GraphQLApi": {
		mainType: "AWS::AppSync::GraphQLApi",
		inPlace: strings.Fields(`Auth IntrospectionConfig Name OwnerContact QueryDepthLimit ResolverCountLimit SchemaInline
				SchemaUri Tags XrayEnabled`),
		generating: map[string]loss{
			"ApiKeys": whenEdited, "Cache": whenEdited, "DataSources": whenEdited, "DomainName": whenEdited,
			"Functions": whenEdited, "Resolvers": whenEdited,
		},
	},
	"HttpApi": {
		mainType: "AWS::ApiGatewayV2::Api",
		inPlace: strings.Fields(`AccessLogSettings Auth CorsConfiguration DefaultRouteSettings DefinitionBody DefinitionUri
				Description DisableExecuteApiEndpoint FailOnWarnings Name PropagateTags RouteSettings StageVariables Tags`),
		generating: map[string]loss{"Domain": whenEdited},
	},
	"LayerVersion": {mainType: "AWS::Lambda::LayerVersion"},
	"SimpleTable": {
		mainType: "AWS::DynamoDB::Table", renamed: map[string]string{"PrimaryKey": "KeySchema"},
		inPlace: []string{"PointInTimeRecoverySpecification", "ProvisionedThroughput", "SSESpecification", "Tags"},
	},
	"StateMachine": {
		mainType: "AWS::StepFunctions::StateMachine",
		renamed:  map[string]string{"Name": "StateMachineName", "Type": "StateMachineType"},
		inPlace: strings.Fields(`Definition DefinitionSubstitutions DefinitionUri DeploymentPreference Logging
				PermissionsBoundary Policies PropagateTags Tags Tracing`),
		generating: map[string]loss{"Events": whenEventOrItsRoleIsLost, "Role": whenAdded},
	},
}

// mightLoseGenerated reports whether the change to a property might make SAM delete or replace a generated resource.
func (f *forecaster) mightLoseGenerated(r *row, name string) bool {
	if isLost := r.sam.generating[name]; isLost != nil {
		return isLost(f, f.Field(r.before.Properties, name), f.Field(r.after.Properties, name))
	}
	return r.isKnown && !slices.Contains(r.sam.inPlace, name)
}

// These are the types of event for which a function gets nothing but a permission, and the properties of the other types
// that change a rule, a schedule, a subscription or a mapping in place.
var (
	permissionEvents       = []string{"AlexaSkill", "Api", "Cognito", "HttpApi", "S3"}
	inPlaceEventProperties = strings.Fields(`AwsIotSqlVersion BatchSize BisectBatchOnFunctionError Description Enabled EndDate
		FilterCriteria FilterPattern FilterPolicy FilterPolicyScope FlexibleTimeWindow FunctionResponseTypes Input InputPath
		InputTransformer KmsKeyArn LoggingConfig MaximumBatchingWindowInSeconds MaximumRecordAgeInSeconds MaximumRetryAttempts
		MetricsConfig ParallelizationFactor Pattern ProvisionedPollerConfig RedrivePolicy RetryPolicy ScalingConfig Schedule
		ScheduleExpression ScheduleExpressionTimezone Sql StartDate State Target TumblingWindowInSeconds`)
)

// whenEventIsLost is the loss for the Events of a function.
func whenEventIsLost(f *forecaster, before, after *term.Term) bool {
	return f.anyChangedEvent(before, after, func(old, event *term.Term) bool {
		if f.among(f.Field(old, "Type"), permissionEvents...) != always {
			return f.mightReplaceEvent(old, event)
		}
		api, isImplicit := stack.TargetOfEvent(f.Table, old)
		return isImplicit && f.existenceOf(api).Has(term.BecomesFalse)
	})
}

// whenEventOrItsRoleIsLost is the loss for the Events of a state machine, each of which also has a role.
func whenEventOrItsRoleIsLost(f *forecaster, before, after *term.Term) bool {
	return f.anyChangedEvent(before, after, f.mightReplaceEvent)
}

// anyChangedEvent reports whether isLost holds for any of the old events that has changed.
func (f *forecaster) anyChangedEvent(before, after *term.Term, isLost func(old, event *term.Term) bool) bool {
	if before.Kind != term.Map {
		return before != f.None
	}
	for i, name := range before.Keys {
		if old, event := before.Args[i], f.Field(after, name); !f.IsSame(old, event) && isLost(old, event) {
			return true
		}
	}
	return false
}

func (f *forecaster) mightReplaceEvent(old, event *term.Term) bool {
	before, after := f.Field(old, "Properties"), f.Field(event, "Properties")
	if !f.IsSame(f.Field(old, "Type"), f.Field(event, "Type")) || before.Kind != term.Map || after.Kind != term.Map {
		return true
	}
	return slices.ContainsFunc(f.KeysOf(before, after), func(name string) bool {
		return !slices.Contains(inPlaceEventProperties, name) && !f.IsSame(f.Field(before, name), f.Field(after, name))
	})
}

// ownerOf returns the resource that a reference depends on, and the attribute. A logical id that no template declares
// might be one that SAM generates, such as WorkerRole for Worker. It then counts as an attribute of that resource.
func (f *forecaster) ownerOf(reference *term.Term) (id, attribute string) {
	id, attribute = reference.Text, reference.Keys[0]
	if f.before.ByID[id] != nil || f.after.ByID[id] != nil {
		return id, attribute
	}
	for end := min(len(id), maxNameSize) - 1; end > 0; end-- {
		if owner := f.after.ByID[id[:end]]; owner != nil && strings.HasPrefix(owner.Type.Text, stack.SAMPrefix) {
			return id[:end], id[end:] + "." + attribute
		}
	}
	return id, attribute
}
