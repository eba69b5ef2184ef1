package format_test

import (
	"errors"
	"strings"
	"testing"

	"github.com/cfnfmt/cfnfmt/format"
	"github.com/cfnfmt/cfnfmt/format/internal/formattest"
	"github.com/cfnfmt/cfnfmt/style"
)

func TestOutputPastALimitIsRefused(t *testing.T) {
	nested := func(open, inside, closing string) string {
		return strings.Repeat(open, 150) + inside + strings.Repeat(closing, 150)
	}
	stairs := formattest.Repeat(150, func(i int) string { return strings.Repeat(" ", i) + "a:\n" })
	for name, c := range map[string]struct {
		src   string
		style style.Style
	}{
		"quotes":      {"A: !Ref B\n" + strings.Repeat("\n", format.MaxSize-10), style.Style{}},
		"indentation": {stairs + strings.Repeat(" ", 150) + "[" + strings.Repeat("\nb,", 20_000) + "]", formattest.Roomy},
		"brackets":    {nested("[", strings.Repeat("a,\n", 20_000), "]"), style.Canonical()},
		"depth":       {"A: " + nested("!If [", "", "]"), style.Style{Functions: style.FunctionsLong}},
	} {
		out, err := format.Source([]byte(c.src), c.style)
		if limit, ok := errors.AsType[*format.LimitError](err); out != nil || !ok || !strings.HasPrefix(limit.Message, "once formatted") {
			t.Errorf("%s: got %v", name, err)
		}
	}
}

func TestInvalidStyleIsAnError(t *testing.T) {
	if out, err := format.Source([]byte("A: 'a'"), style.Style{Quote: 9}); err == nil || out != nil {
		t.Errorf("got %q, %v", out, err)
	}
}
