package forms

import (
	"strings"

	"github.com/cfnfmt/cfnfmt/format/internal/cfn"
	"github.com/cfnfmt/cfnfmt/format/internal/cfn/joins"
	"github.com/cfnfmt/cfnfmt/format/internal/cfn/meaning"
	"github.com/cfnfmt/cfnfmt/format/internal/edit"
	"github.com/cfnfmt/cfnfmt/format/internal/rules/pass"
	"github.com/cfnfmt/cfnfmt/format/internal/rules/printer"
	"github.com/cfnfmt/cfnfmt/format/internal/rules/warnings"
	"github.com/cfnfmt/cfnfmt/format/internal/text"
	"github.com/cfnfmt/cfnfmt/format/internal/text/lex"
	"github.com/cfnfmt/cfnfmt/format/internal/yaml/scalar"
	"github.com/cfnfmt/cfnfmt/format/internal/yaml/syntax"
	"github.com/cfnfmt/cfnfmt/style"
)

// Joins is the pass that replaces a Join with an equivalent Sub, or with a string if no Sub is needed. A short-form
// Join becomes !Sub, and a long-form Join becomes Fn::Sub. The [Functions] pass runs later, and switches the form if
// the style asks for that.
//
//	before              | after
//	Script: !Join       | Script: !Sub |
//	  - "\n"            |   #!/bin/sh
//	  - - "#!/bin/sh"   |   ${Command}
//	    - !Ref Command  |
//	    - ""            |
//
// A Join is left alone if its Sub would be harder to read.
var Joins = pass.Pass{
	IsWanted: func(f *pass.File) bool { return f.Style.Joins == style.JoinsSub && !f.Lines().KeepsColumns },
	Run:      writeJoins,
}

// RemainingJoins is the last pass. It tries again to rewrite each Join that the [Joins] pass left alone. A second try
// can succeed because the passes in between might have changed the Join's indentation, its use of flow style, or the
// comments around it.
//
// If RemainingJoins makes an edit, all passes run again. That cannot repeat forever, because each edit removes a Join.
var RemainingJoins = pass.Pass{
	IsWanted: Joins.IsWanted,
	Run: func(f *pass.File) ([]edit.Edit, error) {
		if f.File == f.Input {
			return nil, nil // no pass has changed the file, so the Joins pass has already tried these Joins
		}
		return writeJoins(f)
	},
	Restarts: true,
}

func writeJoins(f *pass.File) ([]edit.Edit, error) {
	w := joinRewriter{File: f, Printer: printer.New(f.File, f.Style)}
	checker := joins.NewChecker(f.Template())
	size, countedEnd := 0, 0
	for i := 0; i < len(f.Nodes); i++ {
		join := meaning.Of(&f.Nodes[i])
		if outer := join.Call(); outer.IsShort && outer.Name != cfn.Join {
			// In !Base64 {Fn::Join: ...}, the Base64 and the Join are the same YAML node. Step inside the Base64 to
			// reach the Join.
			join = outer.Operand
		}
		result, ok := checker.Check(join)
		if !ok || !w.mayReplace(join.Node) {
			continue
		}
		// Check the size of the joined text before building it. A long separator between many items can produce far
		// more text than the file contains. A nested Join is not counted again, because the size of the outer Join
		// already includes it.
		if join.End > countedEnd {
			size, countedEnd = size+result.Size, join.End
		}
		if size > syntax.MaxSize {
			return nil, syntax.ErrTooLarge
		}
		r := w.plan(join, checker.Text(join), result.IsSub)
		// Do not replace a Join with a string that looks like a function. For example, !Join [" ", ["!Ref", "A"]] would
		// become the string "!Ref A", which cfnfmt warns about.
		if !w.isHarderToRead(r) && (r.isSub || !warnings.LooksLikeFunction(r.text.Value)) {
			w.replace(r)
			i += len(f.Subtree(join.Node)) - 1 // skip the nodes inside the Join, which have been replaced
		}
	}
	return w.Edits()
}

// A joinRewriter builds the edits of the [Joins] pass.
type joinRewriter struct {
	*pass.File
	*printer.Printer
}

// A replacement describes the Sub, or the string, that would replace a Join.
type replacement struct {
	join     meaning.Value
	text     scalar.Text
	spelling string // the joined text, written as a quoted string on one line
	tag      string // the tag to write before the new value, such as "!Sub ", or "" for no tag

	isSub     bool // the text contains a reference, so it needs a Sub
	isLong    bool // the Sub is written in the long form, as Fn::Sub
	isLiteral bool // the text is written as a literal block

	ownerColumn int // the column of the key or dash that the text will belong to
	offset      int // how far a literal block's text is indented from ownerColumn
}

