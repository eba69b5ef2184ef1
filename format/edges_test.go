package format_test

import (
	"cmp"
	"strings"
	"testing"
)

// stays stands for an output that is the input.
const stays = ""

// checkEdges formats each text after head, in a style of keys and values. It leaves strings as they are written.
func checkEdges(t *testing.T, keys, head string, outputs map[string]string) {
	t.Helper()
	s := parseStyle(t, []byte("{keys: keep, intrinsics: keep, "+keys+"}"))
	for src, want := range outputs {
		if got := string(checkPromises(t, []byte(head+src), s)); got != head+cmp.Or(want, src) {
			t.Errorf("%s: %.200q gives %.200q", keys, src, strings.TrimPrefix(got, head))
		}
	}
}

const (
	inTemplate  = "Resources:\n"
	inResource  = "Resources:\n  A:\n"
	indentingIt = "Z: '{{ z | indent(2) }}'\n"
)

func TestShortFormsAtTheirEdges(t *testing.T) {
	checkEdges(t, "functions: short", inTemplate, map[string]string{
		"- !GetAtt ['A', B]\n":                    "- !GetAtt 'A.B'\n",
		"- !GetAtt [A, 'B']\n":                    "- !GetAtt 'A.B'\n",
		"- !GetAtt [A, B]\n":                      "- !GetAtt A.B\n",
		"- !GetAtt [A, # why\n  B]\n":             stays,
		"- !GetAtt [A, B] # cfnfmt: ignore\n":     stays,
		"- !GetAtt ['', B]\n":                     stays,
		"- !GetAtt [A, '']\n":                     stays,
		"- !GetAtt [A, B\n  C]\n":                 stays,
		"- !GetAtt [__A__, B]\n":                  stays,
		"- !GetAtt [A, B\u3000# c]\n":             stays,
		"# next-line\n- !GetAtt\n  - A\n  - B\n":  stays,
		"- ? Ref\n  : a\n":                        stays,
		"- ? {Ref: a}\n  : {Ref: b}\n":            stays,
		"- {Ref: a # why\n  }\n":                  stays,
		"- {Fn::Sub: a\n  b}\n":                   stays,
		"- {Fn::Sub: <A>}\n":                      stays,
		"- {Fn::Sub: '<A>'}\n":                    "- !Sub '<A>'\n",
		"- {Fn::Not: [a,\n    b]}\n":              "- !Not [a,\n    b]\n",
		"- {A: {Ref: a}}\n":                       "- {A: !Ref a}\n",
		"- Fn::Not:\n      - a\n":                 "- !Not\n  - a\n",
		"  A:\n    Fn::Not:\n        - a\n":       "  A: !Not\n      - a\n",
		"- Fn::Sub: a\n      b\n":                 "- !Sub a\n    b\n",
		"- Fn::Sub:\n    |\n      a\n":            "- !Sub\n  |\n    a\n",
		"- Fn::Sub: a\u2028   b\n":                stays,
		"- &a !Base64 {Ref: b}\n":                 stays,
		"# next-line\n- !Base64 {Ref: b}\n- c \n": "# next-line\n- Fn::Base64: !Ref b\n- c \n",
	})
}

func TestLongFormsAtTheirEdges(t *testing.T) {
	checkEdges(t, "functions: long", "", map[string]string{
		"- !GetAtt [A, B]\n":                 "- Fn::GetAtt: [A, B]\n",
		"- !GetAtt A.B:c\n":                  "- Fn::GetAtt: [A, \"B:c\"]\n",
		"- !GetAtt |-\n  A.B\n":              stays,
		"- !Sub 'a:'\n":                      "- Fn::Sub: 'a:'\n",
		"A: !Not\n    - a\nB:\n  c: d\n":     "A:\n  Fn::Not:\n      - a\nB:\n  c: d\n",
		"A:\n  !Not\n    - a\nB:\n  - c\n":   "A:\n  Fn::Not:\n      - a\nB:\n  - c\n",
		"# next-line\nA: [!Ref a]\n":         "# next-line\nA: [{Ref: a}]\n",
		"# next-line\n- !Ref a\n":            "# next-line\n- Ref: a\n",
		"# next-line\nA: !Ref a\n":           stays,
		"- !GetAtt A.B # cfnfmt: ignore\n\n": stays,
	})
}

