package format_test

import (
	"bytes"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"

	"gopkg.in/yaml.v3"

	"github.com/cfnfmt/cfnfmt/format"
	"github.com/cfnfmt/cfnfmt/format/internal/formattest"
	"github.com/cfnfmt/cfnfmt/style"
)

func TestPromisesHoldForGeneratedTemplates(t *testing.T) {
	t.Parallel()
	seen := map[style.RuleID]bool{style.SizeLimit: true}
	for g, src := range formattest.GeneratedTemplates() {
		s := g.Style()
		formattest.CheckPromises(t, src, s)
		_, findings := formattest.MustCheck(t, src, s)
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
	for g, src := range formattest.GeneratedTemplates() {
		checkSubset(t, src, g.Style(), func() bool { return g.OneIn(2) })
	}
}

var ownLineComment = regexp.MustCompile(`(^|[\r\n])[ \t]+#`)

// checkSubset applies some edits, and expects formatting the result to finish the job.
func checkSubset(t testing.TB, src []byte, s style.Style, drop func() bool) {
	t.Helper()
	template, findings := formattest.MustCheck(t, src, s)
	subset := slices.DeleteFunc(slices.Clone(findings), func(format.Finding) bool { return drop() })
	partial, err := template.Apply(subset)
	if err != nil {
		t.Fatalf("%v in %q, applying %+v", err, src, subset)
	}
	// Apply also makes the edits that the subset needs, so find out which findings it has fixed.
	edits := formattest.MustEdits(t, template, subset)
	fixed := slices.DeleteFunc(slices.Clone(findings), func(f format.Finding) bool { return !slices.Contains(edits, f.Edit) })
	formattest.CheckSameValues(t, src, partial, fixed, s)
	// Some edits can turn a flow document into JSON, which then stays as it is.
	got, want := formattest.CheckPromises(t, partial, s), formattest.MustApply(t, template, findings)
	if !formattest.OnlyQuotes(s) {
		// A comment's level may be ambiguous between two steps.
		got, want = ownLineComment.ReplaceAll(got, []byte("$1#")), ownLineComment.ReplaceAll(want, []byte("$1#"))
	}
	if !bytes.Equal(got, want) && !isFlowDocument(partial) && !followsDetectedIndents(s) {
		t.Fatalf("%+v: in two steps and in one:\n%q\n%q\n%q\n%q", s, src, partial, got, want)
	}
}

// followsDetectedIndents reports whether s may indent new lines as most of the file is indented. Applying only some
// edits can change what most of the file does.
func followsDetectedIndents(s style.Style) bool {
	return formattest.AddsLines(s) && (s.Indent == style.IndentKeep || s.Lists == style.ListsKeep)
}

func TestSpellingsOfASimpleStringGiveOneOutput(t *testing.T) {
	t.Parallel()
	positions := []string{"A: %s\n", "- %s # note\n", "A: [x, %s]\n", "%s: v\n", "A: {%s: v}\n", "A: &a %s\n", "A: !Ref %s\n", "Fn::Join:\n- %s\n"}
	g := formattest.NewGenerator(0)
	for range formattest.GeneratedCount() {
		value := g.Pick("a", "Z", "é", "/", "$", "注") + g.Pick("", "-", " ", "#", "*", ".", "\u3000", "1", "&", "=") + g.Pick("b", "🚚", "7")
		position := g.Pick(positions...)
		s := formattest.QuotingOf(g.Style())
		if value[0] == '$' && strings.Trim(value, "$17") == "" {
			continue // a placeholder
		}
		if s.Strings == style.StringsKeep || s.Keys == style.KeysKeep || s.Intrinsics == style.IntrinsicsKeep || s.Names == style.NamesKeep {
			continue
		}
		checkOneOutput(t, position, value, s)
	}
}

// Under "plain", an argument that is not simple in its place gets quotes, so that its first spelling does not matter.
func TestSpellingsOfAnArgumentGiveOneOutput(t *testing.T) {
	t.Parallel()
	names := []string{"A: !Ref %s\n", "A: [!Ref %s]\n", "A: {Ref: %s}\n", "A: !GetAtt [B, %s]\n", "A: !If [%s, b, c]\n"}
	arguments := append([]string{
		"A: !Sub %s\n", "A: [!Sub %s, b]\n", "A: !Sub\n- %s\n- B: c\n", "A: !Join [a, [%s, b]]\n", "A:\n  Fn::Base64: %s\n",
		"A: !If [B, %s, c]\n",
	}, names...)
	values := []string{"AWS::Region", "Bucket", "a b", "a-${B}", "a:${AWS::Region}:*", "a/*", "a?b", "http://a/b", "a(b)", "a'b", "a%b"}
	for seed := range formattest.GeneratedCount() {
		g := formattest.NewGenerator(seed)
		s, positions := formattest.QuotingOf(g.Style()), names
		s.Names = style.NamesPlain
		if g.OneIn(2) {
			s.Intrinsics, s.Names, positions = style.IntrinsicsPlain, style.NamesAsIntrinsics, arguments
		}
		s.Escapes = style.EscapesAvoid
		position, value := g.Pick(positions...), g.Pick(values...)
		if !strings.ContainsAny(position, "[{") || !strings.ContainsAny(value, "{?") { // otherwise it must have quotes anyway
			checkOneOutput(t, position, value, s)
		}
	}
}

func TestSpellingsOfALiteralGiveOneOutput(t *testing.T) {
	t.Parallel()
	const queue = "Resources:\n  Q:\n    Type: AWS::SQS::Queue\n    Properties:\n      "
	integers, booleans := []string{"0", "20", "-1", "999999999"}, []string{"true", "false"}
	numbers := append([]string{"0.5", "-12.125"}, integers...)
	literals := slices.Concat(numbers, booleans)
	for position, values := range map[string][]string{
		queue + "DelaySeconds: %s":                                        integers,
		queue + "FifoQueue: !If [A, %s, !Ref B]":                          booleans,
		queue + "QueueName: %s":                                           literals,
		queue + "Tags: [{Key: %s}]":                                       literals,
		queue + "QueueName:\n        Fn::If:\n        - A\n        - %s":  literals,
		"Parameters: {P: {Type: String, Default: %s}}":                    literals,
		"Parameters: {P: {Type: List<Number>, AllowedValues: [%s]}}":      literals,
		"Parameters: {P: {Type: Number, Default: %s, MinValue: %[1]s}}":   numbers,
		"Parameters: {P: {NoEcho: %s}}":                                   booleans,
		"Resources: {R: {CreationPolicy: {ResourceSignal: {Count: %s}}}}": integers,
		"Outputs: {O: {Value: !Select [%s, !Cidr [a, %[1]s, %[1]s]]}}":    integers,
		"Conditions: {C: !Equals [!Ref P, %s]}":                           literals,
		"Conditions:\n  C: !Not\n  - Fn::Equals:\n    - %s\n    - %[1]s":  literals,
	} {
		for seed := range 40 {
			g := formattest.NewGenerator(seed)
			s := g.Style()
			s.Literals, s.Equals = style.LiteralsPlain, style.EqualsPlain
			if g.OneIn(2) {
				// Under keep, a quoted literal also keeps its quote character.
				s.Literals, s.Equals = style.LiteralsDeclared, style.EqualsQuoted
				s.Strings, s.Intrinsics = s.Strings%style.StringsKeep, s.Intrinsics%style.IntrinsicsKeep
			}
			checkOneOutput(t, position, g.Pick(values...), s)
		}
	}
}

func checkOneOutput(t *testing.T, position, value string, s style.Style) {
	t.Helper()
	var outputs []string
	for _, spelling := range formattest.Spellings(value) {
		outputs = append(outputs, string(formattest.CheckPromises(t, fmt.Appendf(nil, position, spelling), s)))
	}
	if len(slices.Compact(slices.Clone(outputs))) != 1 {
		t.Fatalf("%+v: %q", s, outputs)
	}
}

func isFlowDocument(src []byte) bool {
	var document yaml.Node
	return yaml.Unmarshal(src, &document) == nil && len(document.Content) > 0 && document.Content[0].Style&yaml.FlowStyle != 0
}
