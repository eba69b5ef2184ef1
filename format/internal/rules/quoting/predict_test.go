package quoting_test

import (
	"testing"

	"github.com/cfnfmt/cfnfmt/format/internal/rules/quoting"
)

func TestInBlockAndInBrackets(t *testing.T) {
	// Each case asks about the last scalar of src. "" stands for a result of false.
	for _, c := range []struct{ name, settings, src, inBlock, inBrackets string }{
		{"a simple string", "", "A: ['b']", "b", "b"},
		{"an argument", "", "A: !Join [b]", `"b"`, `"b"`},
		{"a colon in flow style", "", `A: ["AWS::Region"]`, "AWS::Region", `"AWS::Region"`},
		{"a colon in block style", "", "A: AWS::Region", "AWS::Region", `"AWS::Region"`},
		{"a colon in a string that is kept", "strings: keep", "A: AWS::Region", "AWS::Region", ""},
		{"a comma in a number", "", "A: 80,443", "80,443", ""},
		{"a dash", "", "A: [-]", `"-"`, `"-"`},
		{"a placeholder", "", "A: <SUBNETS>", "<SUBNETS>", ""},
		{"a warning", "", "A: !Join [“b”]", "“b”", "“b”"},
		{"a change of type", "", queue + `DelaySeconds: "20"`, "", ""},
		{"a respelled boolean", "booleans: lower", "A: [True]", "", ""},
	} {
		t.Run(c.name, func(t *testing.T) {
			f := fileOf(t, c.src, c.settings)
			n := f.Roots[0].Last()
			wantInBlock := c.inBlock
			if wantInBlock == "" {
				wantInBlock = f.Slice(n.Span)
			}
			if got, ok := quoting.InBlock(f, n); ok != (c.inBlock != "") || got != wantInBlock {
				t.Errorf("InBlock gives %s, %v", got, ok)
			}
			if got, ok := quoting.InBrackets(f, n); ok != (c.inBrackets != "") || ok && got != c.inBrackets {
				t.Errorf("InBrackets gives %s, %v", got, ok)
			}
		})
	}
}

func TestIsKept(t *testing.T) {
	for _, c := range []struct {
		name, settings, src string
		want                bool
	}{
		{"an ordinary string", "", "A: b", false},
		{"a tag that is not a function", "", "A: !Other b", true},
		{"a setting of keep", "strings: keep", "A: b", true},
		{"a placeholder", "", "A: __NAME__", true},
		{"a warning", "", "A: “b”", true},
	} {
		t.Run(c.name, func(t *testing.T) {
			f := fileOf(t, c.src, c.settings)
			if got := quoting.IsKept(f, f.Roots[0].Last()); got != c.want {
				t.Errorf("got %v", got)
			}
		})
	}
}
