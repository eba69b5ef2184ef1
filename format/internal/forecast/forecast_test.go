package forecast_test

import (
	"fmt"
	"regexp"
	"strings"
	"testing"

	"github.com/cfnfmt/cfnfmt/format"
	"github.com/cfnfmt/cfnfmt/format/internal/formattest"
)

// checkForecasts takes templates in which «old|new» marks each edit, and the expected line for each affected resource and
// export. In those lines, … stands for any text.
func checkForecasts(t *testing.T, cases map[string][]string) {
	t.Helper()
	for name, c := range cases {
		t.Run(name, func(t *testing.T) {
			text := c[0]
			if !strings.HasPrefix(text, "[") {
				text += "\nDescription: «a|b»" // two templates that differ only in spelling would not be evaluated at all
			}
			forecast := mustForecast(t, versionsOf(text))
			var lines []string
			for _, r := range forecast.Resources {
				line := fmt.Sprint(r.ID, " ", r.Effect)
				for note, isSet := range []bool{r.Access, r.Fails} {
					if isSet {
						line += []string{" +access", " +fails"}[note]
					}
				}
				lines = append(lines, strings.TrimSuffix(line+": "+r.Reason, ": "))
			}
			got, want := strings.Join(append(lines, forecast.Exports...), "\n"), strings.Join(c[1:], "\n")
			if !regexp.MustCompile("^" + strings.ReplaceAll(regexp.QuoteMeta(want), "…", ".*") + "$").MatchString(got) {
				t.Errorf("got\n%s\nwant\n%s", got, want)
			}
		})
	}
}

func versionsOf(text string) [2]string {
	before, after := formattest.VersionsOf(text)
	return [2]string{before, after}
}

// resource returns one entry of Resources.
func resource(id, resourceType, attributes string) string {
	return "  " + id + ": {Type: '" + resourceType + "', " + attributes + "}\n"
}

// one returns a template whose first resource has the logical id R.
func one(resourceType, attributes string) string {
	return "Resources:\n" + resource("R", resourceType, attributes)
}

func with(resourceType, properties string) string {
	return one(resourceType, "Properties: {"+properties+"}")
}

// named returns a template with a topic R, whose name is a replacing property.
func named(name string) string { return with(topic, "TopicName: "+name) }

const (
	bucket = "AWS::S3::Bucket"
	topic  = "AWS::SNS::Topic"
	queue  = "AWS::SQS::Queue"
	role   = "AWS::IAM::Role"

	inputs = "Parameters: {P: {Type: String}, Q: {Type: String}}\n" +
		"Conditions: {C: !Equals [!Ref P, a], D: !Equals [!Ref Q, a], NotC: !Not [!Condition C], Never: !Equals [a, b]}\n"
)

func TestResourcesComeAndGo(t *testing.T) {
	gone := func(resourceType, attributes string) string {
		return inputs + "«" + one(resourceType, attributes) + "|»"
	}
	conditional := func(condition, attributes string) string { return inputs + one(bucket, condition+attributes) }
	checkForecasts(t, map[string][]string{
		"created":                 {"«|" + one(bucket, "") + "»", "R created"},
		"deleted":                 {gone(bucket, ""), "R deleted"},
		"deleted where it exists": {gone(bucket, "Condition: C"), "R deleted"},
		"it never existed":        {gone(bucket, "Condition: Never")},
		"retained":                {gone(bucket, "DeletionPolicy: Retain"), "R retained"},
		"retained after creation": {gone(bucket, "DeletionPolicy: RetainExceptOnCreate"), "R retained"},
		"a snapshot":              {gone(bucket, "DeletionPolicy: Snapshot"), "R deleted: a snapshot is taken first"},
		"a computed policy":       {gone(bucket, "DeletionPolicy: !Ref P"), "R may-be-deleted: its DeletionPolicy might keep it"},
		"a chosen policy":         {gone(bucket, "DeletionPolicy: !If [C, Retain, Delete]"), "R may-be-deleted: its DeletionPolicy might keep it"},
		"a database":              {gone("AWS::RDS::DBInstance", ""), "R deleted: a snapshot is taken first"},
		"a database in a cluster": {gone("AWS::RDS::DBInstance", "Properties: {DBClusterIdentifier: a}"), "R deleted"},
		"renamed":                 {"Resources: {«A|B»: {Type: AWS::S3::Bucket}}", "A deleted: renamed to B", "B created: renamed from A"},

		"a new condition":       {conditional("«|Condition: C»", ""), "R may-be-deleted: it can go, depending on the condition C"},
		"no more condition":     {conditional("«Condition: C|»", ""), "R created: it can come, because it no longer has the condition C"},
		"a false condition":     {conditional("«|Condition: Never»", ""), "R deleted: its condition no longer holds"},
		"an opposite condition": {conditional("Condition: «C|NotC»", ", Properties: {BucketName: «a|b»}"), "R may-be-deleted: it can go…; it can come…"},
		"a renamed condition":   {"Conditions: {«A|B»: !Equals [«!Ref P, a|a, !Ref P»]}\n" + one(bucket, "Condition: «A|B»")},
		"an edit and a condition": {
			conditional("«Condition: C, |»", "Metadata: «a|b»"), "R updated: Metadata a → b; it can come, because…",
		},
	})
}

