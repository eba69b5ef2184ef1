package forms_test

import (
	"strings"
	"testing"

	"github.com/cfnfmt/cfnfmt/format/internal/formattest"
)

func TestShortFormsAtTheirEdges(t *testing.T) {
	formattest.CheckExamples(t, "functions: short, getatt: convert", formattest.InTemplate, formattest.Examples{
		"GetAtt with a quoted logical id": {
			Src: "- !GetAtt ['A', B]\n", Want: "- !GetAtt 'A.B'\n",
		},
		"GetAtt with a quoted attribute": {
			Src: "- !GetAtt [A, 'B']\n", Want: "- !GetAtt 'A.B'\n",
		},
		"GetAtt without quotes": {
			Src: "- !GetAtt [A, B]\n", Want: "- !GetAtt A.B\n",
		},
		"GetAtt with a comment inside": {
			Src: "- !GetAtt [A, # why\n  B]\n", Want: formattest.Stays,
		},
		"GetAtt with a directive": {
			Src: "- !GetAtt [A, B] # cfnfmt: ignore\n", Want: formattest.Stays,
		},
		"GetAtt with an empty logical id": {
			Src: "- !GetAtt ['', B]\n", Want: formattest.Stays,
		},
		"GetAtt with an empty attribute": {
			Src: "- !GetAtt [A, '']\n", Want: formattest.Stays,
		},
		"GetAtt with a multi-line attribute": {
			Src: "- !GetAtt [A, B\n  C]\n", Want: formattest.Stays,
		},
		"GetAtt with a placeholder": {
			Src: "- !GetAtt [__A__, B]\n", Want: formattest.Stays,
		},
		"GetAtt with a # after a wide space": {
			Src: "- !GetAtt [A, B\u3000# c]\n", Want: formattest.Stays,
		},
		"GetAtt below a tool comment": {
			Src: "# next-line\n- !GetAtt\n  - A\n  - B\n", Want: formattest.Stays,
		},
		"Ref as an explicit key": {
			Src: "- ? Ref\n  : a\n", Want: formattest.Stays,
		},
		"functions in an explicit entry": {
			Src: "- ? {Ref: a}\n  : {Ref: b}\n", Want: formattest.Stays,
		},
		"comment inside the braces": {
			Src: "- {Ref: a # why\n  }\n", Want: formattest.Stays,
		},
		"multi-line scalar in braces": {
			Src: "- {Fn::Sub: a\n  b}\n", Want: formattest.Stays,
		},
		"unquoted placeholder in braces": {
			Src: "- {Fn::Sub: <A>}\n", Want: formattest.Stays,
		},
		"quoted placeholder in braces": {
			Src: "- {Fn::Sub: '<A>'}\n", Want: "- !Sub '<A>'\n",
		},
		"multi-line list in braces": {
			Src: "- {Fn::Not: [a,\n    b]}\n", Want: "- !Not [a,\n    b]\n",
		},
		"function inside a flow mapping": {
			Src: "- {A: {Ref: a}}\n", Want: "- {A: !Ref a}\n",
		},
		"operand under a dash": {
			Src: "- Fn::Not:\n      - a\n", Want: "- !Not\n  - a\n",
		},
		"operand under a key": {
			Src: "  A:\n    Fn::Not:\n        - a\n", Want: "  A: !Not\n      - a\n",
		},
		"continuation line of the operand": {
			Src: "- Fn::Sub: a\n      b\n", Want: "- !Sub a\n    b\n",
		},
		"block scalar header on its own line": {
			Src: "- Fn::Sub:\n    |\n      a\n", Want: "- !Sub\n  |\n    a\n",
		},
		"YAML 1.1 line break in the operand": {
			Src: "- Fn::Sub: a\u2028   b\n", Want: formattest.Stays,
		},
		"anchor on the function": {
			Src: "- &a !Base64 {Ref: b}\n", Want: formattest.Stays,
		},
		"nested functions below a tool comment": {
			Src: "# next-line\n- !Base64 {Ref: b}\n- c \n", Want: "# next-line\n- Fn::Base64: !Ref b\n- c \n",
		},
	})
}

