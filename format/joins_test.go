package format_test

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"github.com/cfnfmt/cfnfmt/format"
	"github.com/cfnfmt/cfnfmt/style"
)

const output = "Outputs:\n  O:\n    Value: "

var onlyJoins = withJoins(style.Style{Strings: style.StringsKeep, Intrinsics: style.IntrinsicsKeep})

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
		if got := string(checkPromises(t, []byte(output+join+"\n"), onlyJoins)); got != output+want+"\n" {
			t.Errorf("%s: got %s", join, strings.TrimPrefix(got, output))
		}
	}
}

func TestJoinsThatStay(t *testing.T) {
	const join = `!Join ["-", [a, !Ref B]]`
	for _, src := range []string{
		output + `!Join ["$", [a, "{b}"]]`,
		output + `!Join ["", ["$", "", "{b}"]]`,
		output + `!Join ["", [!Sub "${A}$", !Ref B]]`,
		output + `!Join ["", [!Sub "${A", "}"]]`,
		output + `!Join ["", [!Sub "${AWS::NoValue}", a]]`,
		output + `!Join ["${A}", [a, b]]`,
		output + `!Join [1, [a, b]]`,
		output + `!Join ["", [a, true]]`,
		output + `!Join ["", [a, 012]]`,
		output + `!Join ["", [a, ~]]`,
		output + `!Join ["", [a, !Ref B.C]]`,
		output + `!Join ["", [a, !GetAtt "B.C}"]]`,
		output + `!Join ["", [a, !GetAtt B.my-key]]`,
		output + `!Join ["", [a, {Fn::GetAtt: [B, my-key]}]]`,
		output + `!Join ["", [a, !GetAtt [B, !Ref C]]]`,
		output + `!Join ["", [a, !Embed b]]`,
		output + `!Join ["", [&a a, b]]`,
		output + `&a ` + join,
		output + `!Embed {a: ` + join + `}`,
		output + `!Sub [` + join + `, {}]`,
		output + `{Ref: ` + join + `}`,
		output + join + " # cfnfmt: ignore",
		output + join + "\n    Fn::Transform: {Name: M}",
		output + join + "\nTransform: M",
		"Outputs: &a\n  O:\n    Value: " + join,
		"Resources: {}\nMetadata: " + join,
	} {
		if got := string(checkPromises(t, []byte(src+"\n"), onlyJoins)); got != src+"\n" {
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
			s := onlyJoins
			s.Width = c.width
			got := string(checkPromises(t, []byte(output+c.join+"\n"), s))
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
			start := resources + strings.TrimSuffix(output, " ")
			got := string(checkPromises(t, []byte(start+c.join), withJoins(style.Preset2027())))
			if got != start+c.want {
				t.Errorf("got\n%s", got)
			}
		})
	}
}

func TestGeneratedJoinsInAnyLayoutNeedOneRun(t *testing.T) {
	t.Parallel()
	for seed := range generatedCount() {
		g := newGenerator(seed)
		src := []byte("Resources:\n  O:\n    Value:" + g.joinBelow("    ") + g.pick("", "    Other: a\n"))
		s := style.Preset2027()
		if g.oneIn(2) {
			s = g.style()
		}
		checkPromises(t, src, withJoins(s))
	}
}

func TestGeneratedJoinsGiveTheSameString(t *testing.T) {
	t.Parallel()
	rewritten := 0
	for seed := range generatedCount() {
		g := newGenerator(seed)
		src := []byte(fmt.Sprintf(g.pick(output+"%s\n", output+"!If [C, %s, b]\n", output+"\n    - Fn::Base64: %s\n"), g.join(2)))
		// A narrow width makes a block of it.
		src = mustFormat(t, src, style.Style{Width: style.Width(400 - 360*g.IntN(2)), Functions: style.Functions(g.IntN(3))})
		if out := checkPromises(t, src, withJoins(g.style())); !strings.Contains(string(out), "Join") {
			rewritten++
		}
	}
	if rewritten < generatedCount()/3 || rewritten > generatedCount()*19/20 {
		t.Errorf("%d of %d are rewritten, so one of the two outcomes is hardly tested", rewritten, generatedCount())
	}
}

func TestAJoinThatWouldPassTheSizeLimitIsRefused(t *testing.T) {
	src := output + "!Join [" + strings.Repeat("s", 100_000) + ", [" + strings.Repeat("a, ", 100_000) + "]]\n"
	if out, err := format.Source([]byte(src), onlyJoins); out != nil || !errors.As(err, new(*format.LimitError)) {
		t.Errorf("got %d bytes, and %v", len(out), err)
	}
}

func TestAJoinAndItsSubCompareAsRespelled(t *testing.T) {
	const join = `!Join ["-", [a, !Ref B]]`
	for _, c := range []struct {
		one, other string
		want       format.DifferenceKind
	}{
		{output + join, output + `!Sub "a-${B}"`, format.Respelled},
		{output + join, `{"Outputs": {"O": {"Value": {"Fn::Sub": "a-${B}"}}}}`, format.Respelled},
		{output + `!Join ["-", [a, 1]]`, output + `a-1`, format.Respelled},
		{output + `!Join ["", [1, 2]]`, output + `"12"`, format.Respelled},
		{output + `!Join ["", [0, 1]]`, output + `01`, format.Changed},
		{output + join, output + `!Sub "a-${C}"`, format.Changed},
		{output + join, output + `!Sub "a-${!B}"`, format.Changed},
		{output + `!Join ["/", [x, !GetAtt C.my-key]]`, output + `!Sub "x/${C.my-key}"`, format.Changed},
		{output + `!Join ["\n", ["a ", !Ref B]]`, output + `!Sub "a \n${B}"`, format.Respelled},
		{output + join, output + `"a-${B}"`, format.Changed},
		{output + join, output + `!Sub ["a-${B}", {B: b}]`, format.Changed},
		{output + join, output + `&a !Sub "a-${B}"`, format.Changed},
		{output + `!Join ["", ["$", "{B}"]]`, output + `!Sub "${B}"`, format.Changed},
		{output + `!Join ["", [a, !Ref "AWS::NoValue"]]`, output + `!Sub "a${AWS::NoValue}"`, format.Changed},
		{"Transform: M\n" + output + join, "Transform: M\n" + output + `!Sub "a-${B}"`, format.Changed},
		{"Conditions: {C: " + join + "}", `Conditions: {C: !Sub "a-${B}"}`, format.Changed},
	} {
		for _, pair := range [][2]string{{c.one, c.other}, {c.other, c.one}} {
			if got := mustCompare(t, []byte(pair[0]), []byte(pair[1])); len(got) != 1 || got[0].Kind != c.want {
				t.Errorf("%q: got %s", pair, listDifferences(got))
			}
		}
	}
}
