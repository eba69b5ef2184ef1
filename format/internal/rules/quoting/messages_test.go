package quoting_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/cfnfmt/cfnfmt/format/internal/formattest"
)

func TestMessages(t *testing.T) {
	long := strings.Repeat("é", 200)
	for _, c := range []struct{ name, style, src, want string }{
		{"an argument", "", "A: !Ref Bucket", `intrinsic-quote: use "Bucket"`},
		{"the argument of a long form", "", "Fn::Sub: '${A}'", `intrinsic-quote: use "${A}"`},
		{"a scalar over two lines", "", "A: !Sub a\r\n  b", `intrinsic-quote: use "a b"`},
		{"a long value", "", "A: '" + long + "'", "plain-string: use " + long[:198] + "…" + long[:40]},
		{"a key that needs quotes", "", "'on': a", `quote-style: use "on"`},
		{"an unquoted name", "intrinsics: plain", "A: !Ref 'B'", "plain-string: use B"},
		{"an argument that needs quotes", "intrinsics: plain", "A: [!Sub '${B}']", `quote-style: use "${B}"`},
		{"a quoted string", "strings: quoted", "A: b", `quoted-string: use "b"`},
		{"a wildcard", "strings: keep", "A: *", `quote-wildcard: use "*": an unquoted * starts an alias`},
		{"a symbol", "symbols: quoted", `A: ^\d+`, `quote-symbols: use '^\d+'`},
		{
			"a boolean", "booleans: lower\nequals: quoted", "Conditions: {A: !Equals [True]}",
			`lowercase-boolean: use "true"`,
		},
	} {
		t.Run(c.name, func(t *testing.T) {
			_, findings := formattest.MustCheck(t, []byte(c.src), formattest.ParseStyle(t, []byte(c.style)))
			if len(findings) != 1 || fmt.Sprintf("%s: %s", findings[0].Rule, findings[0].Message) != c.want {
				t.Errorf("got %+v, want %s", findings, c.want)
			}
		})
	}
}