func TestLongFormsAtTheirEdges(t *testing.T) {
	formattest.CheckExamples(t, "functions: long, getatt: convert", "", formattest.Examples{
		"GetAtt with a list": {
			Src: "- !GetAtt [A, B]\n", Want: "- Fn::GetAtt: [A, B]\n",
		},
		"GetAtt with a colon": {
			Src: "- !GetAtt A.B:c\n", Want: "- Fn::GetAtt: [A, \"B:c\"]\n",
		},
		"GetAtt with a block scalar": {
			Src: "- !GetAtt |-\n  A.B\n", Want: formattest.Stays,
		},
		"quoted final colon": {
			Src: "- !Sub 'a:'\n", Want: "- Fn::Sub: 'a:'\n",
		},
		"tag beside its key": {
			Src: "A: !Not\n    - a\nB:\n  c: d\n", Want: "A:\n  Fn::Not:\n      - a\nB:\n  c: d\n",
		},
		"tag on its own line": {
			Src: "A:\n  !Not\n    - a\nB:\n  - c\n", Want: "A:\n  Fn::Not:\n      - a\nB:\n  - c\n",
		},
		"flow list below a tool comment": {
			Src: "# next-line\nA: [!Ref a]\n", Want: "# next-line\nA: [{Ref: a}]\n",
		},
		"item below a tool comment": {
			Src: "# next-line\n- !Ref a\n", Want: "# next-line\n- Ref: a\n",
		},
		"key below a tool comment": {
			Src: "# next-line\nA: !Ref a\n", Want: formattest.Stays,
		},
		"GetAtt with a directive": {
			Src: "- !GetAtt A.B # cfnfmt: ignore\n\n", Want: formattest.Stays,
		},
	})
}

func TestBracketsAtTheirEdges(t *testing.T) {
	formattest.CheckExamples(t, "flow: one-line", "", formattest.Examples{
		"pair without braces": {
			Src: "A: [b: c,\n  d]\n", Want: "A:\n  - b: c\n  - d\n",
		},
		"explicit key": {
			Src: "? [a,\n  b]\n: c\n", Want: formattest.Stays,
		},
		"inside an explicit key": {
			Src: "? - [a,\n    b]\n", Want: formattest.Stays,
		},
		"collection as a key": {
			Src: "A: {[b]: c,\n  d}\n", Want: formattest.Stays,
		},
		"explicit key in braces": {
			Src: "A: {? b : c,\n d}\n", Want: formattest.Stays,
		},
		"unquoted final colon": {
			Src: "A: [b:,\n  c]\n", Want: formattest.Stays,
		},
		"key like a document marker": {
			Src: "{--- a: b,\n c: d}", Want: formattest.Stays,
		},
		"not-a-string warning": {
			Src: formattest.InResource +
				"    Type: AWS::SQS::Queue\n    Properties:\n      QueueName: [a,\n        b]\n",
			Want: formattest.Stays,
		},
	})
}

func TestWidthAtItsEdges(t *testing.T) {
	long := strings.Repeat("a", 40)
	formattest.CheckExamples(t, "width: 40", "", formattest.Examples{
		"flow list on two lines": {
			Src: "A: [b,\n  c]\n", Want: "A:\n  - b\n  - c\n",
		},
		"block list of data": {
			Src: "A:\n  - b\n", Want: formattest.Stays,
		},
		"item below its dash": {
			Src: "-\n  b\n", Want: formattest.Stays,
		},
		"multi-line scalar": {
			Src: "A:\n  b\n  c\n", Want: formattest.Stays,
		},
		"tag without a value": {
			Src: "A:\n  !Sub\n", Want: formattest.Stays,
		},
		"function at the root": {
			Src: "!Not\n- a\n", Want: formattest.Stays,
		},
		"wide flow list at the root": {
			Src: "[" + long + "]\n", Want: "- " + long + "\n",
		},
		"data with too many spaces": {
			Src: "A: [b," + strings.Repeat(" ", 40) + "c]\n", Want: "A:\n  - b\n  - c\n",
		},
		"function with too many spaces": {
			Src: "A: !Or [b," + strings.Repeat(" ", 40) + "c]\n", Want: "A: !Or [b, c]\n",
		},
		"commented-out item": {
			Src: "A: !Not\n  - b\n  # - c\nD: d\n", Want: formattest.Stays,
		},
		"comment after the outer list": {
			Src: "A: !If\n  - !Not\n    - b\n  - c # why\n", Want: "A: !If\n  - !Not [b]\n  - c # why\n",
		},
		"explicit entry": {
			Src: "? a\n:\n  b\n", Want: formattest.Stays,
		},
		"alias": {
			Src: "A: &a a\nB: !Not\n  - *a\n", Want: formattest.Stays,
		},
		"tag with a colon": {
			Src: "A: !Not\n  - !a:b c\n", Want: formattest.Stays,
		},
		"multi-line item": {
			Src: "A: !Not\n  - b\n    c\n", Want: formattest.Stays,
		},
		"block mapping as an item": {
			Src: "A: !Not\n  - b: c\n", Want: formattest.Stays,
		},
		"flow mapping as an item": {
			Src: "A: !Not\n  - {b: c}\n", Want: "A: !Not [{b: c}]\n",
		},
		"colon inside braces": {
			Src: "A: !Not\n  - {b: [c:d]}\n", Want: "A: !Not [{b: [c:d]}]\n",
		},
		"colon inside brackets": {
			Src: "A: !Not\n  - [c:d]\n", Want: formattest.Stays,
		},
		"explicit key in braces": {
			Src: "A: !Not\n  - {? b : c}\n", Want: formattest.Stays,
		},
		"block scalar with an anchor": {
			Src: "A:\n  &a |\n    b\n", Want: formattest.Stays,
		},
		"no room for the header": {
			Src: long + ":\n  |\n    b\n", Want: formattest.Stays,
		},
		"empty block scalar": {
			Src: "A:\n  |\nB: b\n", Want: formattest.Stays,
		},
		"header below a tool comment": {
			Src: "# next-line\nA:\n  |\n    b\n", Want: formattest.Stays,
		},
		"indenting placeholder": {
			Src: "A:\n  b\n" + formattest.IndentingPlaceholder, Want: formattest.Stays,
		},
	})
}

