package compare_test

import (
	"errors"
	"fmt"
	"regexp"
	"strings"
	"testing"

	"github.com/cfnfmt/cfnfmt/format"
)

func mustForecast(t *testing.T, before, after string) format.Forecast {
	t.Helper()
	c, err := format.NewComparison([]byte(before), []byte(after))
	if err != nil {
		t.Fatal(err)
	}
	forecast, err := c.Forecast()
	if err != nil {
		t.Fatal(err)
	}
	return forecast
}

// versionsOf returns the two versions of a text in which each «old|new» marks an edit.
func versionsOf(text string) (before, after string) {
	edit := regexp.MustCompile(`(?s)«(.*?)\|(.*?)»`)
	return edit.ReplaceAllString(text, "$1"), edit.ReplaceAllString(text, "$2")
}

// checkForecasts takes templates with their edits, as for versionsOf, and the expected line for each affected resource.
func checkForecasts(t *testing.T, cases map[string][]string) {
	t.Helper()
	for name, c := range cases {
		t.Run(name, func(t *testing.T) {
			before, after := versionsOf(c[0])
			var got []string
			for _, r := range mustForecast(t, before, after).Resources {
				line := fmt.Sprint(r.ID, " ", r.Effect)
				if r.Access {
					line += " (access)"
				}
				got = append(got, strings.TrimSuffix(line+": "+r.Reason, ": "))
			}
			if got, want := strings.Join(got, "\n"), strings.Join(c[1:], "\n"); got != want {
				t.Errorf("got\n%s\nwant\n%s", got, want)
			}
		})
	}
}

// one returns a template with a single resource, whose logical id is R.
func one(resourceType, attributes string) string {
	return "Resources:\n  R: {Type: '" + resourceType + "', " + attributes + "}\n"
}

const (
	bucket = "AWS::S3::Bucket"
	topic  = "AWS::SNS::Topic"
)

