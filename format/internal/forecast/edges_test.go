package forecast_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/cfnfmt/cfnfmt/format/internal/formattest"
)

// The name of a topic shows how two values relate: the topic is replaced if they surely differ, and is not listed if
// they are the same.
const (
	differs     = "R replaced: …"
	mightDiffer = "R may-be-replaced: …"
)

func TestValuesDifferOnlyIfThatCanBeShown(t *testing.T) {
	const region, other = "!Ref 'AWS::Region'", "!Ref P"
	cases := map[string][]string{
		"two functions with one argument":   {"«!ImportValue|!Base64» a", mightDiffer},
		"an import under the same choice":   {"{Fn::ImportValue: «!If [C, a, b]|!If [NotC, b, a]»}"},
		"an encoded text and its result":    {"«!Base64 a|YQ==»"},
		"an import and an encoded name":     {"«!ImportValue a|YQ==»", mightDiffer},
		"an encoded parameter":              {"«{Fn::Base64: !Ref P}|UA==»", mightDiffer},
		"an encoded dynamic reference":      {"«!Base64 '{{resolve:ssm:a}}'|a»", mightDiffer},
		"a choice inside a longer text":     {"!Sub ['a${X}', {X: «!If [C, a, b]|!If [NotC, b, a]»}]"},
		"a shorter start":                   {"«!Sub 'a${P}'|!Sub 'ab${Q}'»", mightDiffer},
		"a shorter end":                     {"«!Sub '${P}ab'|!Sub '${Q}b'»", mightDiffer},
		"another end":                       {"«!Sub '${P}ab'|!Sub '${Q}a'»", differs},
		"a text that the new name lacks":    {"«!Sub '${P}x${Q}'|abc»", differs},
		"a parameter can have any text":     {"«!Ref P|!Sub 'x${Q}'»", mightDiffer},
		"a region is never empty":           {"«!Sub 'a${AWS::Region}'|a»", differs},
		"an attribute can be empty":         {"«!Sub 'a${Other.Suffix}'|a»", mightDiffer},
		"an import can be empty":            {"«!Join ['', [a, !ImportValue b]]|a»", mightDiffer},
		"a list that nobody knows, joined":  {"!Join ['', «!Ref P|!Ref Q»]", mightDiffer},
		"split at a parameter":              {"«!Select [0, !Split [!Ref P, aPb]]|a»", mightDiffer},
		"split at nothing":                  {"«!Select [0, !Split ['', ab]]|a»", mightDiffer},
		"a negative index":                  {"«!Select [-1, [a]]|a»", mightDiffer},
		"an index that is no number":        {"«!Select [x, [a]]|a»", mightDiffer},
		"the length of a parameter":         {"«{Fn::Length: !Ref P}|{Fn::Length: [a]}»", mightDiffer},
		"the length of a list with a gap":   {"«{Fn::Length: [!If [C, a, !Ref 'AWS::NoValue']]}|{Fn::Length: [a]}»", mightDiffer},
		"a text that looks like a variable": {"«!Sub [X, {X: a}]|X»"},
		"an unknown index":                  {"«!Select [" + other + ", [a]]|!Select [" + region + ", [a]]»", mightDiffer},
		"JSON shows quotes":                 {"{Fn::ToJsonString: [«1|'1'»]}", mightDiffer},
	}
	for name, c := range cases {
		cases[name][0] = inputs + named(c[0])
	}
	checkForecasts(t, cases)
}

