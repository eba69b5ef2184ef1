package joins_test

import (
	"strings"
	"testing"

	"github.com/cfnfmt/cfnfmt/format/internal/cfn"
	"github.com/cfnfmt/cfnfmt/format/internal/cfn/joins"
	"github.com/cfnfmt/cfnfmt/format/internal/cfn/meaning"
	"github.com/cfnfmt/cfnfmt/format/internal/yaml/scalar"
	"github.com/cfnfmt/cfnfmt/format/internal/yaml/syntax"
)

// read returns a checker for src, and the value of the last top-level key.
func read(t *testing.T, src string) (*joins.Checker, meaning.Value) {
	t.Helper()
	f, err := syntax.Parse(src)
	if err != nil {
		t.Fatal(err)
	}
	top := f.Roots[0].Content
	return joins.NewChecker(cfn.Read(f)), meaning.Of(top[len(top)-1])
}

func TestJoinsThatAreRewritten(t *testing.T) {
	for _, c := range []struct {
		name, join, want string
		isSub            bool
	}{
		{"strings and an integer", "!Join ['-', [a, 1, b]]", "a-1-b", false},
		{"no items", "!Join ['-', []]", "", false},
		{"a Ref", "{Fn::Join: ['-', [{Ref: A}, b]]}", "${A}-b", true},
		{"GetAtt in both spellings", "!Join ['', [!GetAtt A.B, !GetAtt [C, D]]]", "${A.B}${C.D}", true},
		{"a Sub", "!Join ['', [a, !Sub '${!B}${C}']]", "a${!B}${C}", true},
		{"a Sub with no reference", "!Join ['', [a, !Sub b]]", "ab", false},
		{"a nested Join", "!Join ['-', [a, !Join ['.', [b, !Ref C]]]]", "a-b.${C}", true},
		{"a dollar before other text", "!Join ['', [$, a, '{', !Ref B]]", "$a{${B}", true},
		{"a dollar before a Join that is a string", "!Join ['', [$, !Join ['', [!Sub a]]]]", "$a", false},
		{"a dollar before a Join that starts with text", "!Join ['', [$, !Join ['', [a, !Ref B]]]]", "$a${B}", true},
		{"escapes", `!Join ["\u00e9", [ü, !Sub "\xe9"]]`, `ü\u00e9\xe9`, false},
	} {
		t.Run(c.name, func(t *testing.T) {
			checker, join := read(t, "Outputs: "+c.join)
			result, ok := checker.Check(join)
			if !ok {
				t.Fatal("the Join was rejected")
			}
			text := checker.Text(join)
			var got strings.Builder
			text.Visit(func(s string) { got.WriteString(s) }, func(e scalar.Escape) { got.WriteString(e.Spelling) })
			if got.String() != c.want || result.IsSub != c.isSub || result.Size != len(text.Value) {
				t.Errorf("got %q, %+v, want %q with IsSub = %v", &got, result, c.want, c.isSub)
			}
			if cached, _ := checker.Check(join); cached != result {
				t.Errorf("the second check gave %+v, and the first %+v", cached, result)
			}
		})
	}
}

func TestJoinsThatStay(t *testing.T) {
	for _, c := range []struct{ name, src string }{
		{"another function", "Outputs: !Split ['-', [a]]"},
		{"another section", "Metadata: !Join ['', [a]]"},
		{"an anchor", "Outputs: !Join ['', [&a a]]"},
		{"an alias", "A: &a a\nOutputs: !Join ['', [*a]]"},
		{"a list from a function", "Outputs: !Join ['', !Ref A]"},
		{"a boolean before a string", "Outputs: !Join ['', [true, a]]"},
		{"a function that Sub lacks", "Outputs: !Join ['', [!Base64 a]]"},
		{"NoValue", "Outputs: !Join ['', [!Ref AWS::NoValue]]"},
		{"an unclosed reference", "Outputs: !Join ['', [!Sub '${A']]"},
		{"a placeholder", "Outputs: !Join ['', ['{{ a }}']]"},
		{"text like a reference", "Outputs: !Join ['', ['${A}']]"},
		{"a Sub with only an escape", "Outputs: !Join ['', [!Sub '${!A}']]"},
		{"a dollar before a brace", "Outputs: !Join ['', [$, '', '{A}']]"},
		{"a dollar before a Ref", "Outputs: !Join [$, [a, !Ref A]]"},
		{"a dollar before a nested brace", "Outputs: !Join ['', [$, !Join ['', ['', '{A}']]]]"},
		{"a dollar before a nested Ref", "Outputs: !Join ['', [$, !Join ['', [!Ref A]]]]"},
	} {
		t.Run(c.name, func(t *testing.T) {
			checker, v := read(t, c.src)
			if result, ok := checker.Check(v); ok {
				t.Errorf("accepted, with %+v", result)
			}
		})
	}
}
