// Package rules applies a style to a parsed template: one decision for each scalar.
package rules

import (
	"slices"
	"strings"

	"github.com/cfnfmt/cfnfmt/format/internal/cfn"
	"github.com/cfnfmt/cfnfmt/format/internal/source"
	"github.com/cfnfmt/cfnfmt/style"
)

// A Finding is a rule's verdict on a span.
type Finding struct {
	source.Span
	Rule        style.RuleID
	Warning     bool
	Message     string
	Replacement string
}

// A subject is a scalar under judgement.
type subject struct {
	source.Scalar
	cfn.Role
	file *source.File
	text string // as written
}

// Check returns the findings for f in file order.
func Check(f *source.File, st style.Style) []Finding {
	// A guess that spares most templates the cost of growing the slice.
	findings := make([]Finding, 0, len(f.Scalars)/4)
	covered := coverageOf(f)
	next := 0
	judge := func(role cfn.Role) {
		s := subject{f.Scalars[next], role, f, f.Slice(f.Scalars[next].Span)}
		next++
		if s.Form == source.Empty || s.Form == source.Block || !s.Repair && covered.holds(s.Start) {
			return
		}
		if warning, ok := warn(s, st); ok {
			if !slices.Contains(st.Disable, warning.Rule) {
				findings = append(findings, warning)
			}
		} else if rule, spelling := respell(s, st); spelling != s.text && f.Fits(s.Scalar, spelling) {
			findings = append(findings, Finding{s.Span, rule, false, advise(rule, spelling), spelling})
		}
	}
	for _, document := range f.Documents {
		cfn.Walk(document, judge)
	}
	if warning, ok := warnOfSize(f, findings); ok && !slices.Contains(st.Disable, warning.Rule) {
		findings = slices.Insert(findings, 0, warning)
	}
	return findings
}

func advise(rule style.RuleID, spelling string) string {
	switch advice := "use " + excerpt(spelling); rule {
	case style.QuoteWildcard:
		return advice + ": a bare * starts an alias"
	case style.QuoteDynamicReference:
		return advice + ": a bare { starts a mapping"
	default:
		return advice
	}
}

// excerpt returns text on one line, without its middle if it is long.
func excerpt(text string) string {
	const longest, tail = 120, 20
	if source.SpansLines(text) {
		text = strings.Join(strings.Fields(text), " ")
	}
	if len(text) <= longest {
		return text
	}
	runes := []rune(text)
	if len(runes) <= longest {
		return text
	}
	return string(runes[:longest-tail-1]) + "…" + string(runes[len(runes)-tail:])
}
