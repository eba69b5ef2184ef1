package layout_test

import (
	"testing"

	"github.com/cfnfmt/cfnfmt/format/internal/formattest"
)

func TestOrderAtItsEdges(t *testing.T) {
	const first, second = "    Type: t\n", "    Properties: p\n"
	formattest.CheckEdges(t, "order: conventional", formattest.InResource, map[string]string{
		"    Properties: |+\n      p\n" + first:               formattest.Stays,
		"    Properties: |\n" + first:                         formattest.Stays,
		second + "    Type: |\n      t":                       formattest.Stays,
		second + "    Type: |-\n      t":                      "    Type: |-\n      t\n    Properties: p",
		second + "    Type: |\n      t\n":                     "    Type: |\n      t\n" + second,
		"    Properties: |-\n      p\n    Type: t":            first + "    Properties: |-\n      p\n",
		"    Properties:\n      p # cfnfmt: ignore\n" + first: first + "    Properties:\n      p # cfnfmt: ignore\n",
		second + "    # next-line\n" + first:                  formattest.Stays,
		second + "    # {{ note }}\n" + first:                 formattest.Stays,
		second + first + "    # cfnfmt: on\n":                 formattest.Stays,
		second + first + "  # cfnfmt: on\n":                   first + second + "  # cfnfmt: on\n",
		second + "    __KEY__: k\n" + first:                   formattest.Stays,
		second + "    '__KEY__': k\n" + first:                 first + second + "    '__KEY__': k\n",
		"      # deep\n" + second + first:                     formattest.Stays,
		second + "  \n" + first:                               first + "  \n" + second,
		second + "         \n    Type: |\n      t\n":          "    Type: |\n      t\n\n" + second,
		second + first + "\n\n":                               first + second + "\n\n",
		"    # - item\n" + second + "    Type:\n    - t\n":    formattest.Stays,
	})
}

func TestSpacedEntriesAtTheirEdges(t *testing.T) {
	formattest.CheckEdges(t, "blank-lines: spaced", "", map[string]string{
		"A: |+\n  a\nB: b\n":                formattest.Stays,
		"A: |+\n  a\n\n# why\nB: b\n":       formattest.Stays,
		"A:\n  - +\nB: b\n":                 "A:\n  - +\n\nB: b\n",
		"A:\n  a: a\n  # next-line\nB: b\n": formattest.Stays,
		"A:\n  a: a\n# next-line\nB: b\n":   "A:\n  a: a\n\n# next-line\nB: b\n",
		"A:\n  a: a\rB: b\n":                "A:\n  a: a\r\rB: b\n",
		"A: a\n\n":                          "A: a\n",
	})
}

func TestWhiteSpaceAtItsEdges(t *testing.T) {
	formattest.CheckEdges(t, "indent: 2, lists: indented", "", map[string]string{
		"  --- a: b\n":                            formattest.Stays,
		"A:\n-\n#why\n  |2\n  a\n":                formattest.Stays, // npm's yaml would refuse it deeper
		"  a\n":                                   formattest.Stays,
		"A:\n  &a !Not\n  - b\n":                  "A: &a !Not\n  - b\n",
		"A:\n  &a\n  - b\n":                       formattest.Stays,
		"-\n  a # cfnfmt: ignore\n":               formattest.Stays,
		"- |\n     a\n":                           "- |\n  a\n",
		"A:\n    B: b\n---\n    # why\nC: c\n":    "A:\n  B: b\n---\n    # why\nC: c\n",
		"A:\n    B:\n    - b\n     # why\nC: c\n": "A:\n  B:\n    - b\n     # why\nC: c\n",
		"A:\n    B:\n    - b\n    # why\nC: c\n":  "A:\n  B:\n    - b\n  # why\nC: c\n",
		"# cfnfmt: ignore\nA: |\n     a\n":        formattest.Stays,
	})
	formattest.CheckEdges(t, "spacing: tight", "", map[string]string{
		"-   a\n":              formattest.Stays,
		"?   a\n":              formattest.Stays,
		"---   a\n":            formattest.Stays,
		"A: |\n  a\n  \n  b\n": "A: |\n  a\n\n  b\n",
		"A: |\n  a\n":          formattest.Stays,
		"A: {'b':c}\n":         "A: {'b': c}\n",
		"A: {{ b }: [ c ]}\n":  formattest.Stays,
		"[ a ]: [ b ]\n":       "[ a ]: [b]\n",
	})
	formattest.CheckEdges(t, "comments: aligned", "", map[string]string{
		"A: 'a'\t# why\n":                          "A: a  # why\n",
		"A: a\t# cfnfmt: ignore\n":                 formattest.Stays,
		"-     # why\n  a\n":                       "-  # why\n  a\n",
		"A: a # b\n     # c\nD: d # b\n     # c\n": "A: a  # b\n      # c\nD: d  # b\n      # c\n",
	})
}
