package formattest

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/cfnfmt/cfnfmt/format"
	"github.com/cfnfmt/cfnfmt/format/internal/yaml/scalar"
	"github.com/cfnfmt/cfnfmt/style"
)

// CheckConverted converts src, and expects the result to be clean, and the same for a minified copy.
func CheckConverted(t testing.TB, src []byte, s style.Style) []byte {
	t.Helper()
	out, err := format.FromJSON(src, s)
	if err != nil {
		t.Fatalf("%+v: %v in %q", s, err, src)
	}
	if _, findings := MustCheck(t, out, s); slices.ContainsFunc(findings, format.Finding.Applies) {
		t.Fatalf("%+v: %q is not clean: %s", s, out, Describe(findings))
	}
	converted := s
	converted.Functions = cmp.Or(s.Functions, style.FunctionsShort) // JSON has no form to keep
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

// CheckToJSON reports false if src holds what JSON cannot. Otherwise it expects the JSON to mean the same, and to be stable.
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
		if !isConvertedGetAtt(d) && !isMisreading(d) {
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

var gainedQuotes = regexp.MustCompile(`^(?:the key )?was ([^"]*), is "(.*)"$`)

// isMisreading reports whether d only says that unquoted text, which CloudFormation misreads, has gained quotes.
func isMisreading(d format.Difference) bool {
	texts := gainedQuotes.FindStringSubmatch(d.Message)
	return texts != nil && texts[1] == texts[2] && (strings.HasPrefix(d.Message, "the key") || scalar.Resolve(texts[1]).Type == scalar.String)
}

// checkSameMeaning expects a template and its formatted self to differ in nothing but what the style respells.
func checkSameMeaning(t testing.TB, src, out []byte, s style.Style) {
	t.Helper()
	differences, err := format.Compare(src, out)
	if errors.As(err, new(*format.OldError)) {
		return // such as an alias inside its anchor
	}
	respells := s.Literals != style.LiteralsKeep || s.Equals != style.EqualsKeep || s.Joins != style.JoinsKeep
	convertsGetAtts := s.Functions != style.FunctionsKeep && s.GetAtt == style.GetAttConvert
	isChange := func(d format.Difference) bool {
		if isConvertedGetAtt(d) {
			return !convertsGetAtts
		}
		return d.Kind != format.Respelled || !respells
	}
	if err != nil || slices.ContainsFunc(differences, isChange) {
		t.Fatalf("%+v: %v, %s:\n%q\n%q", s, err, ListDifferences(differences), src, out)
	}
}
