package initconfig

import (
	"cmp"
	"slices"

	"github.com/cfnfmt/cfnfmt/format"
	"github.com/cfnfmt/cfnfmt/style"
)

const (
	getAttKey    = "getatt"
	getAttReason = "Kept because a change set may list a resource as modified once its GetAtt changes between the two."
)

// functionForms are the values of functions under which a GetAtt can be converted.
var functionForms = []style.Functions{style.FunctionsShort, style.FunctionsLong}

// A getAttSurvey adds getatt: keep to what another survey chooses, if the chosen style would otherwise convert a GetAtt.
type getAttSurvey struct {
	Survey
	base style.Style
}

// Score appends one number for each of functionForms, since the form is not chosen yet.
// The number is 1 if that form converts a GetAtt in t, and otherwise 0.
func (s getAttSurvey) Score(t *format.Template) ([]int, error) {
	scores, err := s.Survey.Score(t)
	if err != nil {
		return nil, err
	}
	for _, form := range functionForms {
		converted, convertErr := t.Check(style.Style{Functions: form, GetAtt: style.GetAttConvert})
		kept, keepErr := t.Check(style.Style{Functions: form, GetAtt: style.GetAttKeep})
		if err := cmp.Or(convertErr, keepErr); err != nil {
			return nil, err
		}
		if slices.Equal(converted, kept) {
			scores = append(scores, 0)
		} else {
			scores = append(scores, 1)
		}
	}
	return scores, nil
}

func (s getAttSurvey) Choose(sums []int) (map[string][]string, map[string]string) {
	values, reasons := s.Survey.Choose(sums)
	converting := sums[len(sums)-len(functionForms):]
	chosenForm := s.base.Functions.String()
	if chosen, ok := values["functions"]; ok {
		chosenForm = chosen[0]
	}
	for i, form := range functionForms {
		if form.String() == chosenForm && converting[i] > 0 {
			values[getAttKey] = []string{style.GetAttKeep.String()}
			reasons[getAttKey] = getAttReason
		}
	}
	return values, reasons
}
