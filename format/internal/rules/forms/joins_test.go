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

func TestJoinsAreRewritten(t *testing.T) {
	for join, want := range map[string]string{
		`!Join ["", []]`:                                    `""`,
		`!Join ["$", [a, b]]`:                               `"a$b"`,
		`!Join ["", ["{", !Ref A, "}$"]]`:                   `!Sub "{${A}}$"`,
		`!Join ["", [!Sub "${!A}${B}", "!"]]`:               `!Sub "${!A}${B}!"`,
		`!Join [" ", ["", !GetAtt [A, Bc.d_e], -1]]`:        `!Sub " ${A.Bc.d_e} -1"`,
		`!Join [",", [!Join ["-", [a, !Ref B]], c]]`:        `!Sub "a-${B},c"`,
		`!Join [",", [!Join ["-", [a, !Ref B]], !GetAZs ]]`: `!Join [",", [!Sub "a-${B}", !GetAZs ]]`,
		`{Fn::Join: ["", [a, {Ref: B}]]}`:                   `{"Fn::Sub": "a${B}"}`,
		`!Base64 {Fn::Join: ["", [a, !Ref B]]}`:             `!Base64 {"Fn::Sub": "a${B}"}`,
		`!If [C, !Join ["", [!Ref B, "\n"]], d]`:            `!If [C, !Sub "${B}\n", d]`,
		`!Join ["\n", [a, !Ref B, ""]]`:                     "!Sub |\n      a\n      ${B}",
		`!Join ["\n", [" a", b]]`:                           "|2-\n       a\n      b",
	} {
		if got := string(formattest.CheckPromises(t, []byte(formattest.InOutput+join+"\n"), formattest.OnlyJoins)); got != formattest.InOutput+want+"\n" {
			t.Errorf("%s: got %s", join, strings.TrimPrefix(got, formattest.InOutput))
		}
	}
}

func TestJoinsThatStay(t *testing.T) {
	const join = `!Join ["-", [a, !Ref B]]`
	for _, src := range []string{
		formattest.InOutput + `!Join ["$", [a, "{b}"]]`,
		formattest.InOutput + `!Join ["", ["$", "", "{b}"]]`,
		formattest.InOutput + `!Join ["", [!Sub "${A}$", !Ref B]]`,
		formattest.InOutput + `!Join ["", [!Sub "${A", "}"]]`,
		formattest.InOutput + `!Join ["", [!Sub "${AWS::NoValue}", a]]`,
		formattest.InOutput + `!Join ["${A}", [a, b]]`,
		formattest.InOutput + `!Join [1, [a, b]]`,
		formattest.InOutput + `!Join ["", [a, true]]`,
		formattest.InOutput + `!Join ["", [a, 012]]`,
		formattest.InOutput + `!Join ["", [a, ~]]`,
		formattest.InOutput + `!Join ["", [a, !Ref B.C]]`,
		formattest.InOutput + `!Join ["", [a, !GetAtt "B.C}"]]`,
		formattest.InOutput + `!Join ["", [a, !GetAtt B.my-key]]`,
		formattest.InOutput + `!Join ["", [a, {Fn::GetAtt: [B, my-key]}]]`,
		formattest.InOutput + `!Join ["", [a, !GetAtt [B, !Ref C]]]`,
		formattest.InOutput + `!Join ["", [a, !Embed b]]`,
		formattest.InOutput + `!Join ["", [&a a, b]]`,
		formattest.InOutput + `&a ` + join,
		formattest.InOutput + `!Embed {a: ` + join + `}`,
		formattest.InOutput + `!Sub [` + join + `, {}]`,
		formattest.InOutput + `{Ref: ` + join + `}`,
		formattest.InOutput + join + " # cfnfmt: ignore",
		formattest.InOutput + join + "\n    Fn::Transform: {Name: M}",
		formattest.InOutput + join + "\nTransform: M",
		"Outputs: &a\n  O:\n    Value: " + join,
		"Resources: {}\nMetadata: " + join,
	} {
		if got := string(formattest.CheckPromises(t, []byte(src+"\n"), formattest.OnlyJoins)); got != src+"\n" {
			t.Errorf("%s\nbecomes\n%s", src, got)
		}
	}
}

