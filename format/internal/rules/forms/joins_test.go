package forms_test

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"github.com/cfnfmt/cfnfmt/format"
	"github.com/cfnfmt/cfnfmt/format/internal/formattest"
	"github.com/cfnfmt/cfnfmt/style"
)

// checkJoin formats join as the value of an output, and expects the value to become want.
func checkJoin(t *testing.T, join, want string) {
	t.Helper()
	got := string(formattest.CheckPromises(t, []byte(formattest.InOutput+join+"\n"), formattest.OnlyJoins))
	if got != formattest.InOutput+want+"\n" {
		t.Errorf("got %s, want %s", strings.TrimPrefix(got, formattest.InOutput), want)
	}
}

func TestJoinsAreRewritten(t *testing.T) {
	for name, c := range map[string]struct{ join, want string }{
		"no items": {
			`!Join ["", []]`, `""`,
		},
		"dollar sign as the separator": {
			`!Join ["$", [a, b]]`, `"a$b"`,
		},
		"braces around a reference": {
			`!Join ["", ["{", !Ref A, "}$"]]`, `!Sub "{${A}}$"`,
		},
		"Sub with an escaped variable": {
			`!Join ["", [!Sub "${!A}${B}", "!"]]`, `!Sub "${!A}${B}!"`,
		},
		"GetAtt and an integer": {
			`!Join [" ", ["", !GetAtt [A, Bc.d_e], -1]]`, `!Sub " ${A.Bc.d_e} -1"`,
		},
		"nested Join": {
			`!Join [",", [!Join ["-", [a, !Ref B]], c]]`, `!Sub "a-${B},c"`,
		},
		"only the nested Join": {
			`!Join [",", [!Join ["-", [a, !Ref B]], !GetAZs ]]`, `!Join [",", [!Sub "a-${B}", !GetAZs ]]`,
		},
		"long form": {
			`{Fn::Join: ["", [a, {Ref: B}]]}`, `{"Fn::Sub": "a${B}"}`,
		},
		"operand of a tagged function": {
			`!Base64 {Fn::Join: ["", [a, !Ref B]]}`, `!Base64 {"Fn::Sub": "a${B}"}`,
		},
		"inside a flow list": {
			`!If [C, !Join ["", [!Ref B, "\n"]], d]`, `!If [C, !Sub "${B}\n", d]`,
		},
		"several lines": {
			`!Join ["\n", [a, !Ref B, ""]]`, "!Sub |\n      a\n      ${B}",
		},
		"leading space": {
			`!Join ["\n", [" a", b]]`, "|2-\n       a\n      b",
		},
	} {
		t.Run(name, func(t *testing.T) {
			checkJoin(t, c.join, c.want)
		})
	}
}

func TestAJoinKeepsItsEscapes(t *testing.T) {
	for name, c := range map[string]struct{ join, want string }{
		"in an item":           {`!Join ["-", ["caf\u00e9", !Ref B]]`, `!Sub "caf\u00e9-${B}"`},
		"in the separator":     {`!Join ["\xB7", [a, b, c]]`, `"a\xB7b\xB7c"`},
		"in a Sub":             {`!Join ["", [a, !Sub "${B}\U0001F69A"]]`, `!Sub "a${B}\U0001F69A"`},
		"in a name":            {`!Join ["", [a, !GetAtt [B, "\x42"]]]`, `!Sub "a${B.\x42}"`},
		"in a nested Join":     {`!Join ["", [a, !Join ["\_", [b, c]]]]`, `"ab\_c"`},
		"beside the raw one":   {`!Join ["", [é, "\u00e9é", '\u00e9']]`, `"é\u00e9é\\u00e9"`},
		"beside double quotes": {`!Join ["", ['"', "\u00e9", '"']]`, `"\"\u00e9\""`},
	} {
		t.Run(name, func(t *testing.T) {
			checkJoin(t, c.join, c.want)
		})
	}
}

