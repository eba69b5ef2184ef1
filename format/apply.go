package format

import (
	"cmp"
	"fmt"
	"slices"
	"sort"
	"strings"

	"github.com/cfnfmt/cfnfmt/format/internal/edit"
	"github.com/cfnfmt/cfnfmt/format/internal/verify"
)

// Apply returns the template with the edits of the findings made, skipping
// warnings. The findings are any subset of those from one call of
// [Template.Check] or [Template.CheckLines].
// If the result differs from the template in more than their
// rules may change, Apply returns a [*VerifyError] and no output.
func (t *Template) Apply(findings []Finding) ([]byte, error) {
	byOffset := func(a, b Finding) int { return cmp.Compare(a.Start.Offset, b.Start.Offset) }
	if !slices.IsSortedFunc(findings, byOffset) {
		findings = slices.SortedStableFunc(slices.Values(findings), byOffset)
	}
	output, err := t.splice(findings)
	if err != nil {
		return nil, err
	}
	if output != t.tree.Raw {
		if err := verify.Output(t.tree, output, t.claimOf(findings)); err != nil {
			return nil, publicError(err)
		}
	}
	return []byte(output), nil
}

// splice works on the file's own bytes, which a finding's offsets count.
func (t *Template) splice(findings []Finding) (string, error) {
	raw := t.tree.Raw
	var output strings.Builder
	output.Grow(len(raw) + 2*len(findings))
	done := 0
	for _, f := range findings {
		if !f.Applies() {
			continue
		}
		start, end := f.Start.Offset, f.End.Offset
		if start < done || end < start || end > len(raw) {
			message := fmt.Sprintf("the edit of bytes %d to %d overlaps another, or is outside the file", start, end)
			return "", &VerifyError{Position: f.Start, Message: message}
		}
		output.WriteString(raw[done:start])
		output.WriteString(t.tree.Encode(f.Replacement))
		done = end
	}
	output.WriteString(raw[done:])
	return output.String(), nil
}

// claimOf returns what the rules of the findings, which are in order, may do.
func (t *Template) claimOf(findings []Finding) verify.Claim {
	var retyping []Edit
	reach := edit.Quoting
	for _, f := range findings {
		if !f.Applies() {
			continue
		}
		rule := cmp.Or(f.Folded, f.Rule)
		reach = max(reach, edit.ReachOf(rule))
		if edit.Retypes(rule) {
			retyping = append(retyping, f.Edit)
		}
	}
	return verify.Claim{Reach: reach, Retypes: func(offset int) bool {
		at := t.position(offset).Offset
		i := sort.Search(len(retyping), func(i int) bool { return retyping[i].End.Offset > at })
		return i < len(retyping) && retyping[i].Start.Offset <= at
	}}
}