func TestLiteralBlocksAtTheirEdges(t *testing.T) {
	const lines = `"a\nb"`
	formattest.CheckExamples(t, "escapes: fewest", "", formattest.Examples{
		"root":                      {Src: lines + "\n", Want: formattest.Stays},
		"key":                       {Src: lines + ": c\n", Want: formattest.Stays},
		"inside an explicit key":    {Src: "? - " + lines + "\n", Want: formattest.Stays},
		"value of an explicit key":  {Src: "? a\n: " + lines + "\n", Want: formattest.Stays},
		"value of a collection key": {Src: "[a]: " + lines + "\n", Want: formattest.Stays},
		"unknown tag":               {Src: "A: !Embed " + lines + "\n", Want: formattest.Stays},
		"placeholder":               {Src: "A: \"{{ a }}\\nb\"\n", Want: formattest.Stays},
		"comment before the string": {Src: "A: # why\n  " + lines + "\n", Want: formattest.Stays},
		"comment after the string":  {Src: "A: " + lines + " # why\n", Want: formattest.Stays},
		"indented comment below":    {Src: "A: " + lines + "\n  # why\n", Want: formattest.Stays},
		"unindented comment below":  {Src: "A: " + lines + "\n# why\n", Want: "A: |-\n  a\n  b\n# why\n"},
		"indenting placeholder": {
			Src: "A: " + lines + "\n" + formattest.IndentingPlaceholder, Want: formattest.Stays,
		},
		"directive": {Src: "A: " + lines + " # cfnfmt: ignore\n", Want: formattest.Stays},
	})
}

func TestJoinsAtTheirEdges(t *testing.T) {
	const block = "- !Join\n  - ''\n  - - a\n    - !Ref B"
	formattest.CheckExamples(t, "joins: sub", formattest.InTemplate, formattest.Examples{
		"indenting placeholder": {
			Src: block + "\n" + formattest.IndentingPlaceholder, Want: formattest.Stays,
		},
		"comment after the last item": {
			Src: block + " # why\n", Want: formattest.Stays,
		},
		"commented-out item": {
			Src: block + "\n    # - c\n", Want: formattest.Stays,
		},
		"unrelated comment below": {
			Src: block + "\n# why\n", Want: "- !Sub \"a${B}\"\n# why\n",
		},
		"comment after a one-line Join": {
			Src: "- !Join ['', [a, !Ref B]] # why\n", Want: "- !Sub \"a${B}\" # why\n",
		},
		"typographic quotes": {
			Src: "- !Join ['', [“a”, b]]\n", Want: formattest.Stays,
		},
		"no reference": {
			Src: "- Fn::Join: ['', [a, b]]\n", Want: "- ab\n",
		},
		"long form with a leading space": {
			Src: "- Fn::Join: [\"\\n\", [' a', !Ref B]]\n", Want: "- Fn::Sub: |2-\n     a\n    ${B}\n",
		},
		"operand of a tagged function": {
			Src: "- !Base64\n  Fn::Join: ['', [a, !Ref B]]\n", Want: "- !Base64\n  Fn::Sub: \"a${B}\"\n",
		},
		"string with a leading space": {
			Src: "- Fn::Base64: !Join [\"\\n\", [' a', b]]\n", Want: "- Fn::Base64: |2-\n     a\n    b\n",
		},
	})
	// The CDK misreads a tagged block with an indentation indicator, so none is written where a tag will be added.
	formattest.CheckExamples(t, "joins: sub, functions: short", formattest.InTemplate, formattest.Examples{
		"Sub that would get a tag": {
			Src: "- Fn::Join: [\"\\n\", [' a', !Ref B]]\n", Want: "- !Join [\"\\n\", [' a', !Ref B]]\n",
		},
		"string that would get a tag": {
			Src: "- Fn::Base64: !Join [\"\\n\", [' a', b]]\n", Want: formattest.Stays,
		},
	})
}
