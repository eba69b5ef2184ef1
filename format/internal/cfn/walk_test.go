package cfn_test

import (
	"testing"

	"github.com/cfnfmt/cfnfmt/format/internal/cfn"
	"github.com/cfnfmt/cfnfmt/format/internal/cfn/schema"
)

func TestUse(t *testing.T) {
	checkRoles(t, func(r *cfn.Role) cfn.Use { return r.Use }, []nodeCase[cfn.Use]{
		{"a value", "A: →a", cfn.Data},
		{"a key", "{→a: b}", cfn.Key},
		{"a tagged key", "{→!Ref a: b}", cfn.Key},
		{"a short Ref", "A: →!Ref a", cfn.Name},
		{"a long Ref", "A: {Ref: →a}", cfn.Name},
		{"Ref beside another key", "A: {Ref: →a, B: b}", cfn.Data},
		{"Ref with a prefix", "A: {Fn::Ref: →a}", cfn.Data},
		{"a function name with no prefix", "A: {Sub: →a}", cfn.Data},
		{"Condition in And", "A: !And [{Condition: →a}]", cfn.Name},
		{"Condition elsewhere", "A: {Condition: →a}", cfn.Data},
		{"a list in GetAtt", "A: !GetAtt [[→a], b]", cfn.Name},
		{"the condition of If", "A: !If [→a, b, c]", cfn.Name},
		{"a branch of If", "A: !If [a, →b, c]", cfn.Argument},
		{"data in a branch of If", "A: !If [a, {B: →b}, c]", cfn.Data},
		{"an item of Join", "A: !Join [a, [→b]]", cfn.Argument},
		{"a variable of Sub", "A: !Sub [a, {B: →b}]", cfn.Argument},
		{"a function as the operand of another", "A: {Fn::Base64: →!Ref a}", cfn.Name},
		{"the identifier of ForEach", "Fn::ForEach::A: [→a, [b], {}]", cfn.Name},
		{"the body of ForEach", "Fn::ForEach::A: [a, [b], →{}]", cfn.Data},
		{"the operand of ToJsonString", "A: {Fn::ToJsonString: [→a]}", cfn.Data},
		{"another tool's tag", "A: →!Rain::Embed a", cfn.Foreign},
	})
}

func TestZone(t *testing.T) {
	checkRoles(t, func(r *cfn.Role) cfn.Zone { return r.Zone }, []nodeCase[cfn.Zone]{
		{"Parameters", "Parameters: {P: {Default: →a}}", cfn.InParameters},
		{"Conditions", "Conditions: {C: !Not [→a]}", cfn.InConditions},
		{"Mappings", "Mappings: {M: [→a]}", cfn.InData},
		{"the template's Metadata", "Metadata: {→M: a}", cfn.InData},
		{"a resource's Metadata", "Resources: {R: {Metadata: →a}}", cfn.Elsewhere},
		{"a section's name at a deeper level", "Other: {Parameters: →a}", cfn.Elsewhere},
		{"properties", queue("A: !Sub [a, {B: →b}]"), cfn.InProperties},
		{"SSM properties", resource("AWS::SSM::Document", "Content: →a"), cfn.InSSMProperties},
		{"under another tool's tag", queue("A: !Other {B: →b}"), cfn.InForeign},
	})
}