func TestLookupsAndListsDifferOnlyIfThatCanBeShown(t *testing.T) {
	lookup := func(table, arguments string) string {
		return inputs + "Mappings: {M: " + table + "}\n" + named("!FindInMap [M, "+arguments+"]")
	}
	const byP, fallback = "!Ref P, K", ", {DefaultValue: d}"
	groups := func(items string) string {
		return inputs + with("AWS::EC2::Instance", "SecurityGroups: ["+items+"]")
	}
	const gap = "!Ref 'AWS::NoValue'"
	checkForecasts(t, map[string][]string{
		"no key in common":              {lookup("{«a|b»: {K: x}}", byP), mightDiffer},
		"a lost key":                    {lookup("{a: {K: x}«, b: {K: y}|»}", byP)},
		"a lost key with a fallback":    {lookup("{a: {K: x}«, b: {K: y}|»}", byP+fallback), mightDiffer},
		"a lost inner key":              {lookup("{a: {K: x«, L: y|»}}", "!Ref P, !Ref Q"+fallback), mightDiffer},
		"a new inner key":               {lookup("{a: {K: x«|, L: y»}, b: {K: x}}", "!Ref P, !Ref Q"+fallback), mightDiffer},
		"a lost key before an inner":    {lookup("{a: {K: x«, L: y|»}, b: {K: x}}", "!Ref P, !Ref Q"+fallback), mightDiffer},
		"a new fallback":                {lookup("{a: {K: x}}", byP+"«|"+fallback+"»")},
		"a lost fallback":               {lookup("{a: {K: x}}", byP+"«"+fallback+"|»")},
		"a new fallback and a new key":  {lookup("{a: {K: x}«|, b: {K: y}»}", byP+"«|"+fallback+"»")},
		"a lost fallback and key":       {lookup("{a: {K: x}«, b: {K: y}|»}", byP+"«"+fallback+"|»")},
		"the same rows with a fallback": {lookup("{a: {K: «x|!Sub x»}«|, b: {L: y}»}", byP+fallback)},
		"a fallback without its key":    {lookup("{a: {K: x}}", byP+", «d|e»"), mightDiffer},
		"a function in the table":       {lookup("{a: {K: x}, b: «!Ref P|!Ref Q»}", byP), "R …"},

		"a lost item":                 {groups("a«, b|»"), differs},
		"the only item, or none":      {groups("«!If [C, a, " + gap + "]|b»"), differs},
		"items that can trade places": {groups("«!If [C, a, " + gap + "], !If [C, " + gap + ", a]|!If [C, " + gap + ", a], !If [C, a, " + gap + "]»"), mightDiffer},
	})
}

func TestReferencesDifferOnlyIfTheirResourcesAreKnownToHaveOtherNames(t *testing.T) {
	between := func(a, b string) string { return inputs + named("!Ref «A|B»") + a + b }
	a, b := resource("A", queue, ""), resource("B", queue, "")
	const embedded = "Metadata: !Rain::Embed a"
	const tool = "Resources unknown: …"
	both := func(resourceType, properties string) string {
		return between(resource("A", resourceType, "Properties: {"+properties+"}"), resource("B", resourceType, "Properties: {"+properties+"}"))
	}
	checkForecasts(t, map[string][]string{
		"two queues":                {between(a, b), differs},
		"the old one is missing":    {between("", b), mightDiffer},
		"the new one is missing":    {between(a, ""), mightDiffer},
		"the old one is custom":     {between(resource("A", "Custom::A", ""), b), mightDiffer},
		"the old one is unreadable": {between(resource("A", queue, embedded), b), mightDiffer, tool},
		"the new one is unreadable": {between(a, resource("B", queue, embedded)), mightDiffer, tool},
		"a name":                    {both("AWS::SSM::Association", "AssociationName: a"), mightDiffer},
		"an identifier":             {both("AWS::RDS::DBInstance", "DBClusterIdentifier: a"), mightDiffer},
	})
}