func TestAResourceIsJudgedByItsOwnChanges(t *testing.T) {
	const gone = "Resources:\n  Other: {Type: A::B::C, A: 1, B: 2}\n«  R: {Type: AWS::S3::Bucket%s}|»"
	checkForecasts(t, map[string][]string{
		"created":                               {"«|" + one(bucket, "") + "»", "R created"},
		"a created policy":                      {"«|" + one("AWS::IAM::Role", "Properties: {Policies: []}") + "»", "R created (access)"},
		"deleted":                               {fmt.Sprintf(gone, ""), "R deleted"},
		"retained":                              {fmt.Sprintf(gone, ", DeletionPolicy: Retain"), "R retained"},
		"retained after creation":               {fmt.Sprintf(gone, ", DeletionPolicy: RetainExceptOnCreate"), "R retained"},
		"a snapshot":                            {fmt.Sprintf(gone, ", DeletionPolicy: Snapshot"), "R deleted: its DeletionPolicy takes a snapshot first"},
		"a computed policy":                     {fmt.Sprintf(gone, ", DeletionPolicy: !Ref P"), "R deleted: its DeletionPolicy is computed, and might keep it"},
		"renamed":                               {"Resources: {«A|B»: {Type: AWS::S3::Bucket}}", "A deleted: renamed to B", "B created: renamed from A"},
		"a new type":                            {one("AWS::«SNS::Topic|SQS::Queue»", ""), "R replaced: Type changed from AWS::SNS::Topic"},
		"a replacing property":                  {one(bucket, "Properties: {BucketName: «a|b»}"), "R replaced: BucketName changed"},
		"the first property":                    {one(bucket, "«|Properties: {BucketName: b}»"), "R replaced: BucketName changed"},
		"a key with the value of a removed key": {one(topic, "Properties: {«TopicName|DisplayName»: a}"), "R replaced: TopicName changed; DisplayName also changed"},
		"a kept original": {
			one(bucket, "UpdateReplacePolicy: Retain, Properties: {BucketName: «a|b»}"),
			"R replaced: BucketName changed; its UpdateReplacePolicy keeps the old resource",
		},
		"a property marked maybe":    {one("AWS::EC2::Instance", "Properties: {InstanceType: «a|b»}"), "R may-be-replaced: InstanceType changed"},
		"another property":           {one(topic, "Properties: {DisplayName: «a|b»}"), "R updated: DisplayName changed"},
		"many properties":            {one(topic, "«|Properties: {A: 1, B: 2, C: 3, D: 4, E: 5}»"), "R updated: A, B, C and 2 more changed"},
		"four properties":            {one(topic, "«|Properties: {A: 1, B: 2, C: 3, D: 4}»"), "R updated: A, B, C and D changed"},
		"properties that are a list": {one(topic, "Properties: «[TopicName, a]|{}»"), "R updated"},
		"a computed type":            {"Resources: {R: {Type: «AWS::SNS::Topic|!Ref T»}}", "R unknown: Type changed from AWS::SNS::Topic"},
		"an attribute":               {one(bucket, "«DeletionPolicy: Retain|»"), "R updated: DeletionPolicy changed; it is no longer protected from deletion"},
		"a policy":                   {one("AWS::IAM::Role", "Properties: {Policies: [«a|b»]}"), "R updated (access): Policies changed"},
		"beside a policy":            {one("AWS::IAM::Role", "Properties: {Policies: [a], Description: «a|b»}"), "R updated: Description changed"},
		"a policy resource":          {one("AWS::IAM::Policy", "Properties: {Roles: [«a|b»]}"), "R updated (access): Roles changed"},
		"a new condition":            {one(bucket, "«|Condition: C»"), "R may-be-deleted: Condition changed"},
		"no more condition":          {one(bucket, "«Condition: C|»"), "R updated: Condition changed"},
		"a custom resource":          {one("Custom::A", "Properties: {A: «1|2»}"), "R unknown: A changed"},
		"the generic custom type":    {one("AWS::CloudFormation::CustomResource", "Properties: {A: «1|2»}"), "R unknown: A changed"},
		"a module":                   {one("A::B::C::MODULE", "Properties: {A: «1|2»}"), "R unknown: A changed"},
		"computed properties":        {one(bucket, "Properties: «{BucketName: a}|!If [C, {BucketName: a}, {}]»"), "R unknown: Properties changed"},
		"a loop":                     {"Resources: {'Fn::ForEach::L': [X, [«a|b»], {}]}", "Fn::ForEach::L unknown"},
		"moved into a loop": {
			"Resources: {«A: {Type: A::B::C}|'Fn::ForEach::L': [X, [A], {}]»}",
			"A deleted: a loop or a macro might now create it", "Fn::ForEach::L created",
		},
		"respelled":                   {one("AWS::SQS::Queue", "DependsOn: [«A, B|B, A»], Properties: {FifoQueue: «'true'|true»}")},
		"respelled and edited":        {one("AWS::SQS::Queue", "Properties: {FifoQueue: «'true'|true», DelaySeconds: «1|2»}"), "R updated: DelaySeconds changed"},
		"a Join as a Sub":             {one(bucket, "Properties: {BucketName: «!Join ['-', [!Ref A, b]]|!Sub '${A}-b'»}")},
		"through a merge key":         {"X: &x {BucketName: «a|b»}\n" + one(bucket, "Properties: {<<: *x}"), "R replaced: BucketName changed"},
		"an overridden duplicate":     {one(bucket, "Properties: {«BucketName: a, |»BucketName: b}"), "R updated"},
		"resources from another tool": {"Resources: «{A: {Type: A::B::C}}|!Rain::Include a.yaml»"},
	})
}

func TestANestedMarkCountsOnlyIfTheChangeTouchesIt(t *testing.T) {
	const replaced, updated = "R may-be-replaced: ComputeResources changed", "R updated: ComputeResources changed"
	compute := func(value string) string {
		return one("AWS::Batch::ComputeEnvironment", "Properties: {ComputeResources: "+value+"}")
	}
	checkForecasts(t, map[string][]string{
		"the marked key":      {compute("{SpotIamFleetRole: «a|b», MaxvCpus: 1}"), replaced},
		"another key":         {compute("{SpotIamFleetRole: a, MaxvCpus: «1|2»}"), updated},
		"inside a new If":     {compute("«{MaxvCpus: 1}|!If [C, {SpotIamFleetRole: a}, {}]»"), replaced},
		"a new If without it": {compute("«{MaxvCpus: 1}|!If [C, {MaxvCpus: 2}, {}]»"), updated},
	})
	rules := func(value string) string {
		return one("AWS::MediaLive::Channel", "Properties: {InputAttachments: "+value+"}")
	}
	const inList, besideList = "R may-be-replaced: InputAttachments changed", "R updated: InputAttachments changed"
	checkForecasts(t, map[string][]string{
		"an edited item":         {rules("[{InputId: «a|b»}]"), inList},
		"reordered items":        {rules("[«{InputId: a}, {InputId: b}|{InputId: b}, {InputId: a}»]"), inList},
		"an empty value":         {rules("«[{InputId: a}]|null»"), inList},
		"an edit inside an If":   {rules("!If [C, [{InputId: «a|b»}], []]"), inList},
		"an added item":          {rules("[{A: 1}«|, {InputId: a}»]"), inList},
		"a removed item":         {rules("[{A: 1}«, {InputId: a}|»]"), inList},
		"another key of an item": {rules("[{InputId: a, A: «1|2»}]"), besideList},
	})
}