func TestConditionsAreComparedByTheirMeaning(t *testing.T) {
	const stage = "Parameters: {P: {Type: String, Default: «dev|test»}}\n"
	under := func(condition string) string {
		return "Conditions: {C: " + condition + "}\n" + one(bucket, "Condition: C")
	}
	tests := func(count int) string {
		return formattest.Repeat(count, func(i int) string { return fmt.Sprintf("!Equals [!Ref P%d, a], ", i) })
	}
	const isA, isB = "!Equals [!Ref 'AWS::Region', a]", "!Equals [!Ref 'AWS::Region', b]"
	flags := func(edit string) string {
		return "Mappings: {M: {a: {On: " + edit + "}, b: {On: false}}}\n" + under("!Equals [!FindInMap [M, !Ref 'AWS::Region', On], true]")
	}
	checkForecasts(t, map[string][]string{
		"another order":              {under("!Or [«" + isA + ", " + isB + "|" + isB + ", " + isA + "»]")},
		"one value excludes another": {under("«" + isA + "|!And [" + isA + ", !Not [" + isB + "]]»")},
		"a narrower And":             {under("!And [" + isA + "«|, !Equals [!Ref Q, a]»]"), "R may-be-deleted: …"},
		"two unknowns":               {under("!Equals [«!Ref A, !Ref B|!Ref B, !Ref A»]")},
		"an irrelevant default":      {stage + under("!Equals [!Ref P, prod]")},
		"a default that turns it off": {
			stage + under("!Equals [!Ref P, dev]"), "R may-be-deleted: it can go, depending on the condition C and the new default of P",
		},
		"a default that turns it on": {stage + under("!Equals [test, !Ref P]"), "R created: …"},
		"a flag turned on":           {flags("«false|true»"), "R created: …"},
		"a flag turned off":          {flags("«true|false»"), "R deleted: …"},
		"a new region":               {flags("true«|}, c: {On: true»")},
		"a region that falls back": {
			"Mappings: {M: {a: {On: x}«, b: {On: x}|»}}\n" + under("!Equals [!FindInMap [M, !Ref 'AWS::Region', On, {DefaultValue: y}], x]"),
			"R may-be-deleted: …",
		},
		"a dozen tests":     {under("!Or [" + tests(11) + "«|" + isA + "»]"), "R created: …"},
		"too many tests":    {under("!Or [" + tests(12) + "«|" + isA + "»]"), "R may-be-deleted: …"},
		"a cycle":           {"Description: «a|b»\n" + under("!Not [!Condition C]")},
		"a constant":        {under("«true|false»"), "R deleted: …"},
		"an undefined name": {one(bucket, "Condition: C, Metadata: «a|b»"), "R updated: Metadata a → b"},
	})
}

