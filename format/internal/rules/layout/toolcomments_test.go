package layout_test

import (
	"testing"

	"github.com/cfnfmt/cfnfmt/format/internal/formattest"
)

func TestToolCommentsKeepTheirLines(t *testing.T) {
	formattest.CheckExamplesWithLFAndCRLF(t, "indent: 2", "", formattest.Examples{
		"item below its dash": {
			Src: "-\n  a # kics-scan ignore-line\n", Want: formattest.Stays,
		},
		"quotes and indentation change": {
			Src: "A:\n    # nosemgrep\n    B: 'c'\n", Want: "A:\n  # nosemgrep\n  B: c\n",
		},
	})
	formattest.CheckExamplesWithLFAndCRLF(t, "blank-lines: spaced", "", formattest.Examples{
		"no blank line above a note": {
			Src: "A:\n  a: a\n  # nosemgrep\n# note\nB: b\n", Want: formattest.Stays,
		},
		"blank line below a key stays": {
			Src: "Resources: # nosemgrep\n\n  A: a\n", Want: formattest.Stays,
		},
		"blank line above the own line": {
			Src: "A:\n  a: a\nB: b # nosemgrep\n", Want: "A:\n  a: a\n\nB: b # nosemgrep\n",
		},
	})
}

func TestToolCommentsLimitKeyOrder(t *testing.T) {
	const (
		order      = "order: conventional"
		skip       = "    # checkov:skip=CKV_AWS_18\n"
		kind       = "    Type: t\n"
		condition  = "    Condition: c\n"
		dependsOn  = "    DependsOn: d\n"
		policy     = "    UpdatePolicy: u\n"
		metadata   = "    Metadata: m\n"
		properties = "    Properties:\n  " + skip + "      A: a\n"
		nested     = "    Metadata:\n  " + skip + "      B: b\n"
		start, end = "    # yamllint disable\n", "    # yamllint enable\n"
	)
	formattest.CheckExamplesWithLFAndCRLF(t, order, formattest.InResource, formattest.Examples{
		"from the first line": {
			Src: skip + condition + kind, Want: formattest.Stays,
		},
		"to the first line": {
			Src: condition + skip + kind, Want: formattest.Stays,
		},
		"beside a key that leaves the first line": {
			Src: "    Metadata: # nosemgrep\n      B: b\n" + kind + policy, Want: formattest.Stays,
		},
		"to the last line": {
			Src: kind + "    Metadata: m # nosemgrep\n" + condition, Want: formattest.Stays,
		},
		"from the last line": {
			Src: kind + metadata + condition + "  " + skip, Want: formattest.Stays,
		},
		"past another": {
			Src: kind + properties + nested, Want: formattest.Stays,
		},
		"from the line below": {
			Src: kind + condition + "  " + skip + metadata + dependsOn, Want: formattest.Stays,
		},
		"across a region's end": {
			Src: start + kind + metadata + dependsOn + end + policy + condition, Want: formattest.Stays,
		},
		"out of a region": {
			Src: kind + "    Metadata:\n  " + start + "      B: b\n" + condition, Want: formattest.Stays,
		},
		"beside a next-line": {
			Src: "    Type: t # next-line\n" + condition + metadata + dependsOn, Want: formattest.Stays,
		},
		"below the first line": {
			Src: skip + kind + metadata + condition, Want: skip + kind + condition + metadata,
		},
		"inside a moving entry": {
			Src: properties + kind, Want: kind + properties,
		},
		"between two entries": {
			Src: kind + metadata + skip + condition, Want: formattest.Stays,
		},
		"above the next resource": {
			Src: condition + kind + "  # nosemgrep\n  B: b\n", Want: kind + condition + "  # nosemgrep\n  B: b\n",
		},
		"within a region": {
			Src:  start + kind + dependsOn + condition + metadata + end,
			Want: start + kind + condition + dependsOn + metadata + end,
		},
	})
	formattest.CheckExamplesWithLFAndCRLF(t, order, formattest.InTemplate, formattest.Examples{
		"on the mapping's key": {Src: "  A: # nosemgrep\n" + condition + kind, Want: formattest.Stays},
	})
	formattest.CheckExamplesWithLFAndCRLF(t, order, "", formattest.Examples{
		"in the file's header": {Src: "# nosemgrep\nResources: {}\nDescription: d\n", Want: formattest.Stays},
	})
	formattest.CheckExamplesWithLFAndCRLF(t, order+", lists: flush", formattest.InResource, formattest.Examples{
		"handed to the next entry by indentation": {
			Src:  kind + "    Metadata:\n      - m\n  " + skip + condition,
			Want: kind + "    Metadata:\n    - m\n" + skip + condition,
		},
	})
}