func TestASAMResourceIsJudgedByItsMainResource(t *testing.T) {
	const function, layer = "AWS::Serverless::Function", "AWS::Serverless::LayerVersion"
	const globals = "Globals: {Function: {Timeout: «1|2»}}\n"
	checkForecasts(t, map[string][]string{
		"a function's code":       {one(function, "Properties: {CodeUri: «a|b»}"), "R updated: CodeUri changed"},
		"a function's name":       {one(function, "Properties: {FunctionName: «a|b»}"), "R replaced: FunctionName changed"},
		"a function's policies":   {one(function, "Properties: {Policies: «a|b»}"), "R updated (access): Policies changed"},
		"a renamed property":      {one("AWS::Serverless::SimpleTable", "Properties: {PrimaryKey: {Name: «a|b»}}"), "R replaced: PrimaryKey changed"},
		"a layer's DependsOn":     {one(layer, "DependsOn: [«A, B|B, A»]"), "R replaced: DependsOn changed"},
		"a layer's Metadata":      {one(layer, "Metadata: «a|b»"), "R updated: Metadata changed"},
		"a removed layer":         {"«" + one(layer, "") + "|»", "R retained: SAM keeps a layer by default"},
		"a deleted layer":         {"«" + one(layer, "Properties: {RetentionPolicy: Delete}") + "|»", "R deleted"},
		"an inherited property":   {globals + one(function, ""), "R updated: Timeout changed"},
		"an overridden one":       {globals + one(function, "Properties: {Timeout: 3}")},
		"Globals of another type": {globals + one("AWS::Serverless::Api", "")},
		"written out by hand":     {one("AWS::«Serverless|Lambda»::Function", ""), "R unknown: Type changed from AWS::Serverless::Function"},
	})
}

func TestReferencesAreFollowed(t *testing.T) {
	const (
		parameter   = "Parameters: {P: {Default: «a|b»}}\n"
		byParameter = "R may-be-replaced: TopicName depends on the parameter P, whose Default changed"
		mapping     = "Mappings: {M: {a: {k: «1|2», other: 1}«|, new: {other: 2}»}}\n"
		byMapping   = "R may-be-replaced: TopicName depends on the mapping value M.a.k, which changed"
		conditions  = "Conditions: {C: !Not [!Condition D], D: !Equals [!Ref P, a], E: !Equals [a, «a|b»]}\n"
		source      = "  S: {Type: AWS::S3::Bucket, Properties: {BucketName: «a|b»}}\n"
		replaced    = "S replaced: BucketName changed"
		bySource    = "R may-be-replaced: TopicName depends on S, which is replaced"
	)
	named := func(name string) string { return one(topic, "Properties: {TopicName: "+name+"}") }
	checkForecasts(t, map[string][]string{
		"Ref":                     {parameter + named("!Ref P"), byParameter},
		"nested functions":        {parameter + named("!Select [0, !Split [a, {'Fn::Sub': 'x-${P}'}]]"), byParameter},
		"an alias":                {parameter + "X: &x !Ref P\n" + named("*x"), byParameter},
		"a Sub's own variable":    {parameter + named("!Sub ['${P}${!P}', {P: a}]")},
		"the value of a variable": {parameter + named("!Sub ['${V}', {V: !Ref P}]"), byParameter},
		"an unmarked property":    {parameter + one(topic, "Properties: {DisplayName: !Ref P}")},
		"a description":           {"Parameters: {P: {Description: «a|b»}}\n" + named("!Ref P")},
		"a mapping value":         {mapping + named("!FindInMap [M, a, k]"), byMapping},
		"a computed key":          {mapping + named("!FindInMap [M, !Ref Q, k]"), byMapping},
		"another mapping value":   {mapping + named("!FindInMap [M, !Ref Q, other]")},
		"a new key and a default": {
			mapping + named("!FindInMap [M, !Ref Q, other, {DefaultValue: a}]"),
			"R may-be-replaced: TopicName depends on the mapping value M.new.other, which changed",
		},
		"a chain of conditions":  {parameter + conditions + named("!If [C, a, b]"), byParameter},
		"a changed condition":    {conditions + one(topic, "Condition: E"), "R may-be-deleted: its Condition depends on the condition E, which changed"},
		"an unchanged condition": {conditions + one(topic, "Condition: C")},
		"GetAtt":                 {named("!GetAtt S.Arn") + source, replaced, bySource},
		"GetAtt as a list":       {named("{'Fn::GetAtt': [S, Arn]}") + source, replaced, bySource},
		"an attribute in a Sub":  {named("!Sub '${S.Arn}'") + source, replaced, bySource},
		"a cycle": {
			named("!Sub '${S}${T}'") + source + "  T: {Type: AWS::SNS::Topic, Properties: {TopicName: !Ref R}}\n",
			replaced, bySource, "T may-be-replaced: TopicName depends on R, which may be replaced",
		},
		"an updated resource": {
			named("!Ref S") + "  S: {Type: AWS::S3::Bucket, Metadata: «a|b»}\n", "S updated: Metadata changed",
		},
		"a policy under a changed condition": {
			conditions + one("AWS::IAM::Policy", "Condition: E, Properties: {Roles: []}"),
			"R may-be-deleted (access): its Condition depends on the condition E, which changed",
		},
		"another condition that changed too": {conditions + one(topic, "Condition: «C|E»"), "R may-be-deleted: Condition changed"},
		"a removed condition":                {parameter + "Conditions: {«C: !Ref P|»}\n" + named("a")},
		"a lookup with too few arguments":    {mapping + named("!FindInMap [M, a]"), byMapping},
		"a nested mark": {
			parameter + one("AWS::Batch::ComputeEnvironment", "Properties: {ComputeResources: {SpotIamFleetRole: !Ref P}}"),
			"R may-be-replaced: ComputeResources depends on the parameter P, whose Default changed",
		},
		"beside a nested mark": {parameter + one("AWS::Batch::ComputeEnvironment", "Properties: {ComputeResources: {MaxvCpus: !Ref P}}")},
	})
}