func TestAPropertyIsJudgedByItsMarks(t *testing.T) {
	compute := func(value string) string {
		return inputs + with("AWS::Batch::ComputeEnvironment", "ComputeResources: "+value)
	}
	attachments := func(value string) string { return inputs + with("AWS::MediaLive::Channel", "InputAttachments: "+value) }
	checkForecasts(t, map[string][]string{
		"a replacing property": {with(bucket, "BucketName: «a|b»"), "R replaced: BucketName a → b"},
		"the first property":   {one(bucket, "Properties: «null|{BucketName: b}»"), "R replaced: BucketName added: b"},
		"the cause comes first": {
			with(topic, "DisplayName: «a|b», TopicName: «a|b»"), "R replaced: TopicName a → b; DisplayName a → b",
		},
		"a kept original": {
			one(bucket, "UpdateReplacePolicy: Retain, Properties: {BucketName: «a|b»}"),
			"R replaced: BucketName a → b; its UpdateReplacePolicy keeps the old resource",
		},
		"nothing to keep":         {one(bucket, "UpdateReplacePolicy: Retain, Metadata: «a|b»"), "R updated: Metadata a → b"},
		"marked maybe":            {with("AWS::EC2::Instance", "InstanceType: «a|b»"), "R may-be-replaced: InstanceType a → b"},
		"many properties":         {with(topic, "«|A: 1, B: 1, C: 1, D: 1, E: 1, F: 1»"), "R updated: A added: 1; …; E added: 1; and 1 more"},
		"a lost protection":       {one(bucket, "«DeletionPolicy: Retain|»"), "R updated: DeletionPolicy removed: Retain; it is no longer protected from deletion"},
		"another protection":      {one(bucket, "DeletionPolicy: «Retain|Snapshot»"), "R updated: DeletionPolicy Retain → Snapshot"},
		"an unchanged choice":     {inputs + one(bucket, "DeletionPolicy: !If [C, Retain, Delete], Metadata: «a|b»"), "R updated: Metadata a → b"},
		"through a merge key":     {"Metadata: &x {BucketName: «a|b»}\n" + with(bucket, "<<: *x"), "R replaced: BucketName a → b"},
		"an overridden duplicate": {with(bucket, "«BucketName: a, |»BucketName: b")},
		"an overridden resource":  {one(bucket, "Metadata: «a|b»") + resource("R", topic, "")},
		"respelled":               {one(queue, "DependsOn: «[A, B]|[B, A]», Properties: {FifoQueue: «'true'|true»}") + "Description: «a|b»"},
		"a respelled policy":      {one(topic, "DependsOn: «A|[A]», UpdatePolicy: {EnableVersionUpgrade: «'true'|true»}") + "Description: «a|b»"},
		"retyped in free JSON":    {with(queue, "RedrivePolicy: {count: «'1'|1»}"), `R updated: RedrivePolicy.count "1" → 1`},
		"a misread number":        {named("«'012345678901'|012345678901»"), "R replaced: TopicName 012345678901 → …1.2345678901E10"},
		"a misread key":           {with(topic, "A: {«'on'|on»: a}"), "R updated: …"},

		"a nested mark":       {compute("{MaxvCpus: «1|2», SpotIamFleetRole: «a|b»}"), "R replaced: ComputeResources.SpotIamFleetRole a → b; …"},
		"a nested maybe":      {compute("{Subnets: [«a|b»]}"), "R may-be-replaced: …"},
		"beside a mark":       {compute("{SpotIamFleetRole: a, MaxvCpus: «1|2»}"), "R updated: ComputeResources.MaxvCpus 1 → 2"},
		"inside a new If":     {compute("«{MaxvCpus: 1}|!If [C, {SpotIamFleetRole: a}, {}]»"), "R may-be-replaced: …"},
		"a new If without it": {compute("«{MaxvCpus: 1}|!If [C, {MaxvCpus: 2}, {}]»"), "R updated: …"},
		"a mark that can be absent": {
			compute("{«|SpotIamFleetRole: !If [C, a, !Ref 'AWS::NoValue']»}"), "R may-be-replaced: …",
		},
		"a parameter in its place": {compute("«{MaxvCpus: 1}|!Ref P»"), "R may-be-replaced: …"},
		"a marked item":            {attachments("[{InputId: «a|b»}]"), "R may-be-replaced: InputAttachments[0].InputId a → b"},
		"an unmarked item":         {attachments("[{InputId: a}«|, {A: 1}»]"), "R updated: InputAttachments gains {A: 1}"},
	})
}

func TestWhatTheTemplateDoesNotShowIsUnknown(t *testing.T) {
	const tool = "Resources unknown: another tool or a macro builds part of this section"
	const macro = "Transform unknown: this macro can rewrite the whole template"
	const generator = " unknown: it can generate resources that the template does not show"
	checkForecasts(t, map[string][]string{
		"a custom resource":       {with("Custom::A", "A: «1|2»"), "R unknown: A 1 → 2"},
		"the generic custom type": {with("AWS::CloudFormation::CustomResource", "A: «1|2»"), "R unknown: A 1 → 2"},
		"a stack set":             {with("AWS::CloudFormation::StackSet", "Description: «a|b»"), "R unknown: …"},
		"a module":                {with("A::B::C::MODULE", "A: «1|2»"), "R unknown: A 1 → 2"},
		"a computed type":         {"Resources: {R: {Type: «AWS::SNS::Topic|!Ref T»}}", "R unknown: its Type is not a name"},
		"a new type":              {one("AWS::«SNS::Topic|SQS::Queue»", ""), "R replaced +fails: Type changed from AWS::SNS::Topic"},
		"no definition":           {"Resources: {R: «1|2»}", "R unknown: Properties changed"},
		"computed properties":     {one(topic, "Properties: «{}|!Ref P»"), "R unknown: Properties changed"},
		"an unknown function":     {with(topic, "DisplayName: {'Fn::New': «a|b»}"), "R unknown: …part of it cannot be evaluated"},
		"a malformed Sub":         {with(topic, "DisplayName: !Sub '${A«|B»'"), "R unknown: …"},
		"another tool's tag":      {with(topic, "DisplayName: !Rain::Embed «a|b»"), "R unknown: …", tool},
		"beside such a tag":       {with(topic, "A: !Rain::Embed a, TopicName: «a|b»"), "R replaced: …", tool},
		"an untouched tag":        {"Description: «a|b»\n" + with(topic, "A: !Rain::Embed a"), tool},
		"a placeholder":           {with(topic, "DisplayName: {{ «a|b» }}"), "R unknown: …", tool},
		"an included part": {
			"Parameters: {P: {Default: «a|b»}}\n" + with(topic, "'Fn::Transform': {Name: 'AWS::Include'}"),
			"R unknown: a part that cannot be evaluated might read a changed parameter, mapping or condition", tool,
		},
		"a new parameter beside it": {"Parameters: {«|P: {}»}\n" + with(topic, "'Fn::Transform': {Name: 'AWS::Include'}"), tool},
		"included resources": {
			"Resources:\n«" + resource("R", topic, "") + "|  Fn::Transform: {Name: 'AWS::Include'}»",
			"R may-be-deleted: it is gone, unless a loop or a macro now generates it", "Fn::Transform" + generator, tool,
		},
		"included as before": {"Resources:\n«" + resource("R", topic, "") + "|»  Fn::Transform: {}", "R deleted", tool},
		"included mappings": {
			"Mappings: {'Fn::Transform': «a|b»}\n" + named("!FindInMap [M, a, b]"), "R may-be-replaced: …", "Mappings unknown: …",
		},
		"included conditions": {
			"Conditions: {'Fn::Transform': «a|b»}\n" + one(topic, "Condition: C"), "R unknown: …", "Conditions unknown: …",
		},
		"a macro":            {"Transform: [Count]\n" + with(topic, "DisplayName: «a|b»"), "R unknown: DisplayName a → b", macro},
		"nothing is certain": {"Transform: {Name: Count}\n" + named("«a|b»"), "R may-be-replaced: TopicName a → b", macro},
		"a removed macro":    {"«Transform: Count\n|»" + one(topic, ""), macro},
		"a type under one":   {"Transform: Count\n" + one("«A|B»", ""), "R unknown: Type changed from A", macro},
		"AWS's transforms":   {"Transform: [AWS::LanguageExtensions, AWS::SecretsManager-2020-07-23]\n" + named("«a|b»"), "R replaced: …"},
		"another section":    {"Modules: «a|b»\nOther: a\n" + one(topic, ""), "Modules unknown: …"},
		"another document":   {one(topic, "") + "---\nA: «1|2»", "(document 2) unknown: …"},
	})
}

