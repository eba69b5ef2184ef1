package forecast_test

import "testing"

func TestASAMResourceIsUnknownIfSAMMightDeleteWhatItGenerated(t *testing.T) {
	const function, api, layer = "AWS::Serverless::Function", "AWS::Serverless::Api", "AWS::Serverless::LayerVersion"
	const machine, updated = "AWS::Serverless::StateMachine", "R updated: …"
	unknown := func(property string) string {
		return "R unknown: …; SAM might delete or replace what it generated for " + property
	}
	event := func(definition string) string { return "Events: {E: " + definition + "}" }
	const get, put = "{Type: Api, Properties: {Path: /, Method: get}}", "{Type: Api, Properties: {Path: /, Method: put}}"
	checkForecasts(t, map[string][]string{
		"a function's name":      {with(function, "FunctionName: «a|b»"), "R replaced: FunctionName a → b"},
		"a function's policies":  {with(function, "Policies: «a|b»"), "R updated +access: Policies a → b"},
		"a connector":            {one(function, "Connectors: {«A: {}|»}"), "R updated +access: Connectors.A removed: {}"},
		"an unheard-of property": {with(function, "New: «a|b»"), unknown("New")},
		"a role of its own":      {with(function, "«|Role: a»"), unknown("Role")},
		"another role":           {with(function, "Role: «a|b»"), updated},
		"a generated role":       {with(function, "«Role: a|»"), updated},
		"a removed URL":          {with(function, "«FunctionUrlConfig: {}|»"), unknown("FunctionUrlConfig")},
		"a new URL":              {with(function, "«|FunctionUrlConfig: {}»"), updated},
		"a new preference":       {with(function, "«|DeploymentPreference: {}»"), updated},
		"an edited preference":   {with(function, "DeploymentPreference: {«|Enabled: false»}"), unknown("DeploymentPreference")},
		"another schedule":       {with(function, event("{Type: Schedule, Properties: {Schedule: «a|b»}}")), updated},
		"another queue":          {with(function, event("{Type: SQS, Properties: {Queue: «a|b»}}")), unknown("Events")},
		"another type of event":  {with(function, event("{Type: «SQS|SNS», Properties: {}}")), unknown("Events")},
		"a removed schedule":     {with(function, "«"+event("{Type: Schedule, Properties: {}}")+"|»"), unknown("Events")},
		"computed events":        {inputs + with(function, "Events: «!Ref P|{}»"), unknown("Events")},
		"one route of two": {
			with(function, "Events: {G: "+get+"«, P: "+put+"|»}"), updated, "ServerlessRestApi updated: Events.RP removed: {Path: /, Method: put}",
		},
		"the first route": {with(function, "«|"+event("{Type: HttpApi}")+"»"), updated, "ServerlessHttpApi created"},
		"a route of a declared API": {
			with(function, "«"+event("{Type: Api, Properties: {RestApiId: !Ref A}}")+"|»") + resource("A", api, ""), updated, "A updated: …",
		},
		"a route under a condition": {
			inputs + one(function, "«|Condition: C, »Properties: {"+event(get)+"}"), "R may-be-deleted: …", "ServerlessRestApi may-be-deleted: …",
		},
		"a new alias behind a route": {with(function, "«|AutoPublishAlias: a, »"+event(get)), unknown("AutoPublishAlias"), "ServerlessRestApi updated: …"},
		"a bucket's notification": {
			with(function, event("{Type: S3, Properties: {Bucket: !Ref B, Events: «a|b»}}")) + resource("B", bucket, ""),
			updated, "B updated: Events.RE.Events a → b",
		},
		"tags that reach a target": {
			with(function, "PropagateTags: true, Tags: {A: «1|2»}, "+event(get)), updated, "ServerlessRestApi updated: Events.RE.Tags.A 1 → 2",
		},
		"tags that do not":   {with(function, "Tags: {A: «1|2»}, "+event(get)), updated},
		"a machine's route":  {with(machine, "Events: {G: "+get+"«, P: "+put+"|»}"), unknown("Events"), "ServerlessRestApi updated: …"},
		"a stage":            {with(api, "StageName: «a|b»"), unknown("StageName")},
		"a usage plan":       {with(api, "Auth: {«UsagePlan: {}|»}"), "R unknown +access: …"},
		"a new usage plan":   {with(api, "Auth: {«|UsagePlan: {}»}"), "R updated +access: …"},
		"beside the plan":    {with(api, "Auth: {UsagePlan: {}, A: «1|2»}"), "R updated +access: …"},
		"a table's key":      {with("AWS::Serverless::SimpleTable", "PrimaryKey: {Name: «a|b»}"), "R may-be-replaced: PrimaryKey.Name a → b"},
		"an application":     {with("AWS::Serverless::Application", "Location: «a|b»"), "R unknown: Location a → b"},
		"an unheard-of type": {with("AWS::Serverless::New", "A: «a|b»"), "R unknown: A a → b"},

		"a layer's content":   {with(layer, "ContentUri: «a|b»"), "R replaced: ContentUri a → b"},
		"a layer's DependsOn": {one(layer, "DependsOn: [«A, B|B, A»]"), "R replaced: DependsOn[0] A → B; …"},
		"a layer's Metadata":  {one(layer, "Metadata: «a|b»"), updated},
		"a removed layer":     {"«" + one(layer, "") + "|»", "R retained"},
		"a deleted layer":     {"«" + with(layer, "RetentionPolicy: Delete") + "|»", "R deleted"},
		"written out by hand": {one("AWS::«Serverless|Lambda»::Function", ""), "R unknown: Type changed from AWS::Serverless::Function"},
		"a generated id": {
			named("!Ref FRole") + resource("F", function, "Properties: {RolePath: «a|b»}"), "R may-be-replaced: TopicName depends on FRole, …", "F unknown: …",
		},
		"a stable generated id": {named("!Ref FRole") + resource("F", function, "Properties: {Timeout: «1|2»}"), "F updated: …"},
		"a version":             {named("!Ref F.Version") + resource("F", function, "Properties: {Timeout: «1|2»}"), "R may-be-replaced: …", "F updated: …"},
	})
}

