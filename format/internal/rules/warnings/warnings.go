// Package warnings finds text that probably does not deploy as its author meant. An example is an unquoted account id
// with a leading zero, which YAML reads as a number.
//
// A warning is represented as an [edit.Edit] whose Replacement is a suggested fix, or empty if there is no suggestion.
// Formatting never applies the suggestion, because that would change what is deployed.
//
// The formatting passes leave alone any text that has a warning, even if the user has disabled that warning. Adding a
// check to this package therefore also changes what gets formatted.
//
// [Find] walks the tree once and sends each node to the checks for its kind. keys.go checks keys, and values.go checks
// scalars. structure.go checks text that YAML reads as a collection, a comment, an anchor or a tag, and items.go checks
// list items. The checks in functions.go, arns.go and actions.go also depend on where a value is, and use the helpers in
// surroundings.go to find out.
package warnings

import (
	"cmp"
	"slices"
	"strings"
	"sync"

	"github.com/cfnfmt/cfnfmt/format/internal/cfn"
	"github.com/cfnfmt/cfnfmt/format/internal/edit"
	"github.com/cfnfmt/cfnfmt/format/internal/text"
	"github.com/cfnfmt/cfnfmt/format/internal/yaml/syntax"
	"github.com/cfnfmt/cfnfmt/style"
)

// Find returns every warning for t, sorted by start offset. The spans of the warnings can overlap.
//
// Find ignores "# cfnfmt:" directives and the list of disabled rules. It uses the style st only to choose the quotes in
// suggestions.
func Find(t cfn.Template, st style.Style) []edit.Edit { return find(t, st).found }

// A finder collects the warnings of one template.
type finder struct {
	cfn.Template
	style *style.Style
	index func() *text.Index // gives the line numbers for messages, and is built only when first needed
	found []edit.Edit
	// hasWideSpace is true if the file contains a no-break or ideographic space. hasSpacedBraces is true if the file
	// contains "{{" followed by a space or tab. Most files contain neither, so these flags avoid searching every
	// scalar.
	hasWideSpace, hasSpacedBraces bool
	// byParameter maps the name of a template parameter to the warnings about that parameter's values. Each warning is
	// given by its index in f.found.
	byParameter map[string][]int
	// groups lists the sets of warnings that must be fixed together. There is one set for each parameter whose values
	// have more than one warning.
	groups [][]edit.Edit
	// buildsDocument caches the results of mayBuildDocument, so that a long Join is searched only once.
	buildsDocument map[*syntax.Node]bool
}

// find runs every check on t, and returns the finder with the results.
func find(t cfn.Template, st style.Style) *finder {
	f := &finder{Template: t, style: &st, index: sync.OnceValue(t.Index), byParameter: map[string][]int{}}
	f.buildsDocument = map[*syntax.Node]bool{}
	f.hasWideSpace = strings.Contains(t.Body, "\u3000") || strings.Contains(t.Body, "\u00a0")
	f.hasSpacedBraces = strings.Contains(t.Body, "{{ ") || strings.Contains(t.Body, "{{\t")
	for n, role := range t.All() {
		if strings.HasSuffix(n.Tag, ":") {
			f.checkTagColon(n)
		}
		switch {
		case t.JSON:
			// JSON has no unquoted strings that a parser could misread, so a JSON file is checked only for duplicate
			// keys.
			f.checkDuplicateKeys(n)
		case n.NeedsRepair:
			// No warning is needed, because formatting adds the quotes that this scalar lacks.
		case n.IsCollection():
			f.checkDuplicateKeys(n)
			f.checkCollection(n, role)
		case n.Form == syntax.Empty:
			f.checkEmpty(n, role)
		case n.Form == syntax.Plain:
			f.checkPlain(n, role)
		case n.IsQuoted():
			f.checkSpacedReference(n)
			f.checkQuotedFunction(n, role)
		case n.Form == syntax.BlockScalar:
			f.checkTrailingNewline(n, role)
		}
	}
	f.groupByParameter()
	slices.SortStableFunc(f.found, func(a, b edit.Edit) int { return cmp.Compare(a.Start, b.Start) })
	return f
}

// warn records a warning. The suggestion is the text that would replace span, or "" if there is none.
func (f *finder) warn(span text.Span, rule style.RuleID, message, suggestion string) {
	f.found = append(f.found, edit.Edit{Span: span, Rule: rule, Message: message, Replacement: suggestion})
}

// suggestionIfSafe returns the given spelling if it can replace the scalar n without changing how the surrounding text
// is parsed. Otherwise it returns "", which means no suggestion.
func (f *finder) suggestionIfSafe(n *syntax.Node, spelling string) string {
	if f.CanRespell(n, spelling) {
		return spelling
	}
	return ""
}
