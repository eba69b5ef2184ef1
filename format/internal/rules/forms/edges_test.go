package forms_test

import (
	"strings"
	"testing"

	"github.com/cfnfmt/cfnfmt/format/internal/formattest"
)

func TestShortFormsAtTheirEdges(t *testing.T) {
	formattest.CheckEdges(t, "functions: short", formattest.InTemplate, map[string]string{
		"- !GetAtt ['A', B]\n":                    "- !GetAtt 'A.B'\n",
		"- !GetAtt [A, 'B']\n":                    "- !GetAtt 'A.B'\n",
		"- !GetAtt [A, B]\n":                      "- !GetAtt A.B\n",
		"- !GetAtt [A, # why\n  B]\n":             formattest.Stays,
		"- !GetAtt [A, B] # cfnfmt: ignore\n":     formattest.Stays,
		"- !GetAtt ['', B]\n":                     formattest.Stays,
		"- !GetAtt [A, '']\n":                     formattest.Stays,
		"- !GetAtt [A, B\n  C]\n":                 formattest.Stays,
		"- !GetAtt [__A__, B]\n":                  formattest.Stays,
		"- !GetAtt [A, B\u3000# c]\n":             formattest.Stays,
		"# next-line\n- !GetAtt\n  - A\n  - B\n":  formattest.Stays,
		"- ? Ref\n  : a\n":                        formattest.Stays,
		"- ? {Ref: a}\n  : {Ref: b}\n":            formattest.Stays,
		"- {Ref: a # why\n  }\n":                  formattest.Stays,
		"- {Fn::Sub: a\n  b}\n":                   formattest.Stays,
		"- {Fn::Sub: <A>}\n":                      formattest.Stays,
		"- {Fn::Sub: '<A>'}\n":                    "- !Sub '<A>'\n",
		"- {Fn::Not: [a,\n    b]}\n":              "- !Not [a,\n    b]\n",
		"- {A: {Ref: a}}\n":                       "- {A: !Ref a}\n",
		"- Fn::Not:\n      - a\n":                 "- !Not\n  - a\n",
		"  A:\n    Fn::Not:\n        - a\n":       "  A: !Not\n      - a\n",
		"- Fn::Sub: a\n      b\n":                 "- !Sub a\n    b\n",
		"- Fn::Sub:\n    |\n      a\n":            "- !Sub\n  |\n    a\n",
		"- Fn::Sub: a\u2028   b\n":                formattest.Stays,
		"- &a !Base64 {Ref: b}\n":                 formattest.Stays,
		"# next-line\n- !Base64 {Ref: b}\n- c \n": "# next-line\n- Fn::Base64: !Ref b\n- c \n",
	})
}

func TestLongFormsAtTheirEdges(t *testing.T) {
	formattest.CheckEdges(t, "functions: long", "", map[string]string{
		"- !GetAtt [A, B]\n":                 "- Fn::GetAtt: [A, B]\n",
		"- !GetAtt A.B:c\n":                  "- Fn::GetAtt: [A, \"B:c\"]\n",
		"- !GetAtt |-\n  A.B\n":              formattest.Stays,
		"- !Sub 'a:'\n":                      "- Fn::Sub: 'a:'\n",
		"A: !Not\n    - a\nB:\n  c: d\n":     "A:\n  Fn::Not:\n      - a\nB:\n  c: d\n",
		"A:\n  !Not\n    - a\nB:\n  - c\n":   "A:\n  Fn::Not:\n      - a\nB:\n  - c\n",
		"# next-line\nA: [!Ref a]\n":         "# next-line\nA: [{Ref: a}]\n",
		"# next-line\n- !Ref a\n":            "# next-line\n- Ref: a\n",
		"# next-line\nA: !Ref a\n":           formattest.Stays,
		"- !GetAtt A.B # cfnfmt: ignore\n\n": formattest.Stays,
	})
}

func TestBracketsAtTheirEdges(t *testing.T) {
	formattest.CheckEdges(t, "flow: one-line", "", map[string]string{
		"A: [b: c,\n  d]\n":   "A:\n  - b: c\n  - d\n",
		"? [a,\n  b]\n: c\n":  formattest.Stays,
		"? - [a,\n    b]\n":   formattest.Stays,
		"A: {[b]: c,\n  d}\n": formattest.Stays,
		"A: {? b : c,\n d}\n": formattest.Stays,
		"A: [b:,\n  c]\n":     formattest.Stays,
		"{--- a: b,\n c: d}":  formattest.Stays,
		formattest.InResource + "    Type: AWS::SQS::Queue\n    Properties:\n      QueueName: [a,\n        b]\n": formattest.Stays,
	})
}

