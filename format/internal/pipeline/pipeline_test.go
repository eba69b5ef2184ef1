package pipeline

import (
	"errors"
	"testing"

	"github.com/cfnfmt/cfnfmt/format/internal/edit"
	"github.com/cfnfmt/cfnfmt/format/internal/scope"
	"github.com/cfnfmt/cfnfmt/format/internal/syntax"
	"github.com/cfnfmt/cfnfmt/format/internal/text"
	"github.com/cfnfmt/cfnfmt/style"
)

// prepending returns a pass that puts a prefix before the file, and records the file that it saw.
func prepending(prefix string, seen *[]*syntax.File) pass {
	return pass{wanted: func(*stage) bool { return true }, run: func(s *stage) ([]edit.Edit, error) {
		*seen = append(*seen, s.file)
		if prefix == "" {
			return nil, nil
		}
		return []edit.Edit{{Replacement: prefix, Rule: style.PlainString}}, nil
	}}
}

func stageOf(t *testing.T, src string) *stage {
	t.Helper()
	f, err := syntax.Parse(src)
	if err != nil {
		t.Fatal(err)
	}
	return newStage(f, style.Style{}, scope.Limit{})
}

func TestOnlyAnEditCostsAParse(t *testing.T) {
	var seen []*syntax.File
	input := stageOf(t, "C: c\n")
	edits, err := compose(input, []pass{
		prepending("", &seen), prepending("B: b\n", &seen), prepending("", &seen), prepending("A: a\n", &seen),
	})
	if err != nil || edit.Splice(input.file.Body, edits) != "A: a\nB: b\nC: c\n" {
		t.Fatalf("got %+v, %v", edits, err)
	}
	if seen[0] != input.file || seen[1] != input.file || seen[2].Body != "B: b\nC: c\n" || seen[3] != seen[2] {
		t.Errorf("the passes saw %v", seen)
	}
}

func TestAPassThatBreaksTheFileIsAnError(t *testing.T) {
	var seen []*syntax.File
	_, err := compose(stageOf(t, "A: a\n"), []pass{prepending("[", &seen), prepending("", &seen)})
	if refused, ok := errors.AsType[*text.Error](err); !ok || refused.Kind != text.Unsafe {
		t.Errorf("got %v", err)
	}
}
