package warnings

import (
	"strings"

	"github.com/cfnfmt/cfnfmt/format/internal/text"
	"github.com/cfnfmt/cfnfmt/format/internal/text/lex"
	"github.com/cfnfmt/cfnfmt/format/internal/yaml/syntax"
	"github.com/cfnfmt/cfnfmt/style"
)

// checkIndentedItem warns about an unquoted list item that continues on a line which starts with a dash, and reports
// whether it did. The author meant two items, but YAML reads the one string "a - b":
//
//	Resource:
//	  - a
//	    - b
func (f *finder) checkIndentedItem(n *syntax.Node) bool {
	// YAML folds the line break before the dash into a space, or keeps it after a blank line.
	if !n.IsItem() || !strings.Contains(n.Value, " -") && !strings.Contains(n.Value, "\n-") {
		return false
	}
	dash := lex.Spaces(n.Parent.Indent()) + "-"
	var fixed strings.Builder
	joined, done := "", n.Start
	for line := lex.NextLine(f.Body, n.Start); line < n.End; line = lex.NextLine(f.Body, line) {
		start := lex.SkipBlanks(f.Body, line)
		if f.Body[start] != '-' || !lex.EndsToken(f.Body, start+1) {
			continue
		}
		if joined == "" {
			joined = f.Body[start:min(lex.LineEnd(f.Body, start), n.End)]
		}
		fixed.WriteString(f.Body[done:line] + dash)
		done = start + 1
	}
	if joined == "" {
		return false
	}
	suggestion := fixed.String() + f.Body[done:n.End]
	// The joined text might be invalid at the start of an item, as "[a" is. Inside brackets, no dash starts an item.
	if _, err := syntax.Parse(dash + " " + suggestion); err != nil || n.InFlow {
		suggestion = ""
	}
	message := text.Excerpt(joined) + " is indented too far, so it is part of this item; line up the dashes, or quote the text"
	f.warn(n.Span, style.IndentedItem, message, suggestion)
	return true
}
