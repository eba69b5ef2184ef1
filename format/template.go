package format

import (
	"cmp"
	"slices"
	"sync"

	"github.com/cfnfmt/cfnfmt/format/internal/cfn"
	"github.com/cfnfmt/cfnfmt/format/internal/edit"
	"github.com/cfnfmt/cfnfmt/format/internal/rules/pipeline"
	"github.com/cfnfmt/cfnfmt/format/internal/rules/scope"
	"github.com/cfnfmt/cfnfmt/format/internal/text"
	"github.com/cfnfmt/cfnfmt/format/internal/text/lex"
	"github.com/cfnfmt/cfnfmt/format/internal/yaml/syntax"
	"github.com/cfnfmt/cfnfmt/style"
)

// A Template is a parsed CloudFormation template. Its methods never modify the Template.
type Template struct {
	tree  cfn.Template
	index func() *text.Index // converts between offsets and positions; built on first use
}

// Parse parses a template, or a fragment of a template. The result keeps no reference to src. Parse accepts the
// mistakes that formatting repairs, such as an unquoted *. Any error is a [*SyntaxError] or a [*LimitError].
func Parse(src []byte) (*Template, error) {
	file, err := syntax.Parse(string(src))
	if err != nil {
		return nil, publicError(err)
	}
	return newTemplate(cfn.Read(file)), nil
}

func newTemplate(tree cfn.Template) *Template {
	return &Template{tree: tree, index: sync.OnceValue(tree.Index)}
}

// Check returns the findings for style s, in file order. It returns an error if s is not valid, and a [*VerifyError] if
// a bug in a rule breaks the file.
func (t *Template) Check(s style.Style) ([]Finding, error) { return t.check(s, scope.Limit{}) }

// Notation returns JSON if the file is JSON, which is never formatted, and otherwise YAML.
func (t *Template) Notation() Notation {
	if t.tree.JSON {
		return JSON
	}
	return YAML
}

// ParameterKeys returns the keys of each of the template's parameters, such as Type and Default, in the order in which
// they are written. That order shows which [style.Style.ParameterOrder] the author prefers.
func (t *Template) ParameterKeys() [][]string {
	var all [][]string
	for _, root := range t.tree.Roots {
		section, count := root.Lookup("Parameters")
		if count == 0 {
			continue
		}
		for _, parameter := range section.Pairs() {
			var keys []string
			for key := range parameter.Pairs() {
				keys = append(keys, key.Text())
			}
			all = append(all, keys)
		}
	}
	return all
}

// A LineRange is the lines from First to Last, inclusive. Lines are numbered from 1.
type LineRange struct {
	First, Last int
}

// CheckLines is like [Template.Check], but returns findings only for the given lines. It still reads the whole file for
// context. A scalar is checked if at least one of its lines is in a range. A larger change, such as moving an entry or
// rewriting a function, is reported only if all the text that it changes is in the ranges. The ranges are allowed to
// overlap, and to extend past the end of the file.
func (t *Template) CheckLines(s style.Style, lines []LineRange) ([]Finding, error) {
	var spans []text.Span
	for _, r := range lines {
		span := text.Span{Start: t.index().LineEnd(max(r.First, 1) - 1), End: t.index().LineEnd(r.Last)}
		if span.Start < span.End {
			spans = append(spans, span)
		}
	}
	return t.check(s, scope.LimitTo(spans))
}

func (t *Template) check(s style.Style, limit scope.Limit) ([]Finding, error) {
	if err := s.Validate(); err != nil {
		return nil, err
	}
	result, err := pipeline.Run(t.tree, s, limit)
	if err != nil {
		return nil, publicError(err)
	}
	return t.findings(result), nil
}

// findings converts the result of running the rules to one list of findings, in file order. Findings that start at the
// same offset are in this order: warnings, then edits, then repairs that lie inside a larger edit.
func (t *Template) findings(result pipeline.Result) []Finding {
	findings := slices.Grow([]Finding(nil), len(result.Warnings)+len(result.Edits)+len(result.Held))
	findings = t.appendFindings(findings, result.Warnings, SeverityWarning)
	findings = t.appendFindings(findings, result.Edits, SeverityStyle)
	findings = t.appendFindings(findings, result.Held, SeverityStyle)
	if len(findings) > len(result.Edits) {
		slices.SortStableFunc(findings, func(a, b Finding) int { return cmp.Compare(a.Start.Offset, b.Start.Offset) })
	}
	return findings
}

// appendFindings appends one finding for each edit.
func (t *Template) appendFindings(findings []Finding, edits []edit.Edit, severity Severity) []Finding {
	cursor, retypings := t.tree.Cursor(), new([]edit.Edit)
	for _, e := range edits {
		f := Finding{Rule: e.Rule, Severity: severity, Message: e.Message, merged: e.Merged}
		f.Start, f.End = positionsOf(e.Span, &cursor)
		f.Replacement, f.At = e.Replacement, t.shownPosition(e, cursor)
		if e.May().Has(edit.ChangeType) {
			*retypings, f.retypings = append(*retypings, e), retypings
		}
		findings = append(findings, f)
	}
	return findings
}

// shownPosition returns [Finding.At] for the edit e. The cursor must be at the start of e. It is passed by value, so
// that the caller's cursor does not move.
func (t *Template) shownPosition(e edit.Edit, cursor text.Cursor) Position {
	if value := e.Start + lex.SkipWhitespace(t.tree.Slice(e.Span), 0); value < e.End && e.RewritesValue() {
		return Position(cursor.Advance(value))
	}
	return Position(cursor.Advance(e.Start))
}

// positionsOf returns the positions of the start and the end of the given span. It leaves the cursor at the span's
// start, because a cursor cannot move back, and the caller's next span might start inside this one.
func positionsOf(span text.Span, cursor *text.Cursor) (start, end Position) {
	start = Position(cursor.Advance(span.Start))
	ahead := *cursor
	return start, Position(ahead.Advance(span.End))
}

func (t *Template) edit(e edit.Edit) Edit {
	return Edit{Start: t.position(e.Start), End: t.position(e.End), Replacement: e.Replacement}
}

func (t *Template) position(offset int) Position { return Position(t.index().Position(offset)) }

// span converts the positions of e, which count the file's raw bytes, to a span of the decoded text. It reports false
// if those positions are not a valid range in the file.
func (t *Template) span(e Edit) (text.Span, bool) {
	start, startOK := t.index().Offset(e.Start.Offset)
	end, endOK := t.index().Offset(e.End.Offset)
	return text.Span{Start: start, End: end}, startOK && endOK && start <= end
}
