package verify

import (
	"strings"
	"testing"

	"github.com/cfnfmt/cfnfmt/format/internal/cfn"
	"github.com/cfnfmt/cfnfmt/format/internal/cfn/meaning"
	"github.com/cfnfmt/cfnfmt/format/internal/yaml/syntax"
)

// The other guards are tested through the API, which cannot be made to write wrong JSON.
func TestWrongJSONIsRefused(t *testing.T) {
	f, err := syntax.Parse("A: !Ref b\nC: 1\n")
	if err != nil {
		t.Fatal(err)
	}
	input, err := meaning.Read(cfn.Read(f))
	if err != nil {
		t.Fatal(err)
	}
	for json, want := range map[string]string{
		`{"A": {"Ref": "b"}, "C": 1}`:   "",
		`{"A": {"Ref": "b"}, "C": "1"}`: "C changed",
		`{"A": {"Ref": "b"}}`:           "C changed",
		`{"A": "b", "C": 1}`:            "A changed",
		`{"A": `:                        "does not parse",
	} {
		if err := JSON(input, json); (err == nil) != (want == "") || err != nil && !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", json, err, want)
		}
	}
}