func TestALongChainOfReferencesIsFollowedWithinTheLimit(t *testing.T) {
	const count = 5000
	var text strings.Builder
	text.WriteString("Resources:\n  R0: {Type: AWS::SNS::Topic, Properties: {TopicName: «a|b»}}\n")
	for i := count - 1; i > 0; i-- {
		fmt.Fprintf(&text, "  R%d: {Type: AWS::SNS::Topic, Properties: {TopicName: !Ref R%d}}\n", i, i-1)
	}
	if before, after := versionsOf(text.String()); len(mustForecast(t, before, after).Resources) != count {
		t.Errorf("not all %d resources are affected", count)
	}
}

func TestAliasesCannotMakeAForecastSlow(t *testing.T) {
	var properties, resources strings.Builder
	for i := range 2000 {
		fmt.Fprintf(&properties, "P%d: 1, ", i)
		fmt.Fprintf(&resources, "  R%d: *r\n", i)
	}
	before, after := versionsOf("X: &r {Type: AWS::SNS::Topic, Properties: {" + properties.String() + "A: «1|2»}}\nResources:\n" + resources.String())
	c, err := format.NewComparison([]byte(before), []byte(after))
	if err != nil {
		t.Fatal(err)
	}
	if _, err := c.Forecast(); !errors.As(err, new(*format.LimitError)) {
		t.Errorf("got the error %v, want a limit", err)
	}
}

func TestTheRiskToDataComesFirst(t *testing.T) {
	before, after := versionsOf("Resources:\n«|  New: {Type: AWS::S3::Bucket, A: 1, B: 2}\n»«  Topic: {Type: AWS::SNS::Topic}\n|»" +
		"  Queue: {Type: AWS::SQS::Queue, Condition: «A|B»}\n")
	var got []string
	for _, r := range mustForecast(t, before, after).Resources {
		got = append(got, fmt.Sprint(r.ID, r.Stateful, r.RisksData()))
	}
	if want := "Queuetrue true, Topicfalse false, Newtrue false"; strings.Join(got, ", ") != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestTheOtherChangesAreCounted(t *testing.T) {
	for text, want := range map[string]string{
		"Description: «a|b»\nParameters: {A: «1|2», B: «1|2», C: 1}\n«|Outputs: {A: 1}\n»" + one(topic, "Metadata: «a|b»"): "2 parameters, 1 output, Description",
		"Metadata: {A: «1|2»}":                "Metadata",
		"Outputs: «{A: 1}|!Embed a»":          "Outputs",
		"«|Outputs: {}\nResources: {}\n»A: 1": "Outputs and Resources",
		"A: 1\n«|---\nB: 1»":                  "another YAML document",
		"A: 1\n---\nB: «1|2»":                 "another YAML document",
		"«|A: 1»":                             "A",
	} {
		before, after := versionsOf(text)
		if got := strings.Join(mustForecast(t, before, after).Others, ", "); got != want {
			t.Errorf("%q: got %q, want %q", text, got, want)
		}
	}
}