func TestBracketsAtTheirEdges(t *testing.T) {
	checkEdges(t, "flow: one-line", "", map[string]string{
		"A: [b: c,\n  d]\n":   "A:\n  - b: c\n  - d\n",
		"? [a,\n  b]\n: c\n":  stays,
		"? - [a,\n    b]\n":   stays,
		"A: {[b]: c,\n  d}\n": stays,
		"A: {? b : c,\n d}\n": stays,
		"A: [b:,\n  c]\n":     stays,
		"{--- a: b,\n c: d}":  stays,
		inResource + "    Type: AWS::SQS::Queue\n    Properties:\n      QueueName: [a,\n        b]\n": stays,
	})
}

func TestWidthAtItsEdges(t *testing.T) {
	long := strings.Repeat("a", 40)
	checkEdges(t, "width: 40", "", map[string]string{
		"A: [b,\n  c]\n":   "A:\n  - b\n  - c\n",
		"A:\n  - b\n":      stays,
		"-\n  b\n":         stays,
		"A:\n  b\n  c\n":   stays,
		"A:\n  !Sub\n":     stays,
		"!Not\n- a\n":      stays,
		"[" + long + "]\n": "- " + long + "\n",
		"A: [b," + strings.Repeat(" ", 40) + "c]\n":     "A:\n  - b\n  - c\n",
		"A: !Or [b," + strings.Repeat(" ", 40) + "c]\n": "A: !Or [b, c]\n",
		"A: !Not\n  - b\n  # - c\nD: d\n":               stays,
		"A: !If\n  - !Not\n    - b\n  - c # why\n":      "A: !If\n  - !Not [b]\n  - c # why\n",
		"? a\n:\n  b\n":                 stays,
		"A: &a a\nB: !Not\n  - *a\n":    stays,
		"A: !Not\n  - !a:b c\n":         stays,
		"A: !Not\n  - b\n    c\n":       stays,
		"A: !Not\n  - b: c\n":           stays,
		"A: !Not\n  - {b: c}\n":         "A: !Not [{b: c}]\n",
		"A: !Not\n  - {b: [c:d]}\n":     "A: !Not [{b: [c:d]}]\n",
		"A: !Not\n  - [c:d]\n":          stays,
		"A: !Not\n  - {? b : c}\n":      stays,
		"A:\n  &a |\n    b\n":           stays,
		long + ":\n  |\n    b\n":        stays,
		"A:\n  |\nB: b\n":               stays,
		"# next-line\nA:\n  |\n    b\n": stays,
		"A:\n  b\n" + indentingIt:       stays,
	})
}

func TestLiteralBlocksAtTheirEdges(t *testing.T) {
	const lines = `"a\nb"`
	checkEdges(t, "escapes: fewest", "", map[string]string{
		lines + "\n":                          stays,
		lines + ": c\n":                       stays,
		"? - " + lines + "\n":                 stays,
		"? a\n: " + lines + "\n":              stays,
		"[a]: " + lines + "\n":                stays,
		"A: !Embed " + lines + "\n":           stays,
		"A: \"{{ a }}\\nb\"\n":                stays,
		"A: # why\n  " + lines + "\n":         stays,
		"A: " + lines + " # why\n":            stays,
		"A: " + lines + "\n  # why\n":         stays,
		"A: " + lines + "\n# why\n":           "A: |-\n  a\n  b\n# why\n",
		"A: " + lines + "\n" + indentingIt:    stays,
		"A: " + lines + " # cfnfmt: ignore\n": stays,
	})
}

func TestJoinsAtTheirEdges(t *testing.T) {
	const block = "- !Join\n  - ''\n  - - a\n    - !Ref B"
	checkEdges(t, "joins: sub", inTemplate, map[string]string{
		block + "\n" + indentingIt:                   stays,
		block + " # why\n":                           stays,
		block + "\n    # - c\n":                      stays,
		block + "\n# why\n":                          "- !Sub \"a${B}\"\n# why\n",
		"- !Join ['', [a, !Ref B]] # why\n":          "- !Sub \"a${B}\" # why\n",
		"- !Join ['', [“a”, b]]\n":                   stays,
		"- Fn::Join: ['', [a, b]]\n":                 "- ab\n",
		"- Fn::Join: [\"\\n\", [' a', !Ref B]]\n":    "- Fn::Sub: |2-\n     a\n    ${B}\n",
		"- !Base64\n  Fn::Join: ['', [a, !Ref B]]\n": "- !Base64\n  Fn::Sub: \"a${B}\"\n",
		"- Fn::Base64: !Join [\"\\n\", [' a', b]]\n": "- Fn::Base64: |2-\n     a\n    b\n",
	})
	// No digit is written where a tag is about to be.
	checkEdges(t, "joins: sub, functions: short", inTemplate, map[string]string{
		"- Fn::Join: [\"\\n\", [' a', !Ref B]]\n":    "- !Join [\"\\n\", [' a', !Ref B]]\n",
		"- Fn::Base64: !Join [\"\\n\", [' a', b]]\n": stays,
	})
}