func TestValuesAreComparedByWhatTheyDeploy(t *testing.T) {
	const same, might, differs = "", "R may-be-replaced…", "R replaced…"
	const mappings = "Mappings: {M: {a: {k: x, l: [x, y]}, b: {k: x, j: y}}, N: {a: {k: «1|2», j: «1|2»}, b: {k: «1|3», j: 1}«|, c: {i: 1}», d: {i: 2}}}\n"
	const none = "!Ref 'AWS::NoValue'"
	others := resource("A", queue, "") + resource("B", queue, "") + resource("X", "Custom::X", "") +
		resource("NamedA", queue, "Properties: {QueueName: a}") + resource("NamedB", queue, "Properties: {QueueName: b}") +
		resource("NamedP", queue, "Properties: {QueueName: !Ref P}")
	cases := map[string][]string{}
	for edit, want := range map[string]string{
		"«!Join ['-', [!Ref P, b]]|!Sub '${P}-b'»":                                    same,
		"«!Ref P|!Sub '${ P }'»":                                                      same,
		"«'${P}'|!Sub '${!P}'»":                                                       same,
		"«!GetAtt A.Arn|!Sub '${A.Arn}'»":                                             same,
		"«b|!Select [1, !Split [',', 'a,b']]»":                                        same,
		"«a-c|!Join ['-', [a, " + none + ", c]]»":                                     same,
		"«YWJj|!Base64 abc»":                                                          same,
		"«2|{'Fn::Length': [a, b]}»":                                                  same,
		"«!If [C, a, b]|!If [NotC, b, a]»":                                            same,
		"«b|!If [Never, a, b]»":                                                       same,
		"«!Join ['', [a, !If [C, b, '']]]|!Join ['', [a, !If [C, b, " + none + "]]]»": same,
		"«x|!FindInMap [M, !Ref P, k]»":                                               same,
		"«z|!FindInMap [M, c, k, {DefaultValue: z}]»":                                 same,
		"«y|!Select [1, !FindInMap [M, a, l]]»":                                       same,
		"!FindInMap [N, !Ref P, i]":                                                   same,
		"!ImportValue «1|'1'»":                                                        same,
		"!FindInMap [N, !Ref P, i, {DefaultValue: z}]":                                might,
		"!FindInMap [M, !Ref P, k, {DefaultValue: «y|z»}]":                            might,
		"!FindInMap [N, a, missing]":                                                  might,
		"!FindInMap [N, !Ref P, j]":                                                   might,
		"!FindInMap [N, !Ref P, !Ref Q]":                                              might,
		"!FindInMap [!Ref P, a, k]":                                                   might,
		"!FindInMap [M, «!Ref P, !Ref Q|!Ref Q, !Ref P»]":                             might,
		"«x|!FindInMap [M, !Ref P, k, {DefaultValue: y}]»":                            might,
		"!FindInMap [N, !Ref P, k]":                                                   differs,
		"«z|!FindInMap [M, !Ref P, !Ref Q]»":                                          might, // one of the values is a list
		"!If [«C|D», a, b]":                                                           might,
		"!If [C, «a, b|b, a»]":                                                        differs,
		"!Ref «P|Q»":                                                                  might,
		"!ImportValue «a|b»":                                                          might,
		"'{{resolve:ssm:«a|b»}}'":                                                     might,
		"{'Fn::ToJsonString': {«a: 1, b: 1|b: 1, a: 1»}}":                             might,
		"!Base64 «a|b»":                                                               differs,
		"!Sub '«a|b»${P}'":                                                            differs,
		"!Sub '${P}«a|ab»${Q}'":                                                       differs,
		"!Sub '«${P}a${Q}|${Q}b${P}»'":                                                might,
		"!Sub 'a«|${P}»'":                                                             might,
		"!Sub 'a«|${AWS::Region}»'":                                                   differs,
		"!Sub 'a«|${A}»'":                                                             differs,
		"!Sub '«a-b|${P}-${Q}»'":                                                      might,
		"!Sub '«a-b|${P}.${Q}»'":                                                      differs,
		"!Sub 'x«-|${A}-${P}»'":                                                       differs,
		"!Sub 'x${«A|B»}y'":                                                           differs,
		"!GetAtt «A|B».Arn":                                                           differs,
		"!GetAtt «A|B».Zone":                                                          might,
		"«!Ref A|!GetAtt B.Arn»":                                                      might,
		"«!Ref A|a»":                                                                  might,
		"!Ref «A|X»":                                                                  might,
		"!Ref «NamedA|NamedB»":                                                        differs,
		"!Ref «NamedA|NamedP»":                                                        might,
		"[a«|, b»]":                                                                   differs,
		"[«a, b|b, a»]":                                                               differs,
		"[a«|, !If [C, b, " + none + "]»]":                                            might,
		"[«!If [C, a, " + none + "], b|b, !If [C, a, " + none + "]»]":                 might,
		"«[a]|!Ref P»":                                                                might,
		"{a: 1«|, b: 1»}":                                                             differs,
	} {
		cases[edit] = []string{inputs + mappings + named(edit) + others, want}
	}
	checkForecasts(t, cases)
}

