package verify_test

import (
	"strings"
	"testing"

	"github.com/cfnfmt/cfnfmt/style"
)

func TestKeyOrderEdits(t *testing.T) {
	const src = "Resources:\n  A:\n    # why\n    Properties: {b: 1, c: 2}\n    Type: T\n      # how\n" +
		"  D:\n    Metadata: &m m\n    Type: T\n" +
		"  E:\n    Condition: C\n    Type: T\n    Other: o\n"
	const entries = "    # why\n    Properties: {b: 1, c: 2}\n    Type: T\n      # how\n"
	checkEdits(t, src, []editCase{
		{
			"entries moved with their comments",
			entries, "    Type: T\n      # how\n    # why\n    Properties: {b: 1, c: 2}\n", style.KeyOrder, accepted,
		},
		{
			"a comment left above",
			entries, "    # why\n    Type: T\n      # how\n    Properties: {b: 1, c: 2}\n", style.KeyOrder, leftEntry,
		},
		{
			"a comment left below",
			entries, "    Type: T\n    # why\n    Properties: {b: 1, c: 2}\n      # how\n", style.KeyOrder, leftEntry,
		},
		{
			"a new comment",
			entries, "    Type: T\n      # how\n    # why\n    # why\n    Properties: {b: 1, c: 2}\n",
			style.KeyOrder, changedToken,
		},
		{
			"another value",
			entries, "    Type: U\n      # how\n    # why\n    Properties: {b: 1, c: 2}\n",
			style.KeyOrder, changedValue,
		},
		{"another key", "Condition: C\n    Type: T", "Type: T\n    DependsOn: C", style.KeyOrder, "a key changed"},
		{"a key twice", "Condition: C\n    Type: T", "Type: T\n    Type: T", style.KeyOrder, "a key changed"},
		{
			"keys moved by the wrong rule",
			"Condition: C\n    Type: T", "Type: T\n    Condition: C", style.Indentation, changedValue,
		},
		{"properties", "b: 1, c: 2", "c: 2, b: 1", style.KeyOrder, orderMatters},
		{
			"beside an anchor",
			"Metadata: &m m\n    Type: T", "Type: T\n    Metadata: &m m", style.KeyOrder, orderMatters,
		},
	})
}

func TestOnlyKeysInsideAnOrderEditMayMove(t *testing.T) {
	const src = "Resources:\n  A:\n    Condition: C\n    Type: T\n    Properties: P\n    Metadata: M\n"
	first := change{"Condition: C\n    Type: T", "Type: T\n    Condition: C", style.KeyOrder}
	const last, swapped = "Properties: P\n    Metadata: M", "Metadata: M\n    Properties: P"
	checkFiles(t, []fileCase{
		{"the other keys stay", src, []change{first}, accepted},
		{"a second order edit moves them", src, []change{first, {last, swapped, style.KeyOrder}}, accepted},
		{"another rule moves them", src, []change{first, {last, swapped, style.FlowLines}}, "a key changed"},
		{
			"under an anchor, which ToJsonString might print", strings.Replace(src, "Resources:", "Resources: &all", 1),
			[]change{first}, orderMatters,
		},
		{"the items of a list", "Resources: [a, b]", []change{{"a, b", "b, a", style.KeyOrder}}, changedValue},
		{
			"a resource in braces", "Resources: {A: {Condition: C, Type: T}}",
			[]change{{"Condition: C, Type: T", "Type: T, Condition: C", style.KeyOrder}},
			accepted,
		},
	})
}

func TestCommentsMoveWithTheirSections(t *testing.T) {
	const (
		outputs     = "Outputs: {}\n"
		resources   = "# resources\nResources:\n  A:\n    Condition: C # z\n    Type: T # a\n"
		reordered   = "# resources\nResources:\n  A:\n    Type: T # a\n    Condition: C # z\n"
		description = "# text\nDescription: 'd' # last\n"
		src         = outputs + resources + description
	)
	checkEdits(t, src, []editCase{
		{"a section moved to the top", src, description + outputs + resources, style.KeyOrder, accepted},
		{"the first section stays on top", src, outputs + description + resources, style.KeyOrder, accepted},
		{"keys moved at two levels", src, description + reordered + outputs, style.KeyOrder, accepted},
		{
			"a moved value that loses its quotes",
			src, "# text\nDescription: d # last\n" + resources + outputs, style.KeyOrder, accepted,
		},
		{
			"a comment left above another section",
			src, "Description: 'd' # last\n" + resources + "# text\n" + outputs, style.KeyOrder, leftEntry,
		},
	})
}
