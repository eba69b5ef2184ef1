//go:build integration

package format_test

import (
	"bytes"
	"cmp"
	"encoding/json"
	"os"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/cfnfmt/cfnfmt/format"
	"github.com/cfnfmt/cfnfmt/format/internal/formattest"
	"github.com/cfnfmt/cfnfmt/style"
)

// A loaded template is what cfn-lint's decoder and the SAM translator make of a file, or nil.
type loaded struct{ Decoded, Translated any }

func TestCloudFormationReadersSeeNoChange(t *testing.T) {
	t.Parallel()
	r := startReader(t, cmp.Or(os.Getenv("CFNFMT_CFN_PYTHON"), "python3"), "load.py")
	files := map[string][]byte{}
	for _, name := range []string{"functions-short.yaml", "functions-long.yaml", "functions-sam.yaml", "structure-sam.yaml", "json-template.json"} {
		files[name] = formattest.GoldenCase("../testdata/golden/").Read(t, name)
	}
	if os.Getenv("CFNFMT_CORPUS") != "" {
		for name, src := range formattest.FilesUnder(t, "CFNFMT_CORPUS") {
			if formattest.IsSampled(6, name) {
				files[name] = src
			}
		}
	}
	// Every style but the first leaves numbers and booleans as they are, so types and hashed logical ids must be equal
	// too.
	structured := style.Preset2027()
	structured.Literals, structured.Versions, structured.Booleans = style.LiteralsKeep, style.VersionsKeep, style.BooleansKeep
	styles := []style.Style{
		style.Canonical(),
		structured,
		{Literals: style.LiteralsKeep, Functions: style.FunctionsLong},
	}
	counts := map[string]int{}
	for name, src := range files {
		var before loaded
		r.ask(t, src, &before)
		convert := format.Source
		if json.Valid(format.Decode(src)) {
			convert = format.FromJSON
		}
		for i, s := range styles {
			out, err := convert(src, s)
			if err != nil {
				t.Fatalf("%s: %v", name, err)
			}
			var after loaded
			r.ask(t, out, &after)
			for reader, pair := range map[string][2]any{
				"cfn-lint": {before.Decoded, after.Decoded}, "SAM": {before.Translated, after.Translated},
			} {
				if pair[0] == nil {
					continue
				}
				counts[reader]++
				if !reflect.DeepEqual(normalized(pair[0], i == 0), normalized(pair[1], i == 0)) {
					t.Errorf("%s: %s sees a change under %+v", name, reader, s)
				}
			}
		}
	}
	t.Logf("outputs compared, %d for each file: %v", len(styles), counts)
	if counts["cfn-lint"] == 0 || counts["SAM"] == 0 {
		t.Error("a reader refuses everything")
	}
}

// orderedTokens returns JSON's tokens, so that the order of keys counts and 1 is not 1.0.
func orderedTokens(text []byte) (tokens []any) {
	decoder := json.NewDecoder(bytes.NewReader(text))
	decoder.UseNumber()
	for {
		token, err := decoder.Token()
		if err != nil {
			return tokens
		}
		if number, ok := token.(json.Number); ok && strings.ContainsAny(string(number), ".eE") {
			token, _ = number.Float64()
		}
		tokens = append(tokens, token)
	}
}

func TestToJSONIsWhatTheAWSCLILoads(t *testing.T) {
	t.Parallel()
	r := startReader(t, cmp.Or(os.Getenv("CFNFMT_CFN_PYTHON"), "python3"), "load_awscli.py")
	files := map[string][]byte{
		"sample": formattest.GoldenCase("../testdata/golden/compare-sample").Read(t, ".yaml"),
		"merges": []byte("- &a {b: 1, c: 2}\n- {d: 3, <<: [{e: 4, c: 6}, *a], b: 5}\n- {<<: *a, <<: {c: 7}}"),
	}
	for _, value := range append([]string{"0644", "1:30.5", "1.0e+3", "-.5", "0b1_1", "+0x_F", "1.", "0:30"}, formattest.AwkwardStrings...) {
		files[value] = []byte("A: " + value + "\nB: !Ref " + value + "\nC: !GetAtt " + value)
	}
	if os.Getenv("CFNFMT_CORPUS") != "" {
		for name, src := range formattest.FilesUnder(t, "CFNFMT_CORPUS") {
			if formattest.IsSampled(4, name) {
				files[name] = src
			}
		}
	}
	compared := 0
	for name, src := range files {
		got, err := format.ToJSON(src, style.Style{})
		var want json.RawMessage
		if r.ask(t, src, &want); err != nil || string(want) == "null" {
			continue
		}
		compared++
		// The loader keeps one entry of a repeated key, and does the same with the JSON.
		if findings, _ := format.Check(src, style.Style{}); formattest.CountRule(findings, style.DuplicateKey) > 0 || json.Valid(src) {
			r.ask(t, got, (*json.RawMessage)(&got))
		}
		if !slices.Equal(orderedTokens(got), orderedTokens(want)) {
			t.Errorf("%s: got %.300s, want %.300s", name, got, want)
		}
	}
	t.Logf("%d of %d compared", compared, len(files))
	if compared < len(files)/2 {
		t.Error("too many are refused for this to be a test")
	}
}
