package format_test

import (
	"bytes"
	"flag"
	"fmt"
	"iter"
	"slices"
	"testing"

	"gopkg.in/yaml.v3"

	"github.com/cfnfmt/cfnfmt/format"
	"github.com/cfnfmt/cfnfmt/style"
)

var generated = flag.Int("generated", 3000, "how many generated templates each property is tried on")

// generatedTemplates yields templates that parse, the same ones on every run.
func generatedTemplates() iter.Seq2[*generator, []byte] {
	return func(yield func(*generator, []byte) bool) {
		for seed, count := 0, 0; count < *generated; seed++ {
			g := newGenerator(seed)
			src := g.template()
			if _, err := format.Parse(src); err != nil {
				continue
			}
			if count++; !yield(g, src) {
				return
			}
		}
	}
}

func TestPromisesHoldForGeneratedTemplates(t *testing.T) {
	t.Parallel()
	seen := map[style.RuleID]bool{style.SizeLimit: true}
	for g, src := range generatedTemplates() {
		s := g.style()
		checkPromises(t, src, s)
		_, findings := mustCheck(t, src, s)
		for _, f := range findings {
			seen[f.Rule] = true
		}
	}
	for _, rule := range style.Rules() {
		if !seen[rule.ID] {
			t.Errorf("no generated template breaks %s", rule.ID)
		}
	}
}

func TestAnySubsetOfEditsIsSafe(t *testing.T) {
	t.Parallel()
	for g, src := range generatedTemplates() {
		checkSubset(t, src, g.style(), func() bool { return g.oneIn(2) })
	}
}

// checkSubset applies some edits, and expects formatting the result to finish the job.
func checkSubset(t *testing.T, src []byte, s style.Style, drop func() bool) {
	t.Helper()
	template, findings := mustCheck(t, src, s)
	subset := slices.DeleteFunc(slices.Clone(findings), func(format.Finding) bool { return drop() })
	partial := mustApply(t, template, subset)
	if !slices.ContainsFunc(findings, isRepair) {
		checkSameValues(t, src, partial, subset)
	}
	// Some edits can turn a flow document into JSON, which then stays as it is.
	got, want := checkPromises(t, partial, s), mustApply(t, template, findings)
	if !bytes.Equal(got, want) && !isFlowDocument(partial) {
		t.Fatalf("%q gives %q in two steps, but %q in one", src, got, want)
	}
}

func TestSpellingsOfASimpleStringGiveOneOutput(t *testing.T) {
	t.Parallel()
	positions := []string{"A: %s\n", "- %s # note\n", "A: [x, %s]\n", "%s: v\n", "A: {%s: v}\n", "A: &a %s\n", "A: !Ref %s\n", "Fn::Join:\n- %s\n"}
	g := newGenerator(0)
	for range *generated {
		value := g.pick("a", "Z", "é", "/", "$", "注") + g.pick("", "-", " ", "#", "*", ".", "\u3000", "1", "&", "=") + g.pick("b", "🚚", "7")
		position := g.pick(positions...)
		s := g.style()
		if s.Strings == style.StringsKeep || s.Keys == style.KeysKeep || s.Intrinsics == style.IntrinsicsKeep || s.Names == style.NamesKeep {
			continue
		}
		var outputs []string
		for _, spelling := range spellings(value) {
			outputs = append(outputs, string(checkPromises(t, fmt.Appendf(nil, position, spelling), s)))
		}
		if len(slices.Compact(slices.Clone(outputs))) != 1 {
			t.Fatalf("%+v: %q", s, outputs)
		}
	}
}

func isFlowDocument(src []byte) bool {
	nodes, err := flatten(src)
	return err == nil && len(nodes) > 1 && nodes[1].Style&yaml.FlowStyle != 0
}