func TestAParameterMattersIfItsTypeOrDefaultChanged(t *testing.T) {
	parameter := func(definition string) string { return "Parameters: {P: {" + definition + "}}\n" }
	checkForecasts(t, map[string][]string{
		"a default":      {parameter("Default: «a|b»") + named("!Ref P"), "R may-be-replaced: TopicName a → b (default of P)"},
		"inside a Sub":   {parameter("Default: «a|b»") + named("!Sub 'x${P}'"), "R may-be-replaced: TopicName changed: a → b (default of P)"},
		"a hidden name":  {parameter("Default: «a|b»") + named("!Sub ['${P}', {P: a}]")},
		"a description":  {parameter("Default: «1|'1'», Description: «a|b»") + named("!Ref P")},
		"a type":         {parameter("Type: «String|Number»") + named("!Ref P"), "R may-be-replaced: TopicName depends on the parameter P, whose Type changed"},
		"an unused item": {parameter("Type: CommaDelimitedList, Default: 'a,«b| c»'") + named("!Select [0, !Ref P]")},
		"a used item":    {parameter("Type: List<Number>, Default: '1,«2| 3»'") + named("!Select [1, !Ref P]"), "R may-be-replaced: TopicName 2 → 3 (default of P)"},
		"an SSM name": {
			parameter("Type: 'AWS::SSM::Parameter::Value<String>', Default: «a|b»") + "Conditions: {C: !Equals [!Ref P, c]}\n" + one(topic, "Condition: C"),
			"R may-be-deleted: …",
		},
		"a key with the same value": {parameter("Default: «a|b»") + "Mappings: {M: {a: {k: x}, b: {k: x}, c: {k: y}}}\n" + named("!FindInMap [M, !Ref P, k]")},
	})
}

func TestANewIDReachesOtherResources(t *testing.T) {
	const replaced, dependent = "S replaced: BucketName a → b", "R may-be-replaced: TopicName depends on S, which is replaced"
	source := resource("S", bucket, "Properties: {BucketName: «a|b»}")
	updated := func(resourceType, properties string) string {
		return resource("S", resourceType, "Properties: {"+properties+"}")
	}
	checkForecasts(t, map[string][]string{
		"Ref":                  {named("!Ref S") + source, replaced, dependent},
		"GetAtt as a list":     {named("{'Fn::GetAtt': [S, Arn]}") + source, replaced, dependent},
		"a computed attribute": {inputs + named("!GetAtt [S, !Ref P]") + source, replaced, dependent},
		"a computed name":      {inputs + named("{Ref: !Ref P}") + source, replaced, "R may-be-replaced: TopicName depends on a resource that might change…"},
		"only an update":       {with(topic, "DisplayName: !Ref S") + source, replaced},
		"a custom resource":    {with("Custom::A", "A: !Ref S") + source, replaced, "R unknown: A depends on S, which is replaced"},
		"an updated resource":  {named("!GetAtt S.Version") + resource("S", bucket, "Metadata: «a|b»"), "S updated: Metadata a → b"},
		"a namesake":           {named("!GetAtt S.Value") + updated("AWS::SSM::Parameter", "Value: «a|b»"), "R may-be-replaced: TopicName depends on S.Value, which might change", "S updated: …"},
		"a stream":             {named("!GetAtt S.StreamArn") + updated("AWS::DynamoDB::Table", "StreamSpecification: «a|b»"), "R may-be-replaced: …", "S updated: …"},
		"a resource that goes": {named("!Ref S") + "«" + resource("S", topic, "") + "|»", "S deleted", "R may-be-replaced: …"},
		"through an unlisted update": {
			named("!GetAtt T.LatestVersionNumber") + source + resource("T", "AWS::EC2::LaunchTemplate", "Properties: {LaunchTemplateData: !Ref S}"),
			replaced, "R may-be-replaced: …",
		},
		"a cycle": {
			named("!Sub '${T}${S}'") + source + resource("T", topic, "Properties: {TopicName: !Ref R}"),
			replaced, "R may-be-replaced: …", "T may-be-replaced: TopicName depends on …",
		},
		"an untouched cycle": {named("!Ref T") + source + resource("T", topic, "Properties: {TopicName: !Ref R}"), replaced},
	})
}

