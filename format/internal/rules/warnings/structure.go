package warnings

import (
	"strings"

	"github.com/cfnfmt/cfnfmt/format/internal/cfn"
	"github.com/cfnfmt/cfnfmt/format/internal/cfn/schema"
	"github.com/cfnfmt/cfnfmt/format/internal/text"
	"github.com/cfnfmt/cfnfmt/format/internal/text/lex"
	"github.com/cfnfmt/cfnfmt/format/internal/yaml/scalar"
	"github.com/cfnfmt/cfnfmt/format/internal/yaml/syntax"
	"github.com/cfnfmt/cfnfmt/style"
)

// checkCollection finds text that YAML took for a collection.
func (f *finder) checkCollection(n *syntax.Node, role *cfn.Role) {
	switch {
	case n.Tagged, n.IsKey, n.InKey:
	case n.Form == syntax.Flow && n.HasCollectionKey():
		// {{ name }} is another tool's placeholder, unless it was meant for a reference.
		f.checkReference(n)
	case n.Form == syntax.Flow:
		if f.isStringProperty(n, role) && !cfn.MayBeFunction(n) {
			f.warnOfStructure(n.Span, map[syntax.Kind]string{syntax.Mapping: "a mapping", syntax.Sequence: "a list"}[n.Kind])
		}
	case isArgumentItem(n, role) && isLoneKey(n) && !cfn.MayBeFunction(n):
		f.warnOfStructure(text.Span{Start: n.Content[0].Start, End: n.End}, "a mapping")
	}
}

func isArgumentItem(n *syntax.Node, role *cfn.Role) bool {
	return n.IsItem() && (role.Use == cfn.Argument || role.Use == cfn.Name)
}

// isLoneKey reports whether n is a mapping of one plain key, with nothing after its colon.
func isLoneKey(n *syntax.Node) bool {
	if n.Kind != syntax.Mapping || len(n.Content) != 2 {
		return false
	}
	key, value := n.Content[0], n.Content[1]
	return key.Form == syntax.Plain && key.Indicator == syntax.NoIndicator && value.Head == value.End
}

// isStringProperty reports whether the service wants a string at n. It asks the
// parent who reads the value, because an anchor on n would hide that.
func (f *finder) isStringProperty(n *syntax.Node, role *cfn.Role) bool {
	return role.Type == schema.String && role.Zone.IsProperties() && f.Role(n.Parent).IsConverted
}

// checkEmpty finds text that YAML took for an anchor or a comment.
func (f *finder) checkEmpty(n *syntax.Node, role *cfn.Role) {
	if n.Tagged || !f.isStringProperty(n, role) {
		return
	}
	if n.Anchor != "" {
		f.warnOfStructure(text.Span{Start: n.Head, End: n.End}, "an anchor, and leaves the value empty")
		return
	}
	start := lex.SkipBlanks(f.Body, n.End)
	// A comment that is meant as one has a space after its #.
	if !strings.HasPrefix(f.Body[start:], "#") || lex.EndsToken(f.Body, start+1) {
		return
	}
	meant, _, _ := strings.Cut(f.Body[start:lex.LineEnd(f.Body, start)], " #")
	meant = strings.TrimRight(meant, lex.Blanks)
	f.warnOfStructure(text.Span{Start: start, End: start + len(meant)}, "a comment, and leaves the value empty")
}

// warnOfTagColon is for "!Ref: Topic", which has a tag named "Ref:" and calls no function.
func (f *finder) warnOfTagColon(n *syntax.Node) {
	for span := range f.Properties(n) {
		tag, isTag := strings.CutSuffix(f.Slice(span), ":")
		if !isTag {
			continue
		}
		message := "the colon is part of the tag " + text.Excerpt(tag) + ":, which calls no function; "
		if cfn.FunctionOfTag(tag) == "" {
			f.warn(span, style.TagColon, message+"delete either the ! or the colon", "")
		} else {
			f.warn(span, style.TagColon, message+"write "+tag, tag)
		}
	}
}

func (f *finder) warnOfStructure(span text.Span, reading string) {
	written := f.Slice(span)
	spelling := scalar.AddQuotes(written, f.style)
	suggestion := spelling
	if lex.SpansLines(written) {
		suggestion = "" // its lines may hold comments, or be too shallow for a scalar
	}
	f.warn(span, style.NotAString, readAs(written, reading, spelling), suggestion)
}
