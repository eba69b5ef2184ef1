package diagnose

import (
	"fmt"
	"regexp"
	"strings"
	"unicode/utf8"

	"github.com/cfnfmt/cfnfmt/format/internal/yaml/syntax"
)

// isForbidden reports whether r is a character that YAML does not allow anywhere in a file.
func isForbidden(r rune) bool {
	switch r {
	case '\t', '\n', '\r', '\u0085':
		return false
	}
	return r < ' ' || 0x7F <= r && r <= 0x9F || r == 0xFFFE || r == 0xFFFF
}

// explainControl returns the error message for the forbidden character at the start of s.
func explainControl(s string) string {
	r, _ := utf8.DecodeRuneInString(s)
	if r == 0 {
		return "a NUL character: the file is binary, or UTF-16 without a BOM; save it as UTF-8"
	}
	return fmt.Sprintf("the control character %U is not allowed in YAML; delete it", r)
}

// explainWideSpace explains an error that comes from a no-break space (U+00A0) or an ideographic space (U+3000) in a
// place where YAML needs an ordinary space. It confirms the cause by replacing such spaces and parsing again. It also
// searches the lines above the error, because the parser can fail several lines after the space.
func (m mistake) explainWideSpace() (offset int, advice string, ok bool) {
	input := m.Input[:m.line.End]
	if !strings.ContainsAny(input, "\u00a0\u3000") {
		return 0, "", false
	}
	suspect := regexp.MustCompile(`(?m)(?:^[ -]*|[:"'\]}]|!\w+)([\x{a0}\x{3000}])`)
	suspects := suspect.FindAllStringSubmatchIndex(input, -1)
	if suspects == nil {
		return 0, "", false
	}
	offset = suspects[len(suspects)-1][2]
	realSpaces := strings.NewReplacer("\u00a0", " ", "\u3000", " ")
	isFixedFrom := func(start int) bool {
		again := syntax.TryParse(input[:start] + realSpaces.Replace(input[start:]) + "\n")
		return again == nil || start == m.line.Start && again.Message != m.Message
	}
	if !isFixedFrom(m.Text.LineAt(offset).Start) && !isFixedFrom(0) {
		return 0, "", false
	}
	name := "a no-break space (U+00A0)"
	if strings.HasPrefix(input[offset:], "\u3000") {
		name = "an ideographic space (U+3000)"
	}
	return offset, name + " is not white space to YAML; replace it with an ordinary space", true
}
