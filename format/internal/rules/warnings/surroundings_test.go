package warnings_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/cfnfmt/cfnfmt/format"
	"github.com/cfnfmt/cfnfmt/format/internal/formattest"
	"github.com/cfnfmt/cfnfmt/style"
)

// A mistake is a piece of a template with one warning.
type mistake struct {
	name, src string
	fixed     string // src after the suggestion is applied, or "" if there is no suggestion
}

// template puts properties in a resource, so that the rules for functions and Joins apply to them. Text that starts
// with "---" is already a whole template.
func template(properties string) string {
	if strings.HasPrefix(properties, "---") {
		return properties + "\n"
	}
	return queue + strings.ReplaceAll(properties, "\n", "\n      ") + "\n"
}

// rewritingStyles returns styles that together move, requote and rewrite values in every way that formatting can.
func rewritingStyles(t *testing.T) []style.Style {
	t.Helper()
	styles := []style.Style{{}, style.Preset2027()}
	for _, settings := range []string{
		"functions: long\njoins: sub\nstrings: quoted\nquote: single\nflow: one-line\nescapes: fewest",
		"functions: short\njoins: sub\nwidth: 40\nindent: 4\norder: conventional",
	} {
		styles = append(styles, formattest.ParseStyle(t, []byte(settings)))
	}
	return styles
}

// checkWarnings expects src to have warnings of exactly the given rules, both before and after formatting. It returns
// the edits that the warnings of src suggest.
func checkWarnings(t *testing.T, src string, want ...style.RuleID) (suggested []format.Edit) {
	t.Helper()
	versions := []string{src}
	for _, s := range rewritingStyles(t) {
		versions = append(versions, string(formattest.CheckPromises(t, []byte(src), s)))
	}
	for i, version := range versions {
		parsed, findings := formattest.MustCheck(t, []byte(version), style.Style{})
		var got []style.RuleID
		for _, f := range findings {
			if f.Severity == format.SeverityWarning {
				got = append(got, f.Rule)
			}
			if i == 0 {
				suggested = append(suggested, parsed.Suggest(f)...)
			}
		}
		if !slices.Equal(got, want) {
			t.Fatalf("got the warnings %q, want %q, in:\n%s", got, want, version)
		}
	}
	return suggested
}

// checkMistakes checks the warning and the suggestion of each mistake, with LF and with CRLF.
func checkMistakes(t *testing.T, rule style.RuleID, mistakes []mistake) {
	t.Helper()
	for _, m := range mistakes {
		t.Run(m.name, func(t *testing.T) {
			for _, newline := range []string{"\n", "\r\n"} {
				src := strings.ReplaceAll(template(m.src), "\n", newline)
				got, want := "", ""
				for _, e := range checkWarnings(t, src, rule) {
					got = src[:e.Start.Offset] + e.Replacement + src[e.End.Offset:]
				}
				if m.fixed != "" {
					want = strings.ReplaceAll(template(m.fixed), "\n", newline)
					checkWarnings(t, want)
				}
				if got != want {
					t.Errorf("the suggestion gives %q, want %q", got, want)
				}
			}
		})
	}
}

// checkIntended expects no warning in any of the named pieces of a template.
func checkIntended(t *testing.T, pieces map[string]string) {
	t.Helper()
	for name, src := range pieces {
		t.Run(name, func(t *testing.T) { checkWarnings(t, template(src)) })
	}
}

func TestFreeFormTextGetsNoWarning(t *testing.T) {
	for name, value := range map[string]string{
		"a quoted function": `"!Ref B"`,
		"an ARN in a block": "|\n          arn:aws:s3:::b",
		"a split action":    "{Statement: [{Action: [sqs: Send]}]}",
	} {
		t.Run(name, func(t *testing.T) {
			checkIntended(t, map[string]string{
				"the template's description":   "---\nDescription: " + value,
				"a constraint's description":   "---\nParameters:\n  P:\n    ConstraintDescription: " + value,
				"the template's Metadata":      "---\nMetadata:\n  A: " + value,
				"a resource's Metadata":        "---\nResources:\n  R:\n    Metadata:\n      A: " + value,
				"an alarm's description":       "AlarmDescription: " + value,
				"a description in lower case":  "description: " + value,
				"a branch of a description":    "Description: !If\n- C\n- a\n- " + value,
				"a tag that is a description":  "A:\n- Key: Description\n  Value: " + value,
				"a comment":                    "Comment: " + value,
				"a value under an unknown tag": "A: !Other\n  B: " + value,
			})
		})
	}
}