// mayReplace reports whether it is safe to replace the Join n. The answer depends on where the Join is, on the comments
// in and around it, and on whether it has a warning.
func (w *joinRewriter) mayReplace(n *syntax.Node) bool {
	if !n.InFlow && !isValueInBlock(w.File.File, n) || w.HasWarningIn(n.Span) || !mayChangeLineBreaks(w.File, n) {
		return false
	}
	// In a Join of several lines, a comment after the last item either describes that item or is a commented-out item.
	// It would make no sense after a Sub, so such a Join is left alone.
	next := lex.SkipWhitespace(w.Body, n.End)
	isAboveItem := strings.HasPrefix(w.Body[next:], "#") &&
		lex.IsCommentedItem(w.Body[next:lex.LineEnd(w.Body, next)], false)
	isAboutItem := isAboveItem || w.HasTrailingComment(n)
	return (!isAboutItem || !lex.SpansLines(w.Slice(n.Span))) && !w.ContainsComment(n)
}

// plan decides how to write the Sub or the string that would replace the given Join. It makes no edit.
func (w *joinRewriter) plan(join meaning.Value, text scalar.Text, isSub bool) replacement {
	n := join.Node
	r := replacement{join: join, text: text, spelling: text.Quoted(w.Style), isSub: isSub}
	r.isLong = isSub && !join.Call().IsShort
	switch {
	case !join.IsWhole():
		// The node's tag belongs to a function around the Join, as in !Base64 {Fn::Join: ...}, so it is kept.
		r.tag = w.PropertiesOf(n)
	case isSub && !r.isLong:
		r.tag = "!Sub "
	}
	if n.InFlow {
		return r
	}
	r.ownerColumn, r.offset = n.Parent.Indent(), w.TextOffset(n)
	if r.isLong {
		r.ownerColumn, r.offset = r.ownerColumn+r.offset, w.Indents().Mapping
	}
	// The CDK misreads a literal block that has both a tag and an indentation indicator, as in "!Sub |2". To avoid
	// writing such a block, work out whether the new value will have a tag once formatting has finished. This pass
	// might write the tag itself. Or, under "functions: short", a later pass adds it, by turning Fn::Sub into !Sub or
	// an enclosing Fn::Base64 into !Base64.
	getsTag := w.Style.Functions == style.FunctionsShort && (isSub || cfn.FunctionOfMapping(n.Parent) != "")
	isUnderTag := r.tag != "" || getsTag
	r.isLiteral = text.FitsLiteralBlock() &&
		literalMayReplace(w.File.File, n, text.Value, r.ownerColumn+r.offset, isUnderTag)
	return r
}

// replace makes the edit that replaces a Join with the Sub or string that r describes.
func (w *joinRewriter) replace(r replacement) {
	if r.isLiteral || r.isLong && r.join.Form == syntax.Block {
		w.writeAsBlock(r)
	} else {
		w.writeOnOneLine(r)
	}
	written := r.spelling
	if r.isSub {
		written = "!Sub " + written
	}
	w.EndEdit(style.JoinAsSub, "write the Join as "+text.Excerpt(written))
}

// writeOnOneLine writes a replacement on one line, with its text in quotes. The result looks like "a", !Sub "a" or
// {"Fn::Sub": "a"}.
func (w *joinRewriter) writeOnOneLine(r replacement) {
	n := r.join.Node
	if n.InFlow {
		w.BeginEdit(n.Head)
		w.Write(r.tag)
		w.SkipTo(n.End)
	} else {
		w.BeginValueEdit(n, r.tag)
		w.Write(" ")
	}
	if r.isLong {
		w.Write("{", spellFlowKey(cfn.LongFormKey(cfn.Sub), w.Style), ": ", r.spelling, "}")
	} else {
		w.Write(r.spelling)
	}
	w.EndValue(n)
}

// writeAsBlock writes a replacement that needs block style: a literal block, a block mapping with the key Fn::Sub, or
// both.
func (w *joinRewriter) writeAsBlock(r replacement) {
	n := r.join.Node
	w.BeginValueEdit(n, r.tag)
	switch {
	case r.isLong && n.IsItem() && r.tag == "":
		w.Write(" ", cfn.LongFormKey(cfn.Sub), ":")
	case r.isLong:
		w.StartLine(r.ownerColumn)
		w.Write(cfn.LongFormKey(cfn.Sub), ":")
	}
	if r.isLiteral {
		w.EndWithLiteral(r.text.Value, r.ownerColumn, r.offset)
	} else {
		w.Write(" ", r.spelling)
		w.EndValue(n)
	}
}
