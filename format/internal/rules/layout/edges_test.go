package layout_test

import (
	"testing"

	"github.com/cfnfmt/cfnfmt/format/internal/formattest"
)

func TestOrderAtItsEdges(t *testing.T) {
	const first, second = "    Type: t\n", "    Properties: p\n"
	formattest.CheckExamples(t, "order: conventional", formattest.InResource, formattest.Examples{
		"block scalar with keep": {
			Src: "    Properties: |+\n      p\n" + first, Want: formattest.Stays,
		},
		"empty block scalar": {
			Src: "    Properties: |\n" + first, Want: formattest.Stays,
		},
		"block scalar without a final line break": {
			Src: second + "    Type: |\n      t", Want: formattest.Stays,
		},
		"stripped block scalar ends the file": {
			Src: second + "    Type: |-\n      t", Want: "    Type: |-\n      t\n    Properties: p",
		},
		"block scalar moves up": {
			Src: second + "    Type: |\n      t\n", Want: "    Type: |\n      t\n" + second,
		},
		"stripped block scalar moves to the end": {
			Src: "    Properties: |-\n      p\n    Type: t", Want: first + "    Properties: |-\n      p\n",
		},
		"directive inside a value": {
			Src:  "    Properties:\n      p # cfnfmt: ignore\n" + first,
			Want: first + "    Properties:\n      p # cfnfmt: ignore\n",
		},
		"directive beside a key": {
			Src: "    Properties: p # cfnfmt: ignore\n" + first, Want: formattest.Stays,
		},
		"next-line comment": {
			Src: second + "    # next-line\n" + first, Want: formattest.Stays,
		},
		"placeholder in a comment": {
			Src: second + "    # {{ note }}\n" + first, Want: formattest.Stays,
		},
		"directive below the last key": {
			Src: second + first + "    # cfnfmt: on\n", Want: formattest.Stays,
		},
		"directive outside the mapping": {
			Src: second + first + "  # cfnfmt: on\n", Want: first + second + "  # cfnfmt: on\n",
		},
		"placeholder as a key": {
			Src: second + "    __KEY__: k\n" + first, Want: formattest.Stays,
		},
		"quoted placeholder as a key": {
			Src: second + "    '__KEY__': k\n" + first, Want: first + second + "    '__KEY__': k\n",
		},
		"indented comment above the first key": {
			Src: "      # deep\n" + second + first, Want: formattest.Stays,
		},
		"line of spaces between entries": {
			Src: second + "  \n" + first, Want: first + "  \n" + second,
		},
		"spaces that would join a block scalar": {
			Src: second + "         \n    Type: |\n      t\n", Want: "    Type: |\n      t\n\n" + second,
		},
		"blank lines at the end": {
			Src: second + first + "\n\n", Want: first + second + "\n\n",
		},
		"comment that would join a list": {
			Src: "    # - item\n" + second + "    Type:\n    - t\n", Want: formattest.Stays,
		},
	})
}

func TestSpacedEntriesAtTheirEdges(t *testing.T) {
	formattest.CheckExamples(t, "blank-lines: spaced", "", formattest.Examples{
		"block scalar with keep": {
			Src: "A: |+\n  a\nB: b\n", Want: formattest.Stays,
		},
		"kept blank line and a comment": {
			Src: "A: |+\n  a\n\n# why\nB: b\n", Want: formattest.Stays,
		},
		"plus sign as an item": {
			Src: "A:\n  - +\nB: b\n", Want: "A:\n  - +\n\nB: b\n",
		},
		"indented tool comment": {
			Src: "A:\n  a: a\n  # next-line\nB: b\n", Want: formattest.Stays,
		},
		"tool comment above the key": {
			Src: "A:\n  a: a\n# next-line\nB: b\n", Want: "A:\n  a: a\n\n# next-line\nB: b\n",
		},
		"CR as a line break": {
			Src: "A:\n  a: a\rB: b\n", Want: "A:\n  a: a\r\rB: b\n",
		},
		"blank line at the end": {
			Src: "A: a\n\n", Want: "A: a\n",
		},
	})
}

func TestWhiteSpaceAtItsEdges(t *testing.T) {
	formattest.CheckExamples(t, "indent: 2, lists: indented", "", formattest.Examples{
		"key like a document marker": {
			Src: "  --- a: b\n", Want: formattest.Stays,
		},
		// The npm package yaml would reject this block scalar if it were indented further.
		"indentation indicator below a comment": {
			Src: "A:\n-\n#why\n  |2\n  a\n", Want: formattest.Stays,
		},
		"scalar at the root": {
			Src: "  a\n", Want: formattest.Stays,
		},
		"anchor and tag on their own line": {
			Src: "A:\n  &a !Not\n  - b\n", Want: "A: &a !Not\n  - b\n",
		},
		"anchor on its own line": {
			Src: "A:\n  &a\n  - b\n", Want: formattest.Stays,
		},
		"item with a directive": {
			Src: "-\n  a # cfnfmt: ignore\n", Want: formattest.Stays,
		},
		"block scalar as an item": {
			Src: "- |\n     a\n", Want: "- |\n  a\n",
		},
		"comment after a document marker": {
			Src: "A:\n    B: b\n---\n    # why\nC: c\n", Want: "A:\n  B: b\n---\n    # why\nC: c\n",
		},
		"comment deeper than a flush list": {
			Src: "A:\n    B:\n    - b\n     # why\nC: c\n", Want: "A:\n  B:\n    - b\n     # why\nC: c\n",
		},
		"comment beside a flush list": {
			Src: "A:\n    B:\n    - b\n    # why\nC: c\n", Want: "A:\n  B:\n    - b\n  # why\nC: c\n",
		},
		"block scalar with a directive": {
			Src: "# cfnfmt: ignore\nA: |\n     a\n", Want: formattest.Stays,
		},
	})
	formattest.CheckExamples(t, "spacing: tight", "", formattest.Examples{
		"after a dash":                 {Src: "-   a\n", Want: formattest.Stays},
		"after a question mark":        {Src: "?   a\n", Want: formattest.Stays},
		"after a document marker":      {Src: "---   a\n", Want: formattest.Stays},
		"empty line in a block scalar": {Src: "A: |\n  a\n  \n  b\n", Want: "A: |\n  a\n\n  b\n"},
		"clean block scalar":           {Src: "A: |\n  a\n", Want: formattest.Stays},
		"after a quoted key":           {Src: "A: {'b':c}\n", Want: "A: {'b': c}\n"},
		"placeholder in a key":         {Src: "A: {{ b }: [ c ]}\n", Want: formattest.Stays},
		"list as a key":                {Src: "[ a ]: [ b ]\n", Want: "[ a ]: [b]\n"},
	})
	formattest.CheckExamples(t, "comments: aligned", "", formattest.Examples{
		"tab before a comment": {
			Src: "A: 'a'\t# why\n", Want: "A: a  # why\n",
		},
		"tab before a directive": {
			Src: "A: a\t# cfnfmt: ignore\n", Want: formattest.Stays,
		},
		"comment after a dash": {
			Src: "-     # why\n  a\n", Want: "-  # why\n  a\n",
		},
		"repeated continuation": {
			Src: "A: a # b\n     # c\nD: d # b\n     # c\n", Want: "A: a  # b\n      # c\nD: d  # b\n      # c\n",
		},
	})
}
