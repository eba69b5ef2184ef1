package pipeline

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"github.com/cfnfmt/cfnfmt/format/internal/cfn"
	"github.com/cfnfmt/cfnfmt/format/internal/edit"
	"github.com/cfnfmt/cfnfmt/format/internal/rules/pass"
	"github.com/cfnfmt/cfnfmt/format/internal/rules/scope"
	"github.com/cfnfmt/cfnfmt/format/internal/text"
	"github.com/cfnfmt/cfnfmt/format/internal/yaml/syntax"
	"github.com/cfnfmt/cfnfmt/style"
)

// prepending returns a pass that inserts prefix at the start of the file, and appends each file it runs on to seen.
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
	if failure, ok := errors.AsType[*text.Error](err); !ok || failure.Kind != text.Unsafe {
		t.Errorf("got %v", err)
	}
}

func TestAnUnwantedPassIsSkipped(t *testing.T) {
	var seen []*syntax.File
	unwanted := prepending("B: b\n", &seen)
	unwanted.IsWanted = func(*pass.File) bool { return false }
	if edits, err := runPasses(fileOf(t, "A: a\n"), []pass.Pass{unwanted}); err != nil || len(edits)+len(seen) > 0 {
		t.Errorf("got %+v, %v after %d runs", edits, err, len(seen))
	}
}

func TestAPassThatRestartsRunsTheEarlierPassesAgain(t *testing.T) {
	var seen []*syntax.File
	restarting := prepending("", &seen)
	restarting.Restarts = true
	restarting.Run = func(f *pass.File) ([]edit.Edit, error) {
		if strings.HasPrefix(f.Body, "B") {
			return nil, nil
		}
		return []edit.Edit{{Replacement: "B: b\n", Rule: style.PlainString}}, nil
	}
	_, err := runPasses(fileOf(t, "A: a\n"), []pass.Pass{prepending("", &seen), restarting})
	if err != nil || len(seen) != 2 || seen[1].Body != "B: b\nA: a\n" {
		t.Errorf("got %v, and the first pass saw %v", err, seen)
	}
}

func TestWhichWarningsAreReported(t *testing.T) {
	const src = "A: 01\nB: 3.10\nC: 02 # cfnfmt: ignore\n"
	for _, c := range []struct {
		name    string
		disable []style.RuleID
		limit   scope.Limit
		want    []string
	}{
		{"all but the warning under a directive", nil, scope.Limit{}, []string{"01", "3.10"}},
		{"not a disabled warning", []style.RuleID{style.LeadingZero}, scope.Limit{}, []string{"3.10"}},
		{"not a warning outside the limit", nil, scope.LimitTo([]text.Span{{End: len("A: 0")}}), []string{"01"}},
	} {
		t.Run(c.name, func(t *testing.T) {
			result, err := Run(fileOf(t, src).Template(), style.Style{Disable: c.disable}, c.limit)
			var got []string
			for _, warning := range result.Warnings {
				got = append(got, src[warning.Start:warning.End])
			}
			if err != nil || !slices.Equal(got, c.want) {
				t.Errorf("got %q, %v; want %q", got, err, c.want)
			}
		})
	}
}

func TestOnlyAMergedRepairIsHeld(t *testing.T) {
	const src = "A:  *\nB: *\n" // The first repair touches the edit that removes a space, and is merged into it.
	result, err := Run(fileOf(t, src).Template(), style.Style{Spacing: style.SpacingTight}, scope.Limit{})
	if err != nil || len(result.Edits) != 2 || len(result.Held) != 1 || result.Held[0].Start != len("A:  ") {
		t.Errorf("got %+v, %v", result, err)
	}
}