func TestLoopsAreExpanded(t *testing.T) {
	loop := func(collection, body string) string {
		return "Resources:\n  Fn::ForEach::L: [X, " + collection + ", {" + body + "}]\n"
	}
	const body, list = "'T${X}': {Type: AWS::SNS::Topic, Properties: {TopicName: !Sub '«a|b»${X}'}}", "Parameters: {L: {Type: CommaDelimitedList%s}}\n"
	const unknown = "Fn::ForEach::L unknown: it can generate resources that the template does not show"
	checkForecasts(t, map[string][]string{
		"an edited body":        {loop("[A, B]", body), "TA replaced: TopicName aA → bA", "TB replaced: TopicName aB → bB"},
		"letters and digits":    {loop("[«|10.0/8é»]", "'T&{X}': {Type: AWS::SNS::Topic}"), "T1008 created"},
		"nested loops":          {loop("[A«, B|»]", "'Fn::ForEach::M': [Y, [C], {'${X}${Y}': {Type: AWS::SNS::Topic}}]"), "BC deleted"},
		"moved into a loop":     {"Resources: {«TA: {Type: A::B::C}|'Fn::ForEach::L': [X, [A], {'T${X}': {Type: A::B::C}}]»}"},
		"a list from a mapping": {"Mappings: {M: {a: {k: [A«, B|»]}}}\n" + loop("!FindInMap [M, a, k]", "'T${X}': {Type: A::B::C}"), "TB deleted"},
		"over a default":        {fmt.Sprintf(list, ", Default: A") + loop("!Ref L", body), "TA may-be-replaced: TopicName aA → bA", unknown},
		"a longer default":      {fmt.Sprintf(list, ", Default: 'A«|, B»'") + loop("!Ref L", "'T${X}': {Type: A::B::C}"), "TB created"},
		"without a default":     {fmt.Sprintf(list, "") + loop("!Ref L", body), unknown},
		"now from a parameter": {
			fmt.Sprintf(list, ", Default: A") + loop("«[A]|!Ref L»", "'T${X}': {Type: A::B::C}"),
			"TA may-be-deleted: it can go, depending on a parameter or a condition", unknown,
		},
		"a condition of its body": {
			fmt.Sprintf(list, "") + "Conditions: {C: !Equals [!Ref 'AWS::Region', «a|b»]}\n" + loop("!Ref L", "'T${X}': {Condition: C}"), unknown,
		},
		"an unexpanded loop in each round": {
			fmt.Sprintf(list, "") + loop("[A«, B|»]", "'Fn::ForEach::M': [Y, !Ref L, {}]"), "Fn::ForEach::M[B] unknown: …",
		},
		"a malformed loop":  {"Resources: {'Fn::ForEach::L': «a|b»}", unknown},
		"in the properties": {with(topic, "'Fn::ForEach::L': [X, [«Display|Topic»], {'${X}Name': a}]"), "R replaced: TopicName added: a; …"},
		"unexpanded there":  {fmt.Sprintf(list, "") + with(topic, "'Fn::ForEach::L': [X, !Ref L, {'${X}': «a|b»}]"), "R unknown: …"},
		"in the conditions": {
			"Conditions: {'Fn::ForEach::L': [X, [a], {'Is${X}': !Equals [!Ref 'AWS::Region', «!Ref X|a»]}]}\n" + one(topic, "Condition: Isa"),
		},
	})
}

