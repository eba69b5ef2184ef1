package formattest

import (
	"encoding/binary"
	"slices"
	"strings"
	"unicode/utf16"
)

// EncodeUTF16 encodes the given text as UTF-16 with a byte order mark.
func EncodeUTF16(text string, order binary.AppendByteOrder) (encoded []byte) {
	for _, unit := range utf16.Encode([]rune("\uFEFF" + text)) {
		encoded = order.AppendUint16(encoded, unit)
	}
	return encoded
}

// UTF16LE encodes the given text as little-endian UTF-16 with a byte order mark, which is how Windows tools save files.
func UTF16LE(text string) []byte { return EncodeUTF16(text, binary.LittleEndian) }

// Repeat calls the function piece with each number from 0 to n-1, and concatenates the results.
func Repeat(n int, piece func(int) string) string {
	var all strings.Builder
	for i := range n {
		all.WriteString(piece(i))
	}
	return all.String()
}

// Tokens are pieces of YAML that fuzz tests join into inputs, because random bytes seldom form valid YAML.
var Tokens = []string{
	"a", "b c", "'a'", `"a"`, "'1'", "'*'", `'a"'`, "*", "*.a", "{{resolve:a}}", "{{resolve:", "}}", "012", "yes", "'", `"`, `\`,
	"!Ref ", "!Join ", "! ", "&x ", "*x", "Ref: ", "Description: ", "Resources:\n A:\n  Properties: ", "\n  Type: ", "!Join [, [", `"a\nb"`, "Fn::GetAtt: ", "!GetAtt ", "a.b", "Resources:\n", "Resources:\n- ", "k: ", "k:", ": ", ":", "- ", "-", "? ", "?", ",", "[", "]", "{", "}",
	"\n", "\n", "\n ", "\n  ", "\r\n", "\r", "\u2028", "\u0085", " ", "\t", "\u3000", "#", " # c", "# cfnfmt: ignore\n",
	"|\n ", "|+\n", "|1\n  ", ">-\n   ", "\n    ", "\n\n", "\n \t\n", "\n   \t# c\n", "# - c", "# cfnfmt: off\n", ">", "---", "...", "%YAML 1.1\n", "%", strings.Repeat("k", 1020), strings.Repeat(" ", 510),
}

// PickTokens builds a YAML input from a fuzzer's random bytes. Each byte selects one of the given tokens, and the
// selected tokens are concatenated.
func PickTokens(from []string, picks []byte) (src []byte) {
	const most = 200 // longer inputs are slow, and find no more bugs
	for _, pick := range picks[:min(len(picks), most)] {
		src = append(src, from[int(pick)%len(from)]...)
	}
	return src
}

// MeaningTokens is a list of YAML pieces for fuzzing code that reads a template's values. It extends [Tokens] with
// pieces that affect those values, such as merge keys, type tags and numbers.
var MeaningTokens = slices.Concat(Tokens, []string{
	"<<: ", "<<: *x\n", "&y ", "*y ", "!!str ", "!!int ", "!!null ", "!Embed ", "!ToJsonString ", "!Sub ", "Fn::Join: ", "${a}",
	"Outputs:\n- ", "Transform: t\n", "1", "1.0", "0x1", "1:0", "~", ".inf", "true", "{}", "[]", `"\u00e9\n"`,
})

// Spliced returns a copy of src with one small random change. At a random place it deletes up to two bytes, and usually
// inserts a random piece of YAML.
func (g *Generator) Spliced(src []byte) []byte {
	start := g.IntN(len(src) + 1)
	end := min(len(src), start+g.IntN(3))
	return slices.Concat(src[:start], []byte(g.Pick("", g.Pick(MeaningTokens...), g.Pick(MeaningTokens...))), src[end:])
}
