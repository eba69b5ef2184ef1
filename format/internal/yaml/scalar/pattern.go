package scalar

import (
	"regexp"
	"strings"
	"sync"
)

// A pattern is a regular expression for whole values. Most values never reach
// it, and compiling all at start-up would be a tenth of a small run.
type pattern struct {
	alphabet string // holds every character that a match can
	compiled func() *regexp.Regexp
}

func newPattern(alphabet, expression string) pattern {
	compile := func() *regexp.Regexp { return regexp.MustCompile(`^(?:` + expression + `)$`) }
	return pattern{alphabet: alphabet, compiled: sync.OnceValue(compile)}
}

func (p pattern) matches(value string) bool {
	return strings.TrimLeft(value, p.alphabet) == "" && p.compiled().MatchString(value)
}