func TestTheExceptionsToTheTable(t *testing.T) {
	const domain, table, group = "AWS::OpenSearchService::Domain", "AWS::DynamoDB::Table", "AWS::AutoScaling::AutoScalingGroup"
	upgrade := func(enabled string) string {
		return inputs + one(domain, "UpdatePolicy: {EnableVersionUpgrade: "+enabled+"}, Properties: {EngineVersion: «a|b»}")
	}
	attributes := func(value string) string { return inputs + with(table, "AttributeDefinitions: "+value) }
	const id = "{AttributeName: id, AttributeType: S}"
	checkForecasts(t, map[string][]string{
		"no upgrade":            {upgrade("false"), "R replaced: …"},
		"perhaps an upgrade":    {upgrade("!Ref P"), "R may-be-replaced: …"},
		"an upgrade":            {upgrade("'true'"), "R updated: …"},
		"out of a VPC":          {with(domain, "«VPCOptions: {}|»"), "R may-be-replaced: …"},
		"into a VPC":            {with(domain, "«|VPCOptions: {}»"), "R may-be-replaced: …"},
		"a zone becomes public": {with("AWS::Route53::HostedZone", "«VPCs: [a]|»"), "R may-be-replaced: …"},
		"within a VPC":          {with(domain, "VPCOptions: {SubnetIds: [«a|b»]}"), "R updated: …"},
		"reordered attributes":  {attributes("[«" + id + ", {AttributeName: n, AttributeType: N}|{AttributeName: n, AttributeType: N}, " + id + "»]"), "R updated: …"},
		"a chosen attribute":    {attributes("[«" + id + "|!If [C, {AttributeName: !Ref P, AttributeType: N}, " + id + "]»]"), "R may-be-replaced: …"},
		"computed attributes":   {attributes("«[" + id + "]|!Ref P»"), "R may-be-replaced: …"},
		"the first attribute":   {with(table, "«|AttributeDefinitions: ["+id+"]»"), "R updated: …"},
		"an API's visibility":   {with("AWS::AppSync::GraphQLApi", "«|Visibility: GLOBAL»"), "R may-be-replaced: …"},
		"a group's subnets":     {with(group, "VPCZoneIdentifier: [«a|b»]"), "R updated: …"},
		"perhaps replacing": {
			inputs + one(group, "UpdatePolicy: {AutoScalingReplacingUpdate: {WillReplace: !Ref P}}, Properties: {LaunchConfigurationName: «a|b»}"),
			"R may-be-replaced: …",
		},
	})
}

func TestATakenNameIsRefused(t *testing.T) {
	const group, filter = "AWS::EC2::SecurityGroup", "AWS::Logs::MetricFilter"
	queueNamed := func(id, name, attributes string) string {
		return resource(id, queue, attributes+"Properties: {QueueName: "+name+"}")
	}
	checkForecasts(t, map[string][]string{
		"a kept name":       {with(queue, "QueueName: a, FifoQueue: «false|true»"), "R replaced +fails: …; its replacement needs the custom name that it still has"},
		"a new name":        {with(queue, "QueueName: «a|b», FifoQueue: «false|true»"), "R replaced: …"},
		"perhaps a name":    {inputs + with(queue, "QueueName: !If [C, a, !Ref 'AWS::NoValue'], FifoQueue: «false|true»"), "R replaced: …"},
		"in the same VPC":   {with(group, "GroupName: a, GroupDescription: «a|b»"), "R replaced +fails: …"},
		"in another VPC":    {with(group, "GroupName: a, VpcId: «a|b»"), "R replaced: …"},
		"deleted first":     {"Resources:\n" + resource("«A|B»", filter, "Properties: {LogGroupName: a, FilterName: b}"), "A deleted: …", "B created +fails: …"},
		"a changing name":   {with(queue, "QueueName: !Ref S, FifoQueue: «false|true»") + queueNamed("S", "«a|b»", ""), "R replaced: …", "S replaced: …"},
		"swapped names":     {"Resources:\n" + queueNamed("A", "«a|b»", "") + queueNamed("B", "«b|c»", ""), "A replaced +fails: …it takes the name of B, which still exists then", "B replaced: …"},
		"another type":      {"Resources:\n«" + queueNamed("A", "a", "") + "|" + resource("B", topic, "Properties: {TopicName: a}") + "»", "A deleted", "B created"},
		"never together":    {inputs + "Resources:\n" + queueNamed("A", "a", "Condition: C, ") + "«|" + queueNamed("B", "a", "Condition: NotC, ") + "»", "B created"},
		"a wider condition": {inputs + "Resources:\n" + queueNamed("A", "a", "«Condition: C, |»"), "A created: …"},
		"SAM's name": {
			with("AWS::Serverless::StateMachine", "Name: a, Type: «STANDARD|EXPRESS»"), "R replaced +fails: …",
		},
	})
}

func TestAccessIsNoted(t *testing.T) {
	const policy = "{Statement: [{Effect: Allow}], Version: «a|b»}"
	checkForecasts(t, map[string][]string{
		"a policy":               {with(role, "Policies: [«a|b»]"), "R updated +access: Policies[0] a → b"},
		"beside a policy":        {with(role, "Policies: [a], Description: «a|b»"), "R updated: Description a → b"},
		"access comes first":     {with(role, "Description: «a|b», Policies: [«a|b»]"), "R updated +access: Policies[0] a → b; Description a → b"},
		"a policy resource":      {with("AWS::IAM::Policy", "Roles: [a«, b|»]"), "R updated +access: Roles loses b"},
		"a new role":             {"«|" + with(role, "Policies: []") + "»", "R created +access"},
		"a removed policy":       {"«" + with(topic, "A: {B: {Statement: []}}") + "|»", "R deleted +access"},
		"any policy":             {with(topic, "A: "+policy), "R updated +access: A.Version a → b"},
		"an added policy":        {with(topic, "A: [«|{B: {Statement: []}}»]"), "R updated +access: …"},
		"a policy in a string":   {with(topic, `A: '{"Statement": «1|2»}'`), "R updated +access: …"},
		"a nested switch":        {with(topic, "A: {PublicAccess: «a|b», B: 1}"), "R updated +access: …"},
		"beside a nested switch": {with(topic, "A: {PublicAccess: a, B: «1|2»}"), "R updated: …"},
		"an ACL entry":           {with("AWS::EC2::NetworkAclEntry", "CidrBlock: «a|b»"), "R updated +access: …"},
		"a user's groups":        {with("AWS::IAM::User", "Groups: [«a|b»]"), "R updated +access: …"},
		"a method":               {with("AWS::ApiGateway::Method", "AuthorizationType: «AWS_IAM|NONE»"), "R updated +access: …"},
		"a role of another type": {one("«A|AWS::IAM::Role»", "Properties: {Policies: []}"), "R replaced +access +fails: …"},
	})
}