// A part that cannot be evaluated must never stop the forecast, and a change to it is never called safe.
func TestAChangeToAMalformedPartIsUnknown(t *testing.T) {
	cases := map[string][]string{}
	for _, value := range []string{
		"!FindInMap [«a|b»]", "{Fn::Other: [M, a, «a|b»]}", "!Sub [a, «a|b»]", "!Split [«a|b»]", "!Join [«a|b»]", "!Select [«a|b»]",
		"!Sub [«!Ref P|!Ref Q», {}]", "{Fn::Sub: «!Ref P|!Ref Q»}", "!GetAtt [«!Ref P|!Ref Q», Arn]",
	} {
		cases[value] = []string{inputs + with(topic, "DisplayName: "+value), "R unknown: …"}
	}
	for _, condition := range []string{
		"!Equals [«a|b»]", "!Not [«a|b», c]", "!And «a|b»", "!Or «a|b»", "{Fn::Other: [«a|b»]}", "{Fn::Other: [a, «a|b»]}",
	} {
		cases[condition] = []string{"Conditions: {C: " + condition + "}\n" + one(bucket, "Condition: C"), "R may-be-deleted: …"}
	}
	for _, loop := range []string{
		"[[«a|b»], [x], {R: {Type: T}}]", "[V, [x], «a|b»]", "[V, [«!Ref P|!Ref Q»], {'R${V}': {Type: T}}]",
		"[V, «!ImportValue a|!ImportValue b», {'R${V}': {Type: T}}]", "[V, !Ref 'AWS::NotificationARNs', {'R${V}': {Type: «T|U»}}]",
		"[V, !If [C, [«a|b»], !Ref P], {'R${V}': {Type: T}}]",
	} {
		cases[loop] = []string{inputs + "Resources: {'Fn::ForEach::L': " + loop + "}", "Fn::ForEach::L unknown: …"}
	}
	checkForecasts(t, cases)
}

func TestWhatAnotherToolBuildsIsUnknown(t *testing.T) {
	const tool, function = "Resources unknown: …", "AWS::Serverless::Function"
	const include = "Fn::Transform: {Name: AWS::Include, Parameters: {Location: «a|b»}}"
	const newDefault = "Parameters: {P: {Type: String, Default: «a|b»}}\n"
	checkForecasts(t, map[string][]string{
		"a macro that comes":          {"«|Transform: M»\n" + named("«a|b»"), mightDiffer, "Transform unknown: …"},
		"a macro that goes":           {"«Transform: M|»\n" + named("«a|b»"), mightDiffer, "Transform unknown: …"},
		"a tag that comes":            {one(topic, "Metadata: «a|!Rain::Embed a»"), "R unknown: …", tool},
		"a tag that goes":             {one(topic, "Metadata: «!Rain::Embed a|a»"), "R unknown: …", tool},
		"a tag might read a default":  {newDefault + one(topic, "Metadata: !Rain::Embed a"), "R unknown: …", tool},
		"a type that a tag gives":     {newDefault + "Resources: {R: {Type: !Rain::Env T}}", "R unknown: …", tool},
		"a type that was no name":     {"Resources: {R: {Type: «[a]|AWS::S3::Bucket»}}", "R unknown: its Type is not a name"},
		"properties from a macro":     {with(topic, "DisplayName: a, "+include), "R unknown: Properties changed…", tool},
		"properties from a merge key": {with(topic, "<<: !Include «a|b»"), "R unknown: Properties changed…", tool},
		"a key from a placeholder":    {with(topic, "{{ «a|b» }}: a"), "R unknown: Properties changed…", tool},
		"variables from a macro":      {with(topic, "DisplayName: !Sub [a, {"+include+"}]"), "R unknown: …", tool},
		"a section that is a text":    {"Resources: «a|b»", "Resources unknown: …"},
		"a section that is a tag":     {"Resources: !Include «a|b»", "Resources unknown: …"},
		"an empty section":            {"Resources: «|{}»"},
		"a document that is a list":   {"[«a|b»]", "(document 1) unknown: …"},
		"globals from a macro":        {"Globals: {" + include + "}\n" + one(function, ""), "R unknown: …", tool},
		"a kind's globals from a tag": {"Globals: {Function: !Include «a|b»}\n" + one(function, ""), "R unknown: …", tool},
		"empty globals":               {"Globals: «|{}»\n" + one(function, "Properties: «|{}»")},
		"a computed condition name":   {inputs + one(bucket, "Condition: «C|!Ref C»"), "R may-be-deleted: …"},
		"a changed loop might replace it": {
			inputs + "Resources: {«R: {Type: T}, |»'Fn::ForEach::L': [V, «!Ref P|!Ref Q», {'R${V}': {Type: T}}]}", "R may-be-deleted: …", "Fn::ForEach::L unknown: …",
		},
	})
}

