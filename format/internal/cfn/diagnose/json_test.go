package diagnose_test

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"github.com/cfnfmt/cfnfmt/format/internal/cfn/diagnose"
	"github.com/cfnfmt/cfnfmt/format/internal/text"
	"github.com/cfnfmt/cfnfmt/format/internal/yaml/syntax"
)

func TestJSONErrors(t *testing.T) {
	for _, c := range []struct{ name, src, at, cause string }{
		{"empty", " \n", "1:1", "empty"},
		{"block YAML", "\nA: a\n", "2:1", "this is YAML"},
		{"flow YAML", "{A: a}", "1:1", "this is YAML"},
		{"cut short", "{\"A\": 1\n", "1:8", "ends before"},
		{"trailing comma", "[1,\n]", "1:3", "no comma before"},
		{"NUL", "[\x00", "1:2", "UTF-16"},
		{"line break in a string", "[\"a\n\"]", "1:4", "inside a string"},
		{"unknown escape", `["\d"]`, "1:4", "not an escape"},
		{"comment", "[// a\n]", "1:2", "no comments"},
		{"single quotes", "['a']", "1:2", "straight double quotes"},
		{"no-break space", "[\u00a01]", "1:2", "not white space"},
		{"extra bracket", "{}}", "1:3", "text follows the end"},
		{"missing comma", "[1 2]", "1:4", "a comma or a closing bracket"},
		{"missing colon", `{"A" 1}`, "1:6", "a colon is missing"},
		{"unquoted key", `{"A": 1, B: 2}`, "1:10", "a key in double quotes"},
		{"unquoted value", `{"A": b}`, "1:7", "expected a JSON value"},
	} {
		t.Run(c.name, func(t *testing.T) {
			_, err := syntax.ParseJSON(c.src)
			jsonErr, ok := errors.AsType[*syntax.JSONError](err)
			if !ok {
				t.Fatalf("got %v, want a JSONError", err)
			}
			got, _ := errors.AsType[*text.Error](diagnose.JSONError(jsonErr))
			at := fmt.Sprintf("%d:%d", got.At.Line, got.At.Column)
			if at != c.at || !strings.Contains(got.Message, c.cause) {
				t.Errorf("got %s: %s, want %s with %q", at, got.Message, c.at, c.cause)
			}
		})
	}
}
