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

// functionForms are the values of the key "functions" under which formatting can convert a GetAtt between [A, B] and
// A.B.
var functionForms = []style.Functions{style.FunctionsShort, style.FunctionsLong}

// A getAttSurvey wraps another survey, and adds "getatt: keep" to its choice if the chosen style would otherwise
// convert a GetAtt between [A, B] and A.B. Such a conversion can make a change set list the resource as modified.
type getAttSurvey struct {
	Survey
	base style.Style
}

// Score returns the wrapped survey's scores, followed by one number for each of the functionForms: 1 if that form
// converts a GetAtt in t, and otherwise 0. Both forms are scored because the form has not been chosen yet.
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

// Choose returns the wrapped survey's choice, plus "getatt: keep" if the chosen function form converts a GetAtt in any
// template.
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