func TestJoinsThatStay(t *testing.T) {
	const join = `!Join ["-", [a, !Ref B]]`
	const output = formattest.InOutput
	for name, src := range map[string]string{
		"separator would start a variable": output + `!Join ["$", [a, "{b}"]]`,
		"items would start a variable":     output + `!Join ["", ["$", "", "{b}"]]`,
		"dollar sign before a reference":   output + `!Join ["", [!Sub "${A}$", !Ref B]]`,
		"unclosed variable":                output + `!Join ["", [!Sub "${A", "}"]]`,
		"AWS::NoValue":                     output + `!Join ["", [!Sub "${AWS::NoValue}", a]]`,
		"variable in the separator":        output + `!Join ["${A}", [a, b]]`,
		"number as the separator":          output + `!Join [1, [a, b]]`,
		"boolean":                          output + `!Join ["", [a, true]]`,
		"leading zero":                     output + `!Join ["", [a, 012]]`,
		"null":                             output + `!Join ["", [a, ~]]`,
		"Ref with a dot":                   output + `!Join ["", [a, !Ref B.C]]`,
		"attribute with a brace":           output + `!Join ["", [a, !GetAtt "B.C}"]]`,
		"attribute with a hyphen":          output + `!Join ["", [a, !GetAtt B.my-key]]`,
		"long GetAtt with a hyphen":        output + `!Join ["", [a, {Fn::GetAtt: [B, my-key]}]]`,
		"function as the attribute":        output + `!Join ["", [a, !GetAtt [B, !Ref C]]]`,
		"unknown tag on an item":           output + `!Join ["", [a, !Embed b]]`,
		"anchor on an item":                output + `!Join ["", [&a a, b]]`,
		"anchor on the Join":               output + `&a ` + join,
		"under an unknown tag":             output + `!Embed {a: ` + join + `}`,
		"template string of a Sub":         output + `!Sub [` + join + `, {}]`,
		"operand of Ref":                   output + `{Ref: ` + join + `}`,
		"directive":                        output + join + " # cfnfmt: ignore",
		"beside Fn::Transform":             output + join + "\n    Fn::Transform: {Name: M}",
		"template with a Transform":        output + join + "\nTransform: M",
		"under an anchor":                  "Outputs: &a\n  O:\n    Value: " + join,
		"in Metadata":                      "Resources: {}\nMetadata: " + join,
	} {
		t.Run(name, func(t *testing.T) {
			if got := string(formattest.CheckPromises(t, []byte(src+"\n"), formattest.OnlyJoins)); got != src+"\n" {
				t.Errorf("%s\nbecomes\n%s", src, got)
			}
		})
	}
}

func TestAJoinStaysIfItsSubWouldBeHarderToRead(t *testing.T) {
	// values returns a Join with one value on each line, whose Sub would end in the given column.
	values := func(separator string, columns int) string {
		first := strings.Repeat("a", columns-len(`    Value: !Sub "${B}"`+separator))
		return "!Join\n      - \"" + separator + "\"\n      - - " + first + "\n        - !Ref B"
	}
	long := strings.Repeat("a", 100)
	nested := strings.ReplaceAll(values(",", 110), "\n", "\n    ")
	for name, c := range map[string]struct {
		join  string
		width style.Width
		stays bool
	}{
		"a line ends in a space":            {`!Join ["\n", ["a ", b]]`, 0, true},
		"a line holds a tab":                {`!Join ["\n", ["a\tb", !Ref B]]`, 0, true},
		"a line holds an escaped letter":    {`!Join ["\n", ["caf\u00e9", !Ref B]]`, 0, true},
		"the last line is empty":            {`!Join ["\n", [a, "", ""]]`, 0, true},
		"a tag would need a digit":          {`!Join ["\n", [" a", !Ref B]]`, 0, true},
		"lines before a comment":            {`!Join ["\n", [a, !Ref B]] # note`, 0, true},
		"lines in brackets":                 {`!If [C, !Join ["\n", [a, !Ref B]], d]`, 0, true},
		"lines that leave their brackets":   {`!If [C, !Join ["\n", [a, !Ref B]], d]`, 40, false},
		"values that fill 100 columns":      {values(",", 100), 0, false},
		"values that pass 100 columns":      {values(",", 101), 0, true},
		"values that fill the width":        {values(",", 120), 120, false},
		"values that pass the width":        {values(",", 61), 60, true},
		"values after a comma and a space":  {values(", ", 101), 0, true},
		"parts that no comma joins":         {values("/", 101), 0, false},
		"values that were on one line":      {`!Join [",", [` + long + `, !Ref B]]`, 0, false},
		"values in brackets, one to a line": {"!Join [\",\", [\n      " + long + ",\n      !Ref B]]", 0, true},
		"values inside another Join": {
			"!Join\n      - \"=\"\n      - - a\n        - " + nested, 0, true,
		},
	} {
		t.Run(name, func(t *testing.T) {
			s := formattest.OnlyJoins
			s.Width = c.width
			got := string(formattest.CheckPromises(t, []byte(formattest.InOutput+c.join+"\n"), s))
			if stays := !strings.Contains(got, "Sub") && strings.Contains(got, "Join"); stays != c.stays {
				t.Errorf("got\n%s", got)
			}
		})
	}
}