func TestOrderAtItsEdges(t *testing.T) {
	const first, second = "    Type: t\n", "    Properties: p\n"
	checkEdges(t, "order: conventional", inResource, map[string]string{
		"    Properties: |+\n      p\n" + first:               stays,
		"    Properties: |\n" + first:                         stays,
		second + "    Type: |\n      t":                       stays,
		second + "    Type: |-\n      t":                      "    Type: |-\n      t\n    Properties: p",
		second + "    Type: |\n      t\n":                     "    Type: |\n      t\n" + second,
		"    Properties: |-\n      p\n    Type: t":            first + "    Properties: |-\n      p\n",
		"    Properties:\n      p # cfnfmt: ignore\n" + first: first + "    Properties:\n      p # cfnfmt: ignore\n",
		second + "    # next-line\n" + first:                  stays,
		second + "    # {{ note }}\n" + first:                 stays,
		second + first + "    # cfnfmt: on\n":                 stays,
		second + first + "  # cfnfmt: on\n":                   first + second + "  # cfnfmt: on\n",
		second + "    __KEY__: k\n" + first:                   stays,
		second + "    '__KEY__': k\n" + first:                 first + second + "    '__KEY__': k\n",
		"      # deep\n" + second + first:                     stays,
		second + "  \n" + first:                               first + "  \n" + second,
		second + "         \n    Type: |\n      t\n":          "    Type: |\n      t\n\n" + second,
		second + first + "\n\n":                               first + second + "\n\n",
		"    # - item\n" + second + "    Type:\n    - t\n":    stays,
	})
}

func TestSpacedEntriesAtTheirEdges(t *testing.T) {
	checkEdges(t, "blank-lines: spaced", "", map[string]string{
		"A: |+\n  a\nB: b\n":                stays,
		"A: |+\n  a\n\n# why\nB: b\n":       stays,
		"A:\n  - +\nB: b\n":                 "A:\n  - +\n\nB: b\n",
		"A:\n  a: a\n  # next-line\nB: b\n": stays,
		"A:\n  a: a\n# next-line\nB: b\n":   "A:\n  a: a\n\n# next-line\nB: b\n",
		"A:\n  a: a\rB: b\n":                "A:\n  a: a\r\rB: b\n",
		"A: a\n\n":                          "A: a\n",
	})
}

func TestWhiteSpaceAtItsEdges(t *testing.T) {
	checkEdges(t, "indent: 2, lists: indented", "", map[string]string{
		"  --- a: b\n":                            stays,
		"A:\n-\n#why\n  |2\n  a\n":                stays, // npm's yaml would refuse it deeper
		"  a\n":                                   stays,
		"A:\n  &a !Not\n  - b\n":                  "A: &a !Not\n  - b\n",
		"A:\n  &a\n  - b\n":                       stays,
		"-\n  a # cfnfmt: ignore\n":               stays,
		"- |\n     a\n":                           "- |\n  a\n",
		"A:\n    B: b\n---\n    # why\nC: c\n":    "A:\n  B: b\n---\n    # why\nC: c\n",
		"A:\n    B:\n    - b\n     # why\nC: c\n": "A:\n  B:\n    - b\n     # why\nC: c\n",
		"A:\n    B:\n    - b\n    # why\nC: c\n":  "A:\n  B:\n    - b\n  # why\nC: c\n",
		"# cfnfmt: ignore\nA: |\n     a\n":        stays,
	})
	checkEdges(t, "spacing: tight", "", map[string]string{
		"-   a\n":              stays,
		"?   a\n":              stays,
		"---   a\n":            stays,
		"A: |\n  a\n  \n  b\n": "A: |\n  a\n\n  b\n",
		"A: |\n  a\n":          stays,
		"A: {'b':c}\n":         "A: {'b': c}\n",
		"A: {{ b }: [ c ]}\n":  stays,
		"[ a ]: [ b ]\n":       "[ a ]: [b]\n",
	})
	checkEdges(t, "comments: aligned", "", map[string]string{
		"A: 'a'\t# why\n":                          "A: a  # why\n",
		"A: a\t# cfnfmt: ignore\n":                 stays,
		"-     # why\n  a\n":                       "-  # why\n  a\n",
		"A: a # b\n     # c\nD: d # b\n     # c\n": "A: a  # b\n      # c\nD: d  # b\n      # c\n",
	})
}
