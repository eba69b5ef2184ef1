package formattest

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"slices"
	"strings"
	"testing"

	"github.com/cfnfmt/cfnfmt/format"
	"github.com/cfnfmt/cfnfmt/style"
)

// CheckConverted converts the JSON in src to YAML, and returns the YAML. It checks three things: the YAML needs no
// further formatting, the YAML has the same meaning as the JSON, and a minified copy of the JSON gives the same YAML.
func CheckConverted(t testing.TB, src []byte, s style.Style) []byte {
	t.Helper()
	out, err := format.FromJSON(src, s)
	if err != nil {
		t.Fatalf("%+v: %v in %q", s, err, src)
	}
	if _, findings := MustCheck(t, out, s); len(slices.DeleteFunc(findings, isWarning)) > 0 {
		t.Fatalf("%+v: %q is not clean: %s", s, out, Describe(findings))
	}
	converted := s
	// FromJSON writes functions in short form, unless the style asks for the long form.
	converted.Functions = cmp.Or(s.Functions, style.FunctionsShort)
	checkSameMeaning(t, src, out, converted)
	var minified bytes.Buffer
	if err := json.Compact(&minified, format.Decode(src)); err != nil {
		t.Fatal(err)
	}
	if again, err := format.FromJSON(minified.Bytes(), s); err != nil || !bytes.Equal(again, out) {
		t.Fatalf("%+v: minified, %q gives %q, %v", s, src, again, err)
	}
	return out
}

// CheckToJSON converts src to JSON. It checks that the JSON has the same meaning as src, and that passing the JSON
// through the conversion again changes nothing. It reports false if src contains something that JSON cannot express.
func CheckToJSON(t testing.TB, src []byte) bool {
	t.Helper()
	json, err := format.ToJSON(src, style.Style{})
	if errors.As(err, new(*format.VerifyError)) {
		t.Fatalf("%v in %q", err, src)
	}
	if err != nil {
		return false
	}
	for _, d := range MustCompare(t, src, json) {
		if d.Kind != format.Respelled {
			t.Fatalf("%s: %s:\n%q\n%s", d.Path, d.Message, src, json)
		}
	}
	if again, err := format.ToJSON(json, style.Style{}); !bytes.Equal(again, json) {
		t.Fatalf("%v:\n%s\n%s", err, json, again)
	}
	return true
}

func isConvertedGetAtt(d format.Difference) bool {
	return d.Kind == format.Respelled && d.Path == "Resources" && strings.HasPrefix(d.Message, "GetAtt ")
}

// checkSameMeaning checks that the output differs from src only in ways that style s allows.
func checkSameMeaning(t testing.TB, src, out []byte, s style.Style) {
	t.Helper()
	comparison, err := format.NewComparison(src, out)
	if errors.As(err, new(*format.OldError)) {
		return // src has no meaning to compare, for example because an alias is inside its own anchor
	}
	if err != nil {
		t.Fatalf("%+v: %v:\n%q\n%q", s, err, src, out)
	}
	if forecast, err := comparison.Forecast(); err != nil || forecast.Resources != nil || forecast.Others != nil {
		t.Fatalf("%+v has the effects %+v, %v:\n%q\n%q", s, forecast, err, src, out)
	}
	differences := append(comparison.Differences(), comparison.Suppressions()...)
	respells := s.Literals != style.LiteralsKeep || s.Equals != style.EqualsKeep || s.Joins != style.JoinsKeep
	convertsGetAtts := s.Functions != style.FunctionsKeep && s.GetAtt == style.GetAttConvert
	isChange := func(d format.Difference) bool {
		if isConvertedGetAtt(d) {
			return !convertsGetAtts
		}
		return d.Kind != format.Respelled || !respells
	}
	if slices.ContainsFunc(differences, isChange) {
		t.Fatalf("%+v: %s:\n%q\n%q", s, ListDifferences(differences), src, out)
	}
}
