package scalar

import (
	"regexp"
	"strings"
	"sync"
)

// A pattern is a regular expression that must match a whole value. It is compiled on first use, because most values can
// be rejected without it. Compiling every pattern at start-up would take a tenth of the running time on a small input.
type pattern struct {
	alphabet string // every character that a match can contain, used to reject most values quickly
	compiled func() *regexp.Regexp
}

func newPattern(alphabet, expression string) pattern {
	compile := func() *regexp.Regexp { return regexp.MustCompile(`^(?:` + expression + `)$`) }
	return pattern{alphabet: alphabet, compiled: sync.OnceValue(compile)}
}

func (p pattern) matches(value string) bool {
	return strings.TrimLeft(value, p.alphabet) == "" && p.compiled().MatchString(value)
}