func TestReasonsStayShort(t *testing.T) {
	long := strings.Repeat("x", 80)
	checkForecasts(t, map[string][]string{
		"a long value":  {with(topic, "A: «a|b»"+long), "R updated: A changed"},
		"several lines": {with(topic, `A: "«a|b»\nc"`), "R updated: A changed"},
		"an empty one":  {with(topic, "A: «''|!ImportValue a»"), `R updated: A "" → !ImportValue a`},
		"a long item":   {with(topic, "A: [«"+long+"|a, b»]"), "R updated: A loses an item and gains a, b"},
		"long items":    {with(topic, "A: [«|a, "+long+"»]"), "R updated: A gains 2 items"},
		"a later item":  {with(topic, "A: [a, «b|c», d]"), "R updated: A[1] b → c"},
		"mapping keys":  {"Mappings: {M: {a: {k: «1|2»}}}\n" + with(topic, "A: !FindInMap [M, !Ref P, !Ref Q]"), "R updated: A changed: 1 → 2 (mapping key a.k)"},
	})
}

func TestExportsAreNamed(t *testing.T) {
	output := func(id, value, name, more string) string {
		return "  " + id + ": {Value: " + value + ", Export: {Name: " + name + "}, " + more + "}\n"
	}
	outputs := inputs + "Outputs:\n  Other: {Value: «a|b»}\n"
	checkForecasts(t, map[string][]string{
		"removed":           {outputs + "«" + output("O", "a", "!Sub '${AWS::StackName}-n'", "") + "|»", "${AWS::StackName}-n is removed"},
		"added":             {outputs + "«|" + output("O", "a", "n", "") + "»"},
		"another output":    {outputs + output("«O|P»", "«1|'1'»", "n", "")},
		"swapped outputs":   {outputs + output("O", "a", "«m|n»", "") + output("P", "a", "«n|m»", "")},
		"perhaps renamed":   {outputs + output("O", "a", "«n|!Ref P»", ""), "n might be renamed"},
		"perhaps removed":   {outputs + output("O", "a", "n", "«|Condition: C»"), "n might be removed"},
		"never exported":    {outputs + output("O", "«a|b»", "n", "Condition: Never")},
		"a new value":       {outputs + output("O", "«a|b»", "!If [C, m, n]", ""), "the export of the output O gets a new value"},
		"a replaced source": {named("«a|b»") + outputs + output("O", "!Ref R", "n", ""), "R replaced: …", "n might get a new value"},
	})
}

func TestTheRiskToDataComesFirst(t *testing.T) {
	text := inputs + "Resources:\n«|  New: {Type: AWS::S3::Bucket, A: 1}\n»«  Topic: {Type: AWS::SNS::Topic}\n|»" +
		"  Queue: {Type: AWS::SQS::Queue, Condition: «C|D»}\n«|  Policy: {Type: AWS::IAM::Policy, Properties: {A: 1}}\n»"
	var got []string
	for _, r := range mustForecast(t, versionsOf(text)).Resources {
		got = append(got, fmt.Sprint(r.ID, " ", r.Stateful, r.RisksData()))
	}
	if want := "Queue true true, Topic false false, Policy false false, New true false"; strings.Join(got, ", ") != want {
		t.Errorf("got %q, want %q", got, want)
	}
	if empty := (format.Resource{}); empty.Danger() != 0 {
		t.Errorf("a resource without an effect has the danger %d", empty.Danger())
	}
}

func TestTheOtherChangesAreCounted(t *testing.T) {
	for text, want := range map[string]string{
		"Description: «a|b»\nParameters: {A: «1|2», B: «1|2», C: 1}\n«|Outputs: {A: 1}\n»" + one(topic, "Metadata: «a|b»"): "Description, 2 parameters, 1 output",
		"Metadata: {A: «1|2»}":                "Metadata",
		"«Rules: {A: 1, B: 1}\n|»Metadata: a": "2 rules",
		named("«a|!If [C, a, a]»"):            "1 rewritten resource",
		"«|Outputs: {}\nResources: {}\n»A: 1": "Outputs, Resources",
	} {
		if got := strings.Join(mustForecast(t, versionsOf(text)).Others, ", "); got != want {
			t.Errorf("%q: got %q, want %q", text, got, want)
		}
	}
}
