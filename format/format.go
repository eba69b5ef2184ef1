// Package format applies a quoting policy to CloudFormation templates in YAML.
//
// [Source] returns a template formatted, and [Check] lists what would change.
// A [Template] does both from one parse, and can apply some findings only.
//
// Formatting changes quotes and nothing else. The output is parsed again and
// compared with the input before it is returned. Input is UTF-8, or UTF-16 with
// a byte order mark, and keeps its encoding. JSON is returned as it is.
//
// Everything here is safe for concurrent use.
package format

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/cfnfmt/cfnfmt/format/internal/rules"
	"github.com/cfnfmt/cfnfmt/format/internal/source"
	"github.com/cfnfmt/cfnfmt/style"
)

// Input past these limits is refused with a [*LimitError].
const (
	MaxSize       = source.MaxSize       // bytes
	MaxDepth      = source.MaxDepth      // levels of nested mappings and lists
	MaxDirectives = source.MaxDirectives // %YAML and %TAG lines
)

// Source returns src formatted in style s. Its errors are those of [Parse],
// [Template.Check] and [Template.Apply].
func Source(src []byte, s style.Style) ([]byte, error) {
	t, err := Parse(src)
	if err != nil {
		return nil, err
	}
	findings, err := t.Check(s)
	if err != nil {
		return nil, err
	}
	return t.Apply(findings)
}

// Check returns the findings for src in style s, in file order. Its errors are
// those of [Parse] and [Template.Check].
func Check(src []byte, s style.Style) ([]Finding, error) {
	t, err := Parse(src)
	if err != nil {
		return nil, err
	}
	return t.Check(s)
}

// A Template is a parsed file. It never changes.
type Template struct {
	file *source.File
}

// Parse reads a template or a fragment of one, and does not keep src. It
// accepts the faults that formatting repairs. Its error is a [*SyntaxError] or
// a [*LimitError].
func Parse(src []byte) (*Template, error) {
	file, err := source.Parse(string(src))
	if err != nil {
		return nil, publicError(err)
	}
	return &Template{file}, nil
}

// Check returns the findings for style s, in file order. It fails only if s
// is not valid.
func (t *Template) Check(s style.Style) ([]Finding, error) {
	if err := s.Validate(); err != nil {
		return nil, err
	}
	found := rules.Check(t.file, s)
	findings := slices.Grow([]Finding(nil), len(found))
	ruler := t.file.Ruler()
	for _, f := range found {
		severity := SeverityStyle
		if f.Warning {
			severity = SeverityWarning
		}
		edit := Edit{Position(ruler.At(f.Start)), Position(ruler.At(f.End)), f.Replacement}
		findings = append(findings, Finding{edit, f.Rule, severity, f.Message})
	}
	return findings, nil
}

// Apply returns the template with the edits of the findings made, skipping
// warnings. The findings are any subset of those from one call of
// [Template.Check]. If the result differs from the template in more than
// quoting, Apply returns a [*VerifyError] and no output.
func (t *Template) Apply(findings []Finding) ([]byte, error) {
	byOffset := func(a, b Finding) int { return cmp.Compare(a.Start.Offset, b.Start.Offset) }
	if !slices.IsSortedFunc(findings, byOffset) {
		findings = slices.SortedFunc(slices.Values(findings), byOffset)
	}
	raw, done := t.file.Raw, 0
	output := make([]byte, 0, len(raw)+2*len(findings))
	literals := map[int]bool{}
	for _, f := range findings {
		if f.Severity == SeverityWarning {
			continue
		}
		if f.Start.Offset < done || f.End.Offset < f.Start.Offset || f.End.Offset > len(raw) {
			return nil, &VerifyError{f.Start, fmt.Sprintf("the edit of bytes %d to %d overlaps another, or is outside the file", f.Start.Offset, f.End.Offset)}
		}
		output = t.file.Append(append(output, raw[done:f.Start.Offset]...), f.Replacement)
		done = f.End.Offset
		if f.Rule == style.PlainLiteral {
			literals[f.Start.Offset] = true
		}
	}
	output = append(output, raw[done:]...)
	if string(output) == raw {
		return output, nil
	}
	if err := t.file.Verify(string(output), literals); err != nil {
		return nil, publicError(err)
	}
	return output, nil
}

// Ignore returns an edit that silences f by inserting a "# cfnfmt: ignore"
// comment. It reports false for a finding that no directive covers, such as a
// repair, and where a comment would change a value.
func (t *Template) Ignore(f Finding) (Edit, bool) {
	ruler := t.file.Ruler()
	for _, s := range t.file.Scalars {
		if s.Repair || ruler.At(s.Start).Offset != f.Start.Offset || ruler.At(s.End).Offset != f.End.Offset || s.Form == source.Empty {
			continue
		}
		offset, comment, ok := rules.Ignore(t.file, s.Start)
		if !ok {
			break
		}
		at := Position(t.file.Ruler().At(offset))
		return Edit{at, at, comment}, true
	}
	return Edit{}, false
}
