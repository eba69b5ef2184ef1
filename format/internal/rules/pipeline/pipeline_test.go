package pipeline

import (
	"errors"
	"testing"

	"github.com/cfnfmt/cfnfmt/format/internal/cfn"
	"github.com/cfnfmt/cfnfmt/format/internal/edit"
	"github.com/cfnfmt/cfnfmt/format/internal/rules/pass"
	"github.com/cfnfmt/cfnfmt/format/internal/rules/scope"
	"github.com/cfnfmt/cfnfmt/format/internal/text"
	"github.com/cfnfmt/cfnfmt/format/internal/yaml/syntax"
	"github.com/cfnfmt/cfnfmt/style"
)

// prepending returns a pass that puts a prefix before the file, and records the file that it saw.
func prepending(prefix string, seen *[]*syntax.File) pass.Pass {
	return pass.Pass{IsWanted: func(*pass.File) bool { return true }, Run: func(s *pass.File) ([]edit.Edit, error) {
		*seen = append(*seen, s.File)
		if prefix == "" {
			return nil, nil
		}
		return []edit.Edit{{Replacement: prefix, Rule: style.PlainString}}, nil
	}}
}

func fileOf(t *testing.T, src string) *pass.File {
	t.Helper()
	f, err := syntax.Parse(src)
	if err != nil {
		t.Fatal(err)
	}
	return pass.Start(cfn.Read(f), style.Style{}, scope.Limit{})
}

func TestOnlyAnEditCostsAParse(t *testing.T) {
	var seen []*syntax.File
	input := fileOf(t, "C: c\n")
	edits, err := runPasses(input, []pass.Pass{
		prepending("", &seen), prepending("B: b\n", &seen), prepending("", &seen), prepending("A: a\n", &seen),
	})
	if err != nil || edit.Splice(input.Body, edits) != "A: a\nB: b\nC: c\n" {
		t.Fatalf("got %+v, %v", edits, err)
	}
	if seen[0] != input.File || seen[1] != input.File || seen[2].Body != "B: b\nC: c\n" || seen[3] != seen[2] {
		t.Errorf("the passes saw %v", seen)
	}
}

func TestAPassThatBreaksTheFileIsAnError(t *testing.T) {
	var seen []*syntax.File
	_, err := runPasses(fileOf(t, "A: a\n"), []pass.Pass{prepending("[", &seen), prepending("", &seen)})
	if refused, ok := errors.AsType[*text.Error](err); !ok || refused.Kind != text.Unsafe {
		t.Errorf("got %v", err)
	}
}
