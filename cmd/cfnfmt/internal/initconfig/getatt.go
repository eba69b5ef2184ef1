package initconfig

import (
	"cmp"
	"slices"

	"github.com/cfnfmt/cfnfmt/cmd/cfnfmt/internal/config"
	"github.com/cfnfmt/cfnfmt/format"
	"github.com/cfnfmt/cfnfmt/style"
)

const (
	getAttKey    = "getatt"
	getAttReason = "Kept because a change set may list a resource as modified once its GetAtt changes between the two."
)

// keepGetAtts adds "getatt: keep" to the chosen configuration if formatting would otherwise rewrite the argument of any
// GetAtt, from [A, B] to A.B or back. After such a rewrite, CloudFormation might list the resource as modified in a
// change set.
func keepGetAtts(templates Templates, choice *Choice) error {
	chosen, err := config.StyleOf(choice.Values)
	if err != nil || chosen.Functions == style.FunctionsKeep {
		return err
	}
	converting := templates.sum(1, func(t *format.Template, _ []byte, converts []int) error {
		converted, convertErr := t.Check(style.Style{Functions: chosen.Functions, GetAtt: style.GetAttConvert})
		kept, keepErr := t.Check(style.Style{Functions: chosen.Functions, GetAtt: style.GetAttKeep})
		if !slices.Equal(converted, kept) {
			converts[0] = 1
		}
		return cmp.Or(convertErr, keepErr)
	})
	if converting[0] > 0 {
		choice.Values[getAttKey] = []string{style.GetAttKeep.String()}
		choice.Reasons[getAttKey] = getAttReason
	}
	return nil
}
