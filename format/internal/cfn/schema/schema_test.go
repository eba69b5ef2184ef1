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

func TestLookUp(t *testing.T) {
	for path, want := range map[string]Kind{
		"AWS::SQS::Queue/DelaySeconds":                                              Integer,
		"AWS::SQS::Queue/Seconds":                                                   Untyped,
		"AWS::SQS::Queue/Tags/-/Value":                                              String,
		"AWS::SQS::Queue/Tags/Value":                                                Untyped,
		"AWS::SQS::Queue/RedrivePolicy/maxReceiveCount":                             Untyped,
		"AWS::SQS::Queue/ContentBasedDeduplication:boolean DeduplicationScope":      Untyped,
		"AWS::CloudWatch::Alarm/Threshold":                                          Number,
		"AWS::Lambda::Function/Environment/Variables/ANY":                           String,
		"AWS::WAFv2::WebACL/Rules/-/VisibilityConfig/SampledRequestsEnabled":        Boolean,
		"AWS::WAFv2::WebACL/Rules/-/Statement/NotStatement/Statement/NotStatement/": Untyped,
	} {
		steps := strings.Split(path, "/")
		typ, known := Resource(steps[0])
		for _, step := range steps[1:] {
			if step == "-" {
				typ = typ.Item()
			} else {
				typ = typ.Field(step)
			}
		}
		if !known || typ.Kind() != want {
			t.Errorf("%s is %q, want %q", path, typ.Kind(), want)
		}
	}
	for _, name := range []string{"", "#", "Custom::Thing", "AWS::SQS", "AWS::SQS::Queue.built-in-tag", "zzz"} {
		if _, known := Resource(name); known {
			t.Errorf("%q is known", name)
		}
	}
}