func TestRareFormsKeepTheirMeaning(t *testing.T) {
	const function = "AWS::Serverless::Function"
	withDefault := func(declaration string) string {
		return "Parameters: {P: {" + declaration + "}}\n" + named("!Ref P")
	}
	overDefault := func(items, properties string) string {
		return "Parameters: {P: {Type: CommaDelimitedList, Default: '" + items + "'}}\n" +
			"Resources: {'Fn::ForEach::L': [V, !Ref P, {'R&{V}': {Type: 'AWS::SNS::Topic', Properties: {" + properties + "}}}]}"
	}
	inheriting := func(global, own string) string {
		return "Globals: {Function: {" + global + "}}\n" + with(function, own)
	}
	checkForecasts(t, map[string][]string{
		"a new default":                 {withDefault("Type: String«|, Default: a»")},
		"a lost default":                {withDefault("Type: String«, Default: a|»")},
		"a repeated logical id":         {one(topic, "Metadata: «a|b»") + resource("R", topic, "")},
		"a loop over a default":         {overDefault("a-1", "TopicName: «a|b»"), "Ra1 may-be-replaced: …", "Fn::ForEach::L unknown: …"},
		"quotes inside a list":          {with(bucket, "CorsConfiguration: {CorsRules: [{MaxAge: «1|'1'»}]}")},
		"a function over a list":        {inheriting("Layers: [«a|b»]", "Layers: !Ref P")},
		"a list over a function":        {inheriting("Layers: !If [C, [«a|b»], []]", "Layers: [c]")},
		"a function over a map":         {inheriting("Environment: {«A|B»: a}", "Environment: !Ref P")},
		"a map over a function":         {inheriting("Environment: {Ref: «P|Q»}", "Environment: {A: a}")},
		"ignoring unused globals":       {one(function, "«|IgnoreGlobals: '*'»")},
		"a layer's condition":           {inputs + one("AWS::Serverless::LayerVersion", "Condition: «C|D»"), differs},
		"a dependency outside SAM":      {inputs + one(topic, "DependsOn: «A|B»"), "R updated: …"},
		"events outside SAM":            {with("Custom::A", "Events: {E: {Type: Api, Properties: {Path: «a|b»}}}"), "R unknown: …"},
		"an exception for another type": {with("AWS::EKS::Cluster", "«|VPCOptions: a»"), "R updated: …"},
		"a renamed export": {
			"Outputs: {O: {Value: a, Export: {Name: «a|b»}}}", "a is renamed to b",
		},
	})
}

