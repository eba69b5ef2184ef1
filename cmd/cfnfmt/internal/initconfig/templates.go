package initconfig

import (
	"runtime"
	"slices"
	"strings"
	"sync"

	"golang.org/x/sync/errgroup"

	"github.com/cfnfmt/cfnfmt/cmd/cfnfmt/internal/report"
	"github.com/cfnfmt/cfnfmt/format"
	"github.com/cfnfmt/cfnfmt/style"
)

// A Template is one of a team's YAML templates.
type Template struct {
	Path string
	Src  []byte // in UTF-8, as [format.Decode] returns it
	// Err is set by [Choose] if the template cannot be formatted. Such a template does not count towards the choice.
	Err error

	parsed *format.Template // the parsed Src; kept only for the templates of a sample, because a tree takes much memory
}

// templates is a list of templates that can be measured together.
type templates []*Template

// These constants limit a sample. The votes of this many templates show a team's habits as well as those of thousands.
const (
	maxSampleSize  = 64
	maxSampleBytes = 1 << 20
)

// sample returns templates from all parts of the list, and parses them once for the many trials that follow.
func (all templates) sample() templates {
	bytes := 0
	for _, t := range all {
		bytes += len(t.Src)
	}
	size := min(len(all), maxSampleSize, 1+len(all)*maxSampleBytes/max(bytes, 1))
	sample := make(templates, size)
	for i := range sample {
		sample[i] = all[i*len(all)/size]
	}
	sample.sum(0, func(t *Template, parsed *format.Template, _ []int) error {
		t.parsed = parsed
		return nil
	})
	return sample
}

// sum computes n scores for each template, and returns the n totals over all templates. It calls score once per
// template, in parallel, with a slice of n zeros to fill in. If score fails, the error is stored in the template, and
// the template is left out from then on.
func (all templates) sum(n int, score func(t *Template, parsed *format.Template, scores []int) error) []int {
	var mu sync.Mutex
	var group errgroup.Group
	group.SetLimit(runtime.GOMAXPROCS(0))
	sums := make([]int, n)
	for _, t := range all {
		group.Go(func() error {
			parsed, scores := t.parsed, make([]int, n)
			if parsed == nil && t.Err == nil {
				parsed, t.Err = format.Parse(t.Src)
			}
			if t.Err == nil {
				t.Err = score(t, parsed, scores)
			}
			mu.Lock()
			defer mu.Unlock()
			for i := 0; i < n && t.Err == nil; i++ {
				sums[i] += scores[i]
			}
			return nil
		})
	}
	_ = group.Wait() // the errors are in the templates
	return sums
}

// editsIn returns the findings that formatting the template in style s would fix. If any rules are given, only their
// findings are returned.
func editsIn(t *format.Template, s style.Style, rules ...style.RuleID) ([]format.Finding, error) {
	// A style must not look cheap merely because it would make the template too large to be formatted.
	s.Disable = []style.RuleID{style.SizeLimit}
	findings, err := t.Check(s)
	return slices.DeleteFunc(findings, func(f format.Finding) bool {
		return f.Severity != format.SeverityStyle || rules != nil && !slices.Contains(rules, f.Rule)
	}), err
}

// touchedLines returns the number of lines that the findings of [editsIn] cover. It is a quick estimate of how many
// lines would change, for comparing many styles.
func touchedLines(t *format.Template, s style.Style, rules ...style.RuleID) (int, error) {
	findings, err := editsIn(t, s, rules...)
	var lines report.LineSet
	for _, f := range findings {
		lines.Add(f)
	}
	return lines.Count(), err
}

func linesOf(src []byte) []string { return slices.Collect(strings.Lines(string(src))) }

// matching returns the templates whose text passes the given test.
func (all templates) matching(test func(src []byte) bool) templates {
	return slices.DeleteFunc(slices.Clone(all), func(t *Template) bool { return !test(t.Src) })
}
