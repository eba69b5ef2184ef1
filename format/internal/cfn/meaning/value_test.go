package meaning_test

import (
	"slices"
	"testing"

	"github.com/cfnfmt/cfnfmt/format/internal/cfn/meaning"
)

func TestValuesAreReadAsTheAWSCLILoadsThem(t *testing.T) {
	for _, c := range []struct{ name, src, want string }{
		{"a string", "a", `"a"`},
		{"an octal number", "010", "8"},
		{"a quoted number", "'010'", `"010"`},
		{"a YAML 1.1 boolean", "yes", "true"},
		{"an empty value", "", "null"},
		{"a date", "2010-09-09", `"2010-09-09"`},
		{"a block scalar", "|-\n  1", `"1"`},
		{"collections", "{a: [1, b], 2: {}}", `{a: [1, "b"], 2: {}}`},
		{"a key keeps its text", "{010: a, yes: b}", `{010: "a", yes: "b"}`},
		{"a list as a key", "{[a]: b}", `{?["a"]: "b"}`},

		{"a short Ref", "!Ref a", `{Ref: "a"}`},
		{"a short function with a number", "!Base64 010", `{Fn::Base64: "010"}`},
		{"a short function with a list", "!Select [0, a]", `{Fn::Select: [0, "a"]}`},
		{"a short function with a mapping", "!Base64 {Ref: a}", `{Fn::Base64: {Ref: "a"}}`},
		{"a dotted GetAtt", "!GetAtt A.B.C", `{Fn::GetAtt: ["A", "B.C"]}`},
		{"a GetAtt with no dot", "!GetAtt A", `{Fn::GetAtt: ["A"]}`},
		{"a GetAtt with a list", "!GetAtt [A, B]", `{Fn::GetAtt: ["A", "B"]}`},
		{"a dotted GetAtt in long form", "Fn::GetAtt: A.B", `{Fn::GetAtt: "A.B"}`},

		{"a lone ! on a quoted number", "! '1'", "1"},
		{"a lone ! on a list", "! [a]", `["a"]`},
		{"the string tag", "!!str 1", `"1"`},
		{"the timestamp tag", "!!timestamp 2010-09-09", `"2010-09-09"`},
		{"the integer tag", "!!int '1'", "1"},
		{"the map tag", "!!map {a: 1}", "{a: 1}"},
		{"the list tag", "!!seq [1]", "[1]"},
		{"a type tag that does not fit", "!!int a", "foreign(!!int)"},
		{"the string tag on a mapping", "!!str {a: 1}", "foreign(!!str)"},
		{"the string tag on a list", "!!str [1]", "foreign(!!str)"},
		{"a type that JSON lacks", "!!binary YQ==", "foreign(!!binary)"},
		{"another tool's tag", "!Rain::Embed a", "foreign(!Rain::Embed)"},
	} {
		t.Run(c.name, func(t *testing.T) {
			r, v := read(t, "- "+c.src)
			if got := show(t, r, v); got != c.want {
				t.Errorf("got %s, want %s", got, c.want)
			}
		})
	}
}

func TestTheKeyOfAShortFunctionIsAString(t *testing.T) {
	r, v := read(t, "- !Select [0, a]")
	if got := show(t, r, v.WrittenEntries()[0].Key); got != `"Fn::Select"` {
		t.Errorf("got %s", got)
	}
}

func TestOnlyTheWholeNodeHasTheTag(t *testing.T) {
	v := valueOf(t, "!Ref a")
	if !v.IsWhole() || v.OwnTag() != "!Ref" {
		t.Errorf("the node: IsWhole = %v, OwnTag = %q", v.IsWhole(), v.OwnTag())
	}
	if operand := v.Operand(); operand.IsWhole() || operand.OwnTag() != "" {
		t.Errorf("the operand: IsWhole = %v, OwnTag = %q", operand.IsWhole(), operand.OwnTag())
	}
}

func TestCall(t *testing.T) {
	for _, c := range []struct {
		name, src         string
		function, operand string
		isShort           bool
	}{
		{"short form", "!Sub a", "Sub", `"a"`, true},
		{"long form", "Fn::Sub: a", "Sub", `"a"`, false},
		{"long form under a tag", "!Base64 {Ref: a}", "Base64", `{Ref: "a"}`, true},
		{name: "a string", src: "a"},
		{name: "a mapping of data", src: "{a: b}"},
		{name: "long form under another tool's tag", src: "!Other {Ref: a}"},
	} {
		t.Run(c.name, func(t *testing.T) {
			r, v := read(t, "- "+c.src)
			call, operand := v.Call(), ""
			if call != (meaning.Call{}) {
				operand = show(t, r, call.Operand)
			}
			if call.Name != c.function || operand != c.operand || call.IsShort != c.isShort {
				t.Errorf("got %q of %s, IsShort = %v", call.Name, operand, call.IsShort)
			}
		})
	}
}

func TestContents(t *testing.T) {
	r, list := read(t, "- [[a, b], {c: d, <<: e}, !Ref f, G.H]")
	items := list.Items()
	for _, c := range []struct {
		name  string
		value meaning.Value
		want  []string
	}{
		{"a list", items[0], []string{`"a"`, `"b"`}},
		{"a mapping", items[1], []string{`"c"`, `"d"`, `"<<"`, `"e"`}},
		{"a short function", items[2], []string{`"Ref"`, `"f"`}},
		{"a dotted attribute", items[3].AsAttribute(), []string{`"G"`, `"H"`}},
	} {
		t.Run(c.name, func(t *testing.T) {
			var got []string
			for _, v := range c.value.Contents() {
				got = append(got, show(t, r, v))
			}
			if !slices.Equal(got, c.want) {
				t.Errorf("got %v, want %v", got, c.want)
			}
			for range c.value.Contents() {
				break // Go panics if the iterator continues
			}
		})
	}
}