func TestEachKindOfAccessIsNoted(t *testing.T) {
	const policy, access = "{Statement: []}", "R updated +access: …"
	checkForecasts(t, map[string][]string{
		"a user's groups":       {with("AWS::IAM::User", "Groups: [«a|b»]"), access},
		"a user's tags":         {with("AWS::IAM::User", "Tags: [«a|b»]"), "R updated: …"},
		"another type's groups": {with(topic, "Groups: [«a|b»]"), "R updated: …"},
		"another's policies":    {with(topic, "Policies: [«a|b»]"), "R updated: …"},
		"a function's trust":    {with("AWS::Serverless::Function", "AssumeRolePolicyDocument: «a|b»"), access},
		"a shorter Deny": {
			one(topic, "Metadata: {Statement: [{Effect: Deny, Action: [a«, b|»]}]}"),
			"R updated +access: Metadata.Statement[0].Action loses b (in a Deny)",
		},
		"a removed policy":        {one(topic, "Metadata: «"+policy+"|a»"), access},
		"access, then a tag":      {one(topic, "Properties: {DataProtectionPolicy: «"+policy+"|a», Tags: «a|b»}"), access},
		"beside a statement":      {one(topic, "Metadata: {Statement: [], Id: «a|b»}"), access},
		"a deleted connector":     {"«" + one("AWS::Serverless::Function", "Connectors: {A: {}}") + "|»", "R deleted +access"},
		"a type with access goes": {"Resources: {R: «{Type: A::B::C, Properties: " + policy + "}|{Type: A::B::D}»}", "R replaced +access +fails: …"},
		"unreadable, then none":   {inputs + one(topic, "Properties: «"+policy+"|!Ref P»"), "R unknown +access: …"},
		"unreadable, then some":   {inputs + one(topic, "Properties: «!Ref P|"+policy+"»"), "R unknown +access: …"},
	})
}

func TestConditionsAndPoliciesThatAreHardToRead(t *testing.T) {
	flag := func(table, arguments string) string {
		return "Parameters: {P: {Type: String}, Q: {Type: String}}\nMappings: {M: " + table + "}\n" +
			"Conditions: {C: !Equals [!FindInMap [M, " + arguments + "], x]}\n" + one(bucket, "Condition: C")
	}
	loop := func(list string) string {
		return "'Fn::ForEach::L': [V, " + list + ", {'R${V}': {Type: 'AWS::SNS::Topic', Properties: {TopicName: «a|b»}}}]"
	}
	const list, unknownLoop = "Parameters: {P: {Type: CommaDelimitedList, Default: a}}\n", "Fn::ForEach::L unknown: …"
	gone := func(attributes string) string {
		return "Parameters: {Retain: {Type: String}}\nConditions: {C: !Equals [!Ref Retain, a]}\n«" + one(bucket, attributes) + "|»"
	}
	checkForecasts(t, map[string][]string{
		"a key that only the old table has": {flag("{a: {K: x}«, b: {K: x}|»}", "!Ref P, K")},
		"a key that only the new table has": {flag("{a: {K: x}«|, b: {K: y}»}", "!Ref P, K")},
		"an unknown fallback":               {flag("{a: {K: y}}", "!Ref P, K, {DefaultValue: «!Ref Q|y»}"), "R deleted: …"},
		"a choice on either side": {
			"Conditions: {C: !Equals [!Ref P, a], E: !Equals [«!Ref Q, !If [C, a, b]|!If [C, a, b], !Ref Q»]}\n" + one(bucket, "Condition: E"),
		},
		"retained otherwise":              {gone("DeletionPolicy: !If [C, Delete, Retain]"), "R may-be-deleted: …"},
		"a parameter named like a policy": {gone("DeletionPolicy: !Ref Retain"), "R may-be-deleted: …"},
		"a loop over a default goes":      {list + "Resources: {«" + strings.ReplaceAll(loop("!Ref P"), "«a|b»", "a") + "|»}", "Ra may-be-deleted: …", unknownLoop},
		"a loop gains a parameter":        {list + "Resources: {" + loop("«[a]|!Ref P»") + "}", "Ra may-be-replaced: …", unknownLoop},
		"a loop loses its parameter":      {list + "Resources: {" + loop("«!Ref P|[a]»") + "}", "Ra may-be-replaced: …", unknownLoop},
		"one export under two conditions": {
			inputs + "Outputs: {A: {Condition: C, Value: a, Export: {Name: n}}, B: {Condition: NotC, Value: b, Export: {Name: n}}}",
		},
		"a policy changes and a condition comes": {
			inputs + one(topic, "«|Condition: C, »Metadata: {Statement: «a|b»}"), "R may-be-deleted +access: …",
		},
		"a policy changes and a condition goes": {
			inputs + one(topic, "«Condition: C, |»Metadata: {Statement: «a|b»}"), "R updated +access: …",
		},
	})
}

