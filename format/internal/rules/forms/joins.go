package forms

import (
	"strings"

	"github.com/cfnfmt/cfnfmt/format/internal/cfn"
	"github.com/cfnfmt/cfnfmt/format/internal/cfn/joins"
	"github.com/cfnfmt/cfnfmt/format/internal/cfn/meaning"
	"github.com/cfnfmt/cfnfmt/format/internal/edit"
	"github.com/cfnfmt/cfnfmt/format/internal/rules/pass"
	"github.com/cfnfmt/cfnfmt/format/internal/rules/printer"
	"github.com/cfnfmt/cfnfmt/format/internal/text"
	"github.com/cfnfmt/cfnfmt/format/internal/text/lex"
	"github.com/cfnfmt/cfnfmt/format/internal/yaml/scalar"
	"github.com/cfnfmt/cfnfmt/format/internal/yaml/syntax"
	"github.com/cfnfmt/cfnfmt/style"
)

// Joins writes a Join as the Sub, or the string, that gives the same text. The Sub has the
// form that the Join had, and the passes after this one give it the style's.
//
//	Script: !Join                 Script: !Sub |
//	  - "\n"                        #!/bin/sh
//	  - - "#!/bin/sh"        →      ${Command}
//	    - !Ref Command
//	    - ""
//
// A Join stays if its Sub would be harder to read.
var Joins = pass.Pass{
	IsWanted: func(f *pass.File) bool { return f.Style.Joins == style.JoinsSub && !f.Lines().KeepsColumns },
	Run:      writeJoins,
}

// RemainingJoins is [Joins] once more, after all other passes. Whether a Join stays depends on its columns, its
// brackets and the comments around it, all of which those passes may change. Each edit removes a Join, so
// the restarts end.
var RemainingJoins = pass.Pass{
	IsWanted: Joins.IsWanted,
	Run: func(f *pass.File) ([]edit.Edit, error) {
		if f.File == f.Input {
			return nil, nil // Joins has seen this version
		}
		return writeJoins(f)
	},
	Restarts: true,
}

func writeJoins(f *pass.File) ([]edit.Edit, error) {
	w := joiner{File: f, Printer: printer.New(f.File, f.Style)}
	judge := joins.NewChecker(f.Template())
	size, countedEnd := 0, 0
	for i := 0; i < len(f.Nodes); i++ {
		join := meaning.Of(&f.Nodes[i])
		if outer := join.Call(); outer.IsShort && outer.Name != cfn.Join {
			join = outer.Operand // as in !Base64 {Fn::Join: ...}
		}
		result, ok := judge.Check(join)
		if !ok || !w.mayReplace(join.Node) {
			continue
		}
		// A long separator between many items gives far more text than the file has.
		// The text of a Join inside one that stays has already been counted.
		if join.End > countedEnd {
			size, countedEnd = size+result.Size, join.End
		}
		if size > syntax.MaxSize {
			return nil, syntax.ErrTooLarge
		}
		if r := w.plan(join, judge.Text(join), result.IsSub); !w.readsWorse(r) {
			w.replace(r)
			i += len(f.Subtree(join.Node)) - 1
		}
	}
	return w.Edits()
}

type joiner struct {
	*pass.File
	*printer.Printer
}

// A replacement is the Sub, or the string, that would take the place of a Join.
type replacement struct {
	join     meaning.Value
	text     scalar.Text
	spelling string // of the text, in quotes on one line
	tag      string // that goes beside the Join's key or dash

	isSub     bool
	isLong    bool // it is written with Fn::Sub
	isLiteral bool // its text is a literal block

	owner  int // the column of the key or dash that a literal block would belong to
	offset int // how much deeper than that the block's text goes
}

func (w *joiner) mayReplace(n *syntax.Node) bool {
	if !n.InFlow && !isValueInBlock(w.File.File, n) || w.HasWarningIn(n.Span) || !mayMoveLines(w.File, n) {
		return false
	}
	// A comment after the last item is about that item, or is another one.
	next := lex.SkipWhitespace(w.Body, n.End)
	isAboveItem := strings.HasPrefix(w.Body[next:], "#") && lex.IsCommentedItem(w.Body[next:lex.LineEnd(w.Body, next)], false)
	isAboutItem := isAboveItem || w.IsBeforeComment(n)
	return (!isAboutItem || !lex.SpansLines(w.Slice(n.Span))) && !w.HoldsComment(n)
}

// plan works out how the text of a Join would be written.
func (w *joiner) plan(join meaning.Value, text scalar.Text, isSub bool) replacement {
	n := join.Node
	r := replacement{join: join, text: text, spelling: text.Quoted(w.Style), isSub: isSub}
	r.isLong = isSub && !join.Call().IsShort
	switch {
	case !join.IsWhole():
		r.tag = w.PropertiesOf(n) // that of the function around the Join
	case isSub && !r.isLong:
		r.tag = "!Sub "
	}
	if n.InFlow {
		return r
	}
	r.owner, r.offset = n.Parent.Indent(), w.TextOffset(n)
	if r.isLong {
		r.owner, r.offset = r.owner+r.offset, w.Indents().Mapping
	}
	getsTag := w.Style.Functions == style.FunctionsShort && (isSub || cfn.FunctionOfMapping(n.Parent) != "")
	isUnderTag := r.tag != "" || getsTag
	r.isLiteral = text.FitsLiteralBlock() && takesLiteral(w.File.File, n, text.Value, r.owner+r.offset, isUnderTag)
	return r
}

func (w *joiner) replace(r replacement) {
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

func (w *joiner) writeOnOneLine(r replacement) {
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
		w.Write("{", keyInBrackets(cfn.LongFormKey(cfn.Sub), w.Style), ": ", r.spelling, "}")
	} else {
		w.Write(r.spelling)
	}
	w.EndValue(n)
}

// writeAsBlock writes a replacement that is a literal block, or that has Fn::Sub as the key of a block.
func (w *joiner) writeAsBlock(r replacement) {
	n := r.join.Node
	w.BeginValueEdit(n, r.tag)
	switch {
	case r.isLong && n.IsItem() && r.tag == "":
		w.Write(" ", cfn.LongFormKey(cfn.Sub), ":")
	case r.isLong:
		w.StartLine(r.owner)
		w.Write(cfn.LongFormKey(cfn.Sub), ":")
	}
	if r.isLiteral {
		w.EndWithLiteral(r.text.Value, r.owner, r.offset)
	} else {
		w.Write(" ", r.spelling)
		w.EndValue(n)
	}
}
