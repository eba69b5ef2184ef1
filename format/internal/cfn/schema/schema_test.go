package schema

import (
	"strings"
	"testing"
)

func TestEveryLineAndReferenceIsFound(t *testing.T) {
	for _, table := range []string{resources, template} {
		for line := range strings.Lines(table) {
			words := strings.Fields(line)
			if words[0] == "#" {
				continue
			}
			if fields, ok := search(table, words[0]); !ok || words[0]+fields+"\n" != line {
				t.Fatalf("%s: found %q", words[0], fields)
			}
			owner, _, _ := strings.Cut(words[0], ".")
			for _, field := range words[1:] {
				_, name, refers := strings.Cut(field, "@")
				if _, ok := search(table, owner+"."+name); refers && !ok {
					t.Errorf("%s: %s refers to nothing", words[0], field)
				}
			}
		}
	}
}

func TestPropertyTypes(t *testing.T) {
	// A path is a resource type and the keys below its Properties. A dash selects the items of a list.
	for _, c := range []struct {
		name, path string
		want       Kind
	}{
		{"a property", "AWS::SQS::Queue/DelaySeconds", Integer},
		{"the end of a property's name", "AWS::SQS::Queue/Seconds", Untyped},
		{"the start of a property's name", "AWS::SQS::Queue/Delay", Untyped},
		{"a field of a list's items", "AWS::SQS::Queue/Tags/-/Value", String},
		{"a field of the list itself", "AWS::SQS::Queue/Tags/Value", Untyped},
		{"an item of a scalar", "AWS::SQS::Queue/DelaySeconds/-", Untyped},
		{"free-form JSON", "AWS::SQS::Queue/RedrivePolicy/maxReceiveCount", Untyped},
		{"a key that spans fields", "AWS::SQS::Queue/ContentBasedDeduplication:boolean DeduplicationScope", Untyped},
		{"a number", "AWS::CloudWatch::Alarm/Threshold", Number},
		{"a value of a map", "AWS::Lambda::Function/Environment/Variables/ANY", String},
		{"a nested structure", "AWS::WAFv2::WebACL/Rules/-/VisibilityConfig/SampledRequestsEnabled", Boolean},
		{"an empty key", "AWS::WAFv2::WebACL/Rules/-/Statement/NotStatement/Statement/NotStatement/", Untyped},
	} {
		t.Run(c.name, func(t *testing.T) {
			steps := strings.Split(c.path, "/")
			typ, known := Resource(steps[0])
			for _, step := range steps[1:] {
				if step == "-" {
					typ = typ.Item()
				} else {
					typ = typ.Field(step)
				}
			}
			if !known || typ.Kind() != c.want {
				t.Errorf("%s is %q, want %q", c.path, typ.Kind(), c.want)
			}
		})
	}
}

func TestUnknownResourceTypes(t *testing.T) {
	for _, c := range []struct{ name, resourceType string }{
		{"empty", ""},
		{"the table's header", "#"},
		{"a custom resource", "Custom::Thing"},
		{"the start of a type", "AWS::SQS"},
		{"a nested structure", "AWS::SQS::Queue.built-in-tag"},
		{"after the last line", "zzz"},
	} {
		t.Run(c.name, func(t *testing.T) {
			if _, known := Resource(c.resourceType); known {
				t.Errorf("%q is known", c.resourceType)
			}
		})
	}
}

func TestTypesOutsideResources(t *testing.T) {
	for _, c := range []struct {
		name   string
		typ    Type
		want   Kind
		isText bool
	}{
		{"a parameter's field", Template("Parameter").Field("MinValue"), Number, false},
		{"a policy's field", Template("CreationPolicy").Field("ResourceSignal").Field("Count"), Integer, false},
		{"a scalar", Scalar(String), String, true},
		{"a list", List(Text), Untyped, false},
		{"an item of a list", List(Text).Item(), Text, true},
	} {
		t.Run(c.name, func(t *testing.T) {
			if got := c.typ.Kind(); got != c.want || got.IsText() != c.isText {
				t.Errorf("got %q with IsText = %v, want %q", got, got.IsText(), c.want)
			}
		})
	}
}