func TestWhatFollowsFromAnotherResource(t *testing.T) {
	const function, table, route = "AWS::Serverless::Function", "AWS::DynamoDB::Table", "AWS::EC2::TransitGatewayRoute"
	reading := func(attribute, properties string) string {
		return inputs + named(attribute) + resource("T", table, "Properties: {"+properties+"}")
	}
	const stream, updated = "StreamSpecification: «a|b»", "T updated: …"
	event := func(properties string) string {
		return with(function, "Events: {E: {Type: SQS, Properties: "+properties+"}}")
	}
	checkForecasts(t, map[string][]string{
		"a computed attribute":       {reading("!GetAtt [T, !Ref P]", "Tags: «a|b»"), mightDiffer, updated},
		"a stream after other edits": {reading("!GetAtt T.StreamArn", "Tags: «a|b»"), updated},
		"an ARN after a stream edit": {reading("!GetAtt T.Arn", stream), updated},
		"an id that starts like SAM's": {
			named("!Ref FQueue") + resource("F", function, "") + resource("FQueue", queue, "Properties: {QueueName: «a|b»}"),
			"FQueue replaced: …", mightDiffer,
		},
		"an id that starts like another": {named("!Ref QRole") + resource("Q", queue, "Properties: {QueueName: «a|b»}"), "Q replaced: …"},
		"two ids from one name": {
			named("!Ref «A|B»") + resource("A", "AWS::SES::EmailIdentity", "Properties: {EmailIdentity: a}") +
				resource("B", "AWS::SES::EmailIdentity", "Properties: {EmailIdentity: a}"), mightDiffer,
		},
		"a name that AWS frees first": {
			with(route, "TransitGatewayRouteTableId: a, DestinationCidrBlock: b, Blackhole: «true|false»"), differs,
		},
		"a name that an alternative has": {
			inputs + one(queue, "Condition: C, Properties: {QueueName: «a|b»}") +
				resource("S", queue, "Condition: NotC, Properties: {QueueName: b}"), differs,
		},
		"a name that is always looked up": {
			inputs + "Mappings: {M: {a: {K: x}}}\n" + with(queue, "QueueName: !FindInMap [M, !Ref P, K], FifoQueue: «true|false»"),
			"R replaced +fails: …",
		},
		"a name with a fallback": {
			inputs + "Mappings: {M: {a: {K: x}}}\n" +
				with(queue, "QueueName: !FindInMap [M, !Ref P, K, {DefaultValue: d}], FifoQueue: «true|false»"), "R replaced +fails: …",
		},
		"an item that another tool might drop": {
			with("AWS::EC2::Instance", "SecurityGroups: [a«, !Rain::Env b|»]"), mightDiffer, "Resources unknown: …",
		},
		"an event that gets computed properties": {inputs + event("«{BatchSize: 1}|!Ref P»"), "R unknown: …"},
		"an event that had computed properties":  {inputs + event("«!Ref P|{BatchSize: 1}»"), "R unknown: …"},
		"a role that was optional":               {inputs + with(function, "«Role: !If [C, a, !Ref 'AWS::NoValue']|»"), "R updated: …"},
		"an event's batch size":                  {event("{Queue: a, BatchSize: «1|2»}"), "R updated: …"},
		"unmarked parts of a new structure": {
			with("AWS::Batch::ComputeEnvironment", "«|ComputeResources: {MaxvCpus: 1}»"), "R updated: …",
		},
		"a repeated key among many": {
			one(topic, "Metadata: {K: «a|b», "+formattest.Repeat(40, func(i int) string { return fmt.Sprintf("K%d: a, ", i) })+"K: c}"),
		},
	})
}