func TestType(t *testing.T) {
	const loop = "Resources: {Fn::ForEach::L: [N, [a], {R: {Type: AWS::SQS::Queue, Properties: {DelaySeconds: →1}}}]}"
	checkRoles(t, func(r *cfn.Role) schema.Kind { return r.Type }, []nodeCase[schema.Kind]{
		{"a property", queue("DelaySeconds: →1"), schema.Integer},
		{"a field in a list", queue("Tags: [{Value: →1}]"), schema.String},
		{"an unknown property", queue("Other: →1"), schema.Untyped},
		{"a branch of If", queue("DelaySeconds: !If [C, 1, →2]"), schema.Integer},
		{"the condition of If", queue("DelaySeconds: !If [→C, 1, 2]"), schema.Untyped},
		{"the list of If", queue("DelaySeconds: →!If [C, 1, 2]"), schema.Untyped},
		{"an item of Select", queue("DelaySeconds: !Select [0, [→1]]"), schema.Untyped},
		{"a resource in ForEach", loop, schema.Integer},
		{"a repeated Type", resource("AWS::SQS::Queue, Type: AWS::SQS::Queue", "DelaySeconds: →1"), schema.Untyped},
		{"a tagged Type", resource("!Sub AWS::SQS::Queue", "DelaySeconds: →1"), schema.Untyped},
		{"the index of Select", "A: !Select [→0, []]", schema.Integer},
		{"the bits of Cidr", "A: !Cidr [a, 1, →2]", schema.Integer},
		{"an operand of Equals", "A: !Equals [a, →1]", schema.String},
		{"CreationPolicy", "Resources: {R: {CreationPolicy: {ResourceSignal: {Count: →1}}}}", schema.Integer},
		{"UpdatePolicy", "Resources: {R: {UpdatePolicy: {EnableVersionUpgrade: →true}}}", schema.Boolean},
		{"a String's default", "Parameters: {P: {Type: String, Default: →1}}", schema.String},
		{"a Number's allowed value", "Parameters: {P: {AllowedValues: [→1], Type: Number}}", schema.Number},
		{"another type's default", "Parameters: {P: {Type: CommaDelimitedList, Default: →1}}", schema.Text},
		{"a parameter's field", "Parameters: {P: {NoEcho: →true}}", schema.Boolean},
	})
}

func TestIsConverted(t *testing.T) {
	const sam = "Transform: AWS::Serverless-2016-10-31\n"
	delay := queue("DelaySeconds: →1")
	checkRoles(t, func(r *cfn.Role) bool { return r.IsConverted }, []nodeCase[bool]{
		{"a property", delay, true},
		{"a key", queue("→DelaySeconds: 1"), false},
		{"an anchored value", queue("DelaySeconds: →&a 1"), false},
		{"under an anchor", queue("Tags: &a [{Value: →1}]"), false},
		{"under another tool's tag", queue("A: !Other [→1]"), false},
		{"beside Fn::Transform", queue("DelaySeconds: →1, Fn::Transform: {}"), false},
		{"an argument of Fn::Transform", "A: !Transform {Name: →1}", false},
		{"in ToJsonString", "A: {Fn::ToJsonString: {B: !Select [→0, []]}}", false},
		{"an operand of Equals", "A: !Equals [a, →1]", false},
		{"an unknown resource type", resource("Custom::Thing", "A: →1"), false},
		{"a SAM resource", resource("AWS::Serverless::Function", "MemorySize: →1"), false},
		{"a custom resource", resource("AWS::CloudFormation::CustomResource", "ServiceTimeout: →1"), false},
		{"Globals", "Globals: {Function: {MemorySize: →1}}", false},

		{"with SAM", sam + delay, true},
		{"with AWS's transforms", "Transform: [AWS::LanguageExtensions, AWS::SecretsManager-1]\n" + delay, true},
		{"with a macro", "Transform: [AWS::LanguageExtensions, Macro]\n" + delay, false},
		{"with a tagged list of transforms", "Transform: !Other [AWS::LanguageExtensions]\n" + delay, false},
		{"with a repeated Transform", "Transform: Macro\n" + sam + delay, false},
		{"with a merge that may add a Transform", "<<: {}\n" + delay, false},
		{"with a macro in another document", "Transform: Macro\n---\n" + delay, true},
		{"a default", "Parameters: {P: {Default: →1}}", true},
		{"a default with SAM", sam + "Parameters: {P: {Default: →1}}", false},
		{"an allowed value with SAM", sam + "Parameters: {P: {AllowedValues: [→1]}}", false},
		{"a minimum with SAM", sam + "Parameters: {P: {MinValue: →1}}", true},
	})
}