func TestGlobalsAreMergedAsSAMMergesThem(t *testing.T) {
	const function = "AWS::Serverless::Function"
	globals := func(properties string) string { return inputs + "Globals: {Function: {" + properties + "}}\n" }
	timeout := globals("Timeout: «1|2»")
	checkForecasts(t, map[string][]string{
		"inherited":          {timeout + one(function, ""), "R updated: Timeout 1 → 2"},
		"overridden":         {timeout + with(function, "Timeout: 3")},
		"by no value":        {timeout + with(function, "Timeout: !Ref 'AWS::NoValue'")},
		"of another type":    {timeout + one("AWS::Serverless::Api", "")},
		"all ignored":        {timeout + one(function, "IgnoreGlobals: '*'")},
		"ignored":            {timeout + one(function, "IgnoreGlobals: [Timeout]")},
		"another is ignored": {timeout + one(function, "IgnoreGlobals: [Runtime]"), "R updated: Timeout 1 → 2"},
		"mappings merge": {
			globals("Environment: {Variables: {A: «1|2», B: «1|2»}}") + with(function, "Environment: {Variables: {B: 3}}"),
			"R updated: Environment.Variables.A 1 → 2",
		},
		"lists are joined":     {globals("Layers: [«a|b»]") + with(function, "Layers: [c]"), "R updated: Layers[0] a → b"},
		"a function overrides": {globals("Layers: [«a|b»]") + with(function, "Layers: !Split [',', c]")},
		"computed properties":  {timeout + one(function, "Properties: !If [C, {}, {A: 1}]"), "R unknown: …", "Resources unknown: …"},
		"included Globals":     {"Globals: !Include «a|b»\n" + one(function, ""), "R unknown: …", "Resources unknown: …"},
	})
}
