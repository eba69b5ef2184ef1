package scalar

import (
	"slices"
	"testing"

	"github.com/cfnfmt/cfnfmt/style"
)

func TestReadText(t *testing.T) {
	for _, c := range []struct {
		name, spelling, value string
		want                  []Escape
	}{
		{"single quotes have no escapes", `'\u00e9'`, `\u00e9`, nil},
		{"required escapes", `"\"\\\n\/"`, "\"\\\n/", nil},
		{"escaped ASCII white space", `"a\x20b"`, "a b", nil},
		{"after the same raw character", `"é\u00e9"`, "éé", []Escape{{2, 'é', `\u00e9`}}},
		{"after a folded line", "\"a\n   \\xe9\"", "a é", []Escape{{2, 'é', `\xe9`}}},
		{"named character", `"a\_"`, "a\u00a0", []Escape{{1, '\u00a0', `\_`}}},
		{"eight digits", `"\U0001F69A"`, "🚚", []Escape{{0, '🚚', `\U0001F69A`}}},
		{"surrogate pair in JSON", `"\ud83d\ude9a"`, "🚚", []Escape{{0, '🚚', `\ud83d\ude9a`}}},
	} {
		t.Run(c.name, func(t *testing.T) {
			if got := ReadText(c.spelling, c.value); got.Value != c.value || !slices.Equal(got.Escapes, c.want) {
				t.Errorf("got %+v, want the escapes %+v", got, c.want)
			}
		})
	}
}

func TestEscapesSurviveSlicingAndConcatenation(t *testing.T) {
	text := ReadText(`"\xe9-\u00e8"`, "é-è")
	var swapped TextBuilder
	swapped.Add(text.Slice(len("é-"), len("é-è")))
	swapped.Add(Text{Value: "é"})
	swapped.Add(text.Slice(0, len("é-")))
	if got, want := swapped.Text().Quoted(new(style.Style)), `"\u00e8é\xe9-"`; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestQuoted(t *testing.T) {
	single := style.Style{Quote: style.QuoteSingle}
	for _, c := range []struct {
		name, value string
		style       style.Style
		want        string
	}{
		{"double quotes by default", "a", style.Style{}, `"a"`},
		{"single quotes if preferred", "a", single, `'a'`},
		{"other quotes to avoid an escape", "it's", single, `"it's"`},
		{"preferred quotes on a tie", `'"`, single, `'''"'`},
		{"escapes allowed", `a"`, style.Style{Escapes: style.EscapesAllow}, `"a\""`},
		{"a line break needs double quotes", "a\nb", single, `"a\nb"`},
	} {
		t.Run(c.name, func(t *testing.T) {
			if got := (Text{Value: c.value}).Quoted(&c.style); got != c.want {
				t.Errorf("got %s, want %s", got, c.want)
			}
		})
	}
}

func TestFitsLiteralBlock(t *testing.T) {
	for _, c := range []struct {
		name string
		text Text
		want bool
	}{
		{"two lines", Text{Value: "a\nb"}, true},
		{"final line break", Text{Value: "a\nb\n"}, true},
		{"one line", Text{Value: "a\n"}, false},
		{"trailing empty line", Text{Value: "a\nb\n\n"}, false},
		{"trailing space", Text{Value: "a \nb"}, false},
		{"control character", Text{Value: "a\x1b\nb"}, false},
		{"author's escape", ReadText(`"\xe9\nb"`, "é\nb"), false},
	} {
		t.Run(c.name, func(t *testing.T) {
			if got := c.text.FitsLiteralBlock(); got != c.want {
				t.Errorf("got %v, want %v", got, c.want)
			}
		})
	}
}