func TestWidthAtItsEdges(t *testing.T) {
	long := strings.Repeat("a", 40)
	formattest.CheckEdges(t, "width: 40", "", map[string]string{
		"A: [b,\n  c]\n":   "A:\n  - b\n  - c\n",
		"A:\n  - b\n":      formattest.Stays,
		"-\n  b\n":         formattest.Stays,
		"A:\n  b\n  c\n":   formattest.Stays,
		"A:\n  !Sub\n":     formattest.Stays,
		"!Not\n- a\n":      formattest.Stays,
		"[" + long + "]\n": "- " + long + "\n",
		"A: [b," + strings.Repeat(" ", 40) + "c]\n":     "A:\n  - b\n  - c\n",
		"A: !Or [b," + strings.Repeat(" ", 40) + "c]\n": "A: !Or [b, c]\n",
		"A: !Not\n  - b\n  # - c\nD: d\n":               formattest.Stays,
		"A: !If\n  - !Not\n    - b\n  - c # why\n":      "A: !If\n  - !Not [b]\n  - c # why\n",
		"? a\n:\n  b\n":                      formattest.Stays,
		"A: &a a\nB: !Not\n  - *a\n":         formattest.Stays,
		"A: !Not\n  - !a:b c\n":              formattest.Stays,
		"A: !Not\n  - b\n    c\n":            formattest.Stays,
		"A: !Not\n  - b: c\n":                formattest.Stays,
		"A: !Not\n  - {b: c}\n":              "A: !Not [{b: c}]\n",
		"A: !Not\n  - {b: [c:d]}\n":          "A: !Not [{b: [c:d]}]\n",
		"A: !Not\n  - [c:d]\n":               formattest.Stays,
		"A: !Not\n  - {? b : c}\n":           formattest.Stays,
		"A:\n  &a |\n    b\n":                formattest.Stays,
		long + ":\n  |\n    b\n":             formattest.Stays,
		"A:\n  |\nB: b\n":                    formattest.Stays,
		"# next-line\nA:\n  |\n    b\n":      formattest.Stays,
		"A:\n  b\n" + formattest.IndentingIt: formattest.Stays,
	})
}

func TestLiteralBlocksAtTheirEdges(t *testing.T) {
	const lines = `"a\nb"`
	formattest.CheckEdges(t, "escapes: fewest", "", map[string]string{
		lines + "\n":                                  formattest.Stays,
		lines + ": c\n":                               formattest.Stays,
		"? - " + lines + "\n":                         formattest.Stays,
		"? a\n: " + lines + "\n":                      formattest.Stays,
		"[a]: " + lines + "\n":                        formattest.Stays,
		"A: !Embed " + lines + "\n":                   formattest.Stays,
		"A: \"{{ a }}\\nb\"\n":                        formattest.Stays,
		"A: # why\n  " + lines + "\n":                 formattest.Stays,
		"A: " + lines + " # why\n":                    formattest.Stays,
		"A: " + lines + "\n  # why\n":                 formattest.Stays,
		"A: " + lines + "\n# why\n":                   "A: |-\n  a\n  b\n# why\n",
		"A: " + lines + "\n" + formattest.IndentingIt: formattest.Stays,
		"A: " + lines + " # cfnfmt: ignore\n":         formattest.Stays,
	})
}

func TestJoinsAtTheirEdges(t *testing.T) {
	const block = "- !Join\n  - ''\n  - - a\n    - !Ref B"
	formattest.CheckEdges(t, "joins: sub", formattest.InTemplate, map[string]string{
		block + "\n" + formattest.IndentingIt:        formattest.Stays,
		block + " # why\n":                           formattest.Stays,
		block + "\n    # - c\n":                      formattest.Stays,
		block + "\n# why\n":                          "- !Sub \"a${B}\"\n# why\n",
		"- !Join ['', [a, !Ref B]] # why\n":          "- !Sub \"a${B}\" # why\n",
		"- !Join ['', [“a”, b]]\n":                   formattest.Stays,
		"- Fn::Join: ['', [a, b]]\n":                 "- ab\n",
		"- Fn::Join: [\"\\n\", [' a', !Ref B]]\n":    "- Fn::Sub: |2-\n     a\n    ${B}\n",
		"- !Base64\n  Fn::Join: ['', [a, !Ref B]]\n": "- !Base64\n  Fn::Sub: \"a${B}\"\n",
		"- Fn::Base64: !Join [\"\\n\", [' a', b]]\n": "- Fn::Base64: |2-\n     a\n    b\n",
	})
	// No digit is written where a tag is about to be.
	formattest.CheckEdges(t, "joins: sub, functions: short", formattest.InTemplate, map[string]string{
		"- Fn::Join: [\"\\n\", [' a', !Ref B]]\n":    "- !Join [\"\\n\", [' a', !Ref B]]\n",
		"- Fn::Base64: !Join [\"\\n\", [' a', b]]\n": formattest.Stays,
	})
}