func TestAJoinStaysIfItsSubWouldReadWorse(t *testing.T) {
	// values returns a Join with one value to a line, whose Sub would end in the given column.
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

func TestAJoinThatTheLayoutReleasesIsRewrittenInTheSameRun(t *testing.T) {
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
		src := []byte(fmt.Sprintf(g.Pick(formattest.InOutput+"%s\n", formattest.InOutput+"!If [C, %s, b]\n", formattest.InOutput+"\n    - Fn::Base64: %s\n"), g.Join(2)))
		// A narrow width makes a block of it.
		src = formattest.MustFormat(t, src, style.Style{Width: style.Width(400 - 360*g.IntN(2)), Functions: style.Functions(g.IntN(3))})
		if out := formattest.CheckPromises(t, src, formattest.WithJoins(g.Style())); !strings.Contains(string(out), "Join") {
			rewritten++
		}
	}
	if rewritten < formattest.GeneratedCount()/3 || rewritten > formattest.GeneratedCount()*19/20 {
		t.Errorf("%d of %d are rewritten, so one of the two outcomes is hardly tested", rewritten, formattest.GeneratedCount())
	}
}

func TestAJoinThatWouldPassTheSizeLimitIsRefused(t *testing.T) {
	src := formattest.InOutput + "!Join [" + strings.Repeat("s", 100_000) + ", [" + strings.Repeat("a, ", 100_000) + "]]\n"
	if out, err := format.Source([]byte(src), formattest.OnlyJoins); out != nil || !errors.As(err, new(*format.LimitError)) {
		t.Errorf("got %d bytes, and %v", len(out), err)
	}
}

func TestAJoinAndItsSubCompareAsRespelled(t *testing.T) {
	const join = `!Join ["-", [a, !Ref B]]`
	for _, c := range []struct {
		one, other string
		want       format.DifferenceKind
	}{
		{formattest.InOutput + join, formattest.InOutput + `!Sub "a-${B}"`, format.Respelled},
		{formattest.InOutput + join, `{"Outputs": {"O": {"Value": {"Fn::Sub": "a-${B}"}}}}`, format.Respelled},
		{formattest.InOutput + `!Join ["-", [a, 1]]`, formattest.InOutput + `a-1`, format.Respelled},
		{formattest.InOutput + `!Join ["", [1, 2]]`, formattest.InOutput + `"12"`, format.Respelled},
		{formattest.InOutput + `!Join ["", [0, 1]]`, formattest.InOutput + `01`, format.Changed},
		{formattest.InOutput + join, formattest.InOutput + `!Sub "a-${C}"`, format.Changed},
		{formattest.InOutput + join, formattest.InOutput + `!Sub "a-${!B}"`, format.Changed},
		{formattest.InOutput + `!Join ["/", [x, !GetAtt C.my-key]]`, formattest.InOutput + `!Sub "x/${C.my-key}"`, format.Changed},
		{formattest.InOutput + `!Join ["\n", ["a ", !Ref B]]`, formattest.InOutput + `!Sub "a \n${B}"`, format.Respelled},
		{formattest.InOutput + join, formattest.InOutput + `"a-${B}"`, format.Changed},
		{formattest.InOutput + join, formattest.InOutput + `!Sub ["a-${B}", {B: b}]`, format.Changed},
		{formattest.InOutput + join, formattest.InOutput + `&a !Sub "a-${B}"`, format.Changed},
		{formattest.InOutput + `!Join ["", ["$", "{B}"]]`, formattest.InOutput + `!Sub "${B}"`, format.Changed},
		{formattest.InOutput + `!Join ["", [a, !Ref "AWS::NoValue"]]`, formattest.InOutput + `!Sub "a${AWS::NoValue}"`, format.Changed},
		{"Transform: M\n" + formattest.InOutput + join, "Transform: M\n" + formattest.InOutput + `!Sub "a-${B}"`, format.Changed},
		{"Conditions: {C: " + join + "}", `Conditions: {C: !Sub "a-${B}"}`, format.Changed},
	} {
		for _, pair := range [][2]string{{c.one, c.other}, {c.other, c.one}} {
			if got := formattest.MustCompare(t, []byte(pair[0]), []byte(pair[1])); len(got) != 1 || got[0].Kind != c.want {
				t.Errorf("%q: got %s", pair, formattest.ListDifferences(got))
			}
		}
	}
}