func TestAJoinThatOtherPassesMakeRewritableNeedsOneRun(t *testing.T) {
	const resources = "Resources: {}\n\n"
	for name, c := range map[string]struct{ join, want string }{
		"a commented-out item at the key's column": {
			" !Join\n      - \"-\"\n      - - a\n        - !Ref B\n    # - old\n", " !Sub \"a-${B}\"\n    # - old\n",
		},
		"brackets on the next line, before a comment": {
			"\n      Fn::Join:\n        [\"-\", [a, !Ref B]] # note\n", " !Sub \"a-${B}\"  # note\n",
		},
	} {
		t.Run(name, func(t *testing.T) {
			start := resources + strings.TrimSuffix(formattest.InOutput, " ")
			got := string(formattest.CheckPromises(t, []byte(start+c.join), formattest.WithJoins(style.Preset2027())))
			if got != start+c.want {
				t.Errorf("got\n%s", got)
			}
		})
	}
}

func TestGeneratedJoinsInAnyLayoutNeedOneRun(t *testing.T) {
	t.Parallel()
	for seed := range formattest.GeneratedCount() {
		g := formattest.NewGenerator(seed)
		src := []byte("Resources:\n  O:\n    Value:" + g.JoinBelow("    ") + g.Pick("", "    Other: a\n"))
		s := style.Preset2027()
		if g.OneIn(2) {
			s = g.Style()
		}
		formattest.CheckPromises(t, src, formattest.WithJoins(s))
	}
}

func TestGeneratedJoinsGiveTheSameString(t *testing.T) {
	t.Parallel()
	rewritten := 0
	for seed := range formattest.GeneratedCount() {
		g := formattest.NewGenerator(seed)
		around := g.Pick("%s\n", "!If [C, %s, b]\n", "\n    - Fn::Base64: %s\n")
		src := []byte(formattest.InOutput + fmt.Sprintf(around, g.Join(2)))
		// Vary the layout first. The narrow width puts the Join in block style.
		layout := style.Style{Width: style.Width(400 - 360*g.IntN(2)), Functions: style.Functions(g.IntN(3))}
		src = formattest.MustFormat(t, src, layout)
		out := formattest.CheckPromises(t, src, formattest.WithJoins(g.Style()))
		if !strings.Contains(string(out), "Join") {
			rewritten++
		}
	}
	if total := formattest.GeneratedCount(); rewritten < total/3 || rewritten > total*19/20 {
		t.Errorf("%d of %d are rewritten, so one of the two outcomes is hardly tested", rewritten, total)
	}
}

func TestAJoinThatWouldPassTheSizeLimitIsAnError(t *testing.T) {
	separator, items := strings.Repeat("s", 100_000), strings.Repeat("a, ", 100_000)
	src := formattest.InOutput + "!Join [" + separator + ", [" + items + "]]\n"
	out, err := format.Source([]byte(src), formattest.OnlyJoins)
	if out != nil || !errors.As(err, new(*format.LimitError)) {
		t.Errorf("got %d bytes, and %v", len(out), err)
	}
}
