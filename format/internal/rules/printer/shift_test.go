package printer_test

import (
	"testing"

	"github.com/cfnfmt/cfnfmt/format/internal/rules/printer"
	"github.com/cfnfmt/cfnfmt/style"
)

func TestShiftColumn(t *testing.T) {
	belowScalar := printer.Shift{BlockScalar: &printer.BlockScalarColumns{Text: 4, Owner: 2}}
	for name, c := range map[string]struct {
		shift printer.Shift
		line  string
		want  int
	}{
		"right":                        {printer.Shift{By: 2}, "a: b", 2},
		"left":                         {printer.Shift{By: -2}, "   a: b", 1},
		"not beyond column 0":          {printer.Shift{By: -4}, "  a: b", 0},
		"not beyond the minimum":       {printer.Shift{By: -4, MinColumn: 3}, "     a", 3},
		"indented comment":             {printer.Shift{By: 2}, " # c", 3},
		"comment in column 0":          {printer.Shift{By: 2}, "# c", 0},
		"empty line":                   {printer.Shift{By: 2}, "\n  a", 0},
		"text like a document marker":  {printer.Shift{By: -2}, "  --- a", 1},
		"real document marker":         {printer.Shift{}, "--- a", 0},
		"comment left of the text":     {belowScalar, "   # c", 3},
		"comment that would be text":   {belowScalar, "    # c", 2},
		"spaces as wide as the indent": {belowScalar, "    \n", 4},
		"spaces that would be text":    {belowScalar, "     \n", 0},
	} {
		t.Run(name, func(t *testing.T) {
			if got := c.shift.Column(c.line); got != c.want {
				t.Errorf("got %d, want %d", got, c.want)
			}
		})
	}
}

func TestCopyToShiftsEachNewLine(t *testing.T) {
	for name, c := range map[string]struct{ src, want string }{
		"LF":                  {"X:\n  - a\n\n  - b\nY: y\n", "X:\n    - a\n\n    - b\nY: y\n"},
		"CRLF":                {"X:\r\n  - a\r\n  - b\r\n", "X:\r\n    - a\r\n    - b\r\n"},
		"CR":                  {"X:\r  - a\r  - b\r", "X:\r    - a\r    - b\r"},
		"YAML 1.1 line break": {"X:\n  'a\u2028  b'\n", "X:\n    'a\u2028  b'\n"},
	} {
		t.Run(name, func(t *testing.T) {
			x := newFixture(t, c.src, style.Style{})
			x.BeginEdit(0)
			x.Shift.By = 2
			x.CopyTo(x.target().End)
			x.finish(t, c.want)
		})
	}
}

func TestCopyBlockScalarKeepsLaterLinesOutOfItsText(t *testing.T) {
	for name, c := range map[string]struct{ src, want string }{
		"comment left of the text":   {"X: |\n    a\n # c\nY: y\n", "X: |\n  a\n # c\nY: y\n"},
		"comment that would be text": {"X: |\n    a\n   # c\nY: y\n", "X: |\n  a\n# c\nY: y\n"},
		"spaces that would be text":  {"X: |\n    a\n    \nY: y\n", "X: |\n  a\n\nY: y\n"},
		"comment ends the file":      {"X: |\n    a\n   # c", "X: |\n  a\n# c"},
	} {
		t.Run(name, func(t *testing.T) {
			x := newFixture(t, c.src, style.Style{})
			x.BeginEdit(0)
			x.Shift.By = -2
			x.CopyBlockScalar(x.target(), 0)
			x.Shift.By = 0
			x.finish(t, c.want)
		})
	}
}

func TestATokenEndsTheBlockScalar(t *testing.T) {
	const src = "X: |\n  a\nY:\n    # c\n  - y\n"
	x := newFixture(t, src, style.Style{})
	x.BeginEdit(0)
	x.CopyBlockScalar(x.target(), 0)
	x.CopyTo(len(src))
	x.finish(t, src)
}

func TestCopyCommentsOf(t *testing.T) {
	// In each case the value of X, and the comments that belong to it, move right by 2.
	const head = "A:\n  X:\n"
	for name, c := range map[string]struct{ src, want string }{
		"indented comments":      {"    b\n   # c\n\n   # d\n", "      b\n     # c\n\n     # d\n"},
		"in the key's column":    {"    b\n  # c\n   # d\n", "      b\n  # c\n   # d\n"},
		"item of a flush list":   {"  - b\n  # - c\n  #   d\n  # e\n", "    - b\n    # - c\n    #   d\n  # e\n"},
		"list that is not flush": {"    - b\n  # - c\n", "      - b\n  # - c\n"},
		"code left of the key":   {"    b\n #   c: d\n", "      b\n #   c: d\n"},
		"after a block scalar":   {"    |\n     b\n   # c\n", "      |\n       b\n     # c\n"},
	} {
		t.Run(name, func(t *testing.T) {
			x := newFixture(t, head+c.src, style.Style{})
			n := x.target()
			x.BeginEdit(n.Indicator)
			x.Shift.By = 2
			x.CopyTo(n.End)
			x.CopyCommentsOf(n, 2)
			x.finish(t, head+c.want)
		})
	}
}