func TestIsCompared(t *testing.T) {
	checkRoles(t, func(r *cfn.Role) bool { return r.IsCompared }, []nodeCase[bool]{
		{"short form", "Conditions: {C: !Equals [a, →1]}", true},
		{"long form", "Conditions: {C: !Not [{Fn::Equals: [→1, a]}]}", true},
		{"another function", "Conditions: {C: !Not [→1]}", false},
		{"no list", "Conditions: {C: {Fn::Equals: →1}}", false},
		{"a tagged operand", "Conditions: {C: !Equals [a, →! 1]}", false},
		{"an anchored operand", "Conditions: {C: !Equals [a, →&b 1]}", false},
		{"outside Conditions", "Rules: {C: !Equals [a, →1]}", false},
		{"with a transform", "Transform: AWS::LanguageExtensions\nConditions: {C: !Equals [a, →1]}", false},
	})
}

func TestIsFunctionList(t *testing.T) {
	checkRoles(t, func(r *cfn.Role) bool { return r.IsFunctionList }, []nodeCase[bool]{
		{"short form", "A: →!Join [a, [b]]", true},
		{"long form", "A: {Fn::Join: →[a, [b]]}", true},
		{"a nested list", "A: !Join [a, →[b]]", true},
		{"a scalar in the list", "A: !Join [→a, [b]]", false},
		{"a list of data", "A: →[a]", false},
		{"a list in a mapping in the list", "A: !If [a, {B: →[b]}, c]", false},
		{"the body of ForEach", "Fn::ForEach::A: [a, [b], →[c]]", false},
		{"the operand of ToJsonString", "A: {Fn::ToJsonString: →[a]}", false},
	})
}

func TestAllowsSub(t *testing.T) {
	const join = "→!Join [a, [b]]"
	checkRoles(t, func(r *cfn.Role) bool { return r.AllowsSub }, []nodeCase[bool]{
		{"a property", queue("A: " + join), true},
		{"an output", "Outputs: {O: {Value: " + join + "}}", true},
		{"an item of Join", queue("A: !Join [a, [" + join + "]]"), true},
		{"a variable of Sub", queue("A: {Fn::Sub: [a, {B: " + join + "}]}"), true},
		{"the operand of Base64", queue("A: {Fn::Base64: " + join + "}"), true},
		{"another section", "Conditions: {C: " + join + "}", false},
		{"with a transform", "Transform: AWS::LanguageExtensions\n" + queue("A: "+join), false},
		{"under an anchor", queue("A: &a [" + join + "]"), false},
		{"a key", queue(join + ": a"), false},
		{"beside Fn::Transform", queue("Fn::Transform: {}, A: " + join), false},
		{"under another tool's tag", queue("A: !Other [" + join + "]"), false},
		{"the separator of Join", queue("A: !Join [" + join + ", []]"), false},
		{"the name in a long Ref", queue("A: {Ref: " + join + "}"), false},
		{"the name in a short Ref", queue("A: →!Ref {Fn::Join: [a, [b]]}"), false},
	})
}

func TestIsVersion(t *testing.T) {
	checkRoles(t, func(r *cfn.Role) bool { return r.IsVersion }, []nodeCase[bool]{
		{"the template's version", "AWSTemplateFormatVersion: →2010-09-09", true},
		{"not a date", "AWSTemplateFormatVersion: →2010-13-09", false},
		{"a tagged date", "AWSTemplateFormatVersion: →!!str 2010-09-09", false},
		{"below the top level", "A: {AWSTemplateFormatVersion: →2010-09-09}", false},
		{"a policy", "A: {Version: →2012-10-17, Statement: []}", true},
		{"an old policy", "A: {Statement: [], Version: →2008-10-17}", true},
		{"another date", "A: {Version: →2012-10-18, Statement: []}", false},
		{"another key", "A: {Id: →2012-10-17, Statement: []}", false},
		{"no Statement", "A: {Version: →2012-10-17}", false},
	})
}

func TestInFragment(t *testing.T) {
	checkRoles(t, func(r *cfn.Role) bool { return r.InFragment }, []nodeCase[bool]{
		{"with Resources", "A: →a\nResources: {}", false},
		{"without Resources", "A: →a", true},
		{"with Resources in another document", "Resources: {}\n---\nA: →a", true},
	})
}
