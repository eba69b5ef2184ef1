package diagnose

import (
	"strings"

	"github.com/cfnfmt/cfnfmt/format/internal/text"
	"github.com/cfnfmt/cfnfmt/format/internal/text/lex"
	"github.com/cfnfmt/cfnfmt/format/internal/yaml/preprocessor"
)

var (
	// statement matches control syntax and comments, which leave no text behind.
	statement = pattern(`^(?:\{#|<%[^=]|\{%[-+]?\s*[a-z]|%\{~?\s*(?:if|else|for|end)|` +
		`\{\{[-~]?\s*(?:[#/^]|\$\w+\s*:?=|(?:if|else|end|range|with|define|block)\b))`)
	// expression matches the code that leaves text, if it is no statement.
	expression = pattern(`^(?:\{\{|<%=)`)
	// serviceSyntax matches a dynamic reference, and the few expressions of Step Functions that start with a word.
	serviceSyntax = pattern(`^(?:\{\{\s*resolve:|\{%\s*(?:true|false|null|function)\b)`)
	ssmVariable   = pattern(`^\{\{\s*\w[\w:./-]*\s*\}\}$`)
	// resourceKind matches what tells a resource's kind. Its group is set if SSM fills in variables there.
	resourceKind = pattern(`(Type["']?:\s*["']?AWS::SSM::(?:Doc|Assoc|Maint)|schemaVersion:|mainSteps:)|` +
		`Type["']?:\s*["']?(?:AWS|Custom)::`)
)

// longestHead bounds how much of an insertion is read to tell its kind.
const longestHead = 128

// An insertion is a piece of a file that a preprocessor would replace.
type insertion struct {
	text.Span
	tool        string
	isStatement bool // it leaves no text behind
}

// insertionsBefore returns the insertions that start before end, in order.
func insertionsBefore(body string, end int) []insertion {
	var found []insertion
	s := scanner{body: body, closers: map[string]int{}}
	for i := 0; i < end; i++ {
		in, ok := s.codeAt(i)
		if !ok {
			in, ok = s.nameAt(i)
		}
		if ok {
			found = append(found, in)
			i = in.End - 1
		}
	}
	return found
}

// A scanner must be asked for offsets in rising order.
type scanner struct {
	body    string
	closers map[string]int // where each was last found, so that no text is searched twice
}

// next returns the offset of the first closer from i on, or the end of the text.
func (s scanner) next(closer string, i int) int {
	if s.closers[closer] < i {
		before, _, _ := strings.Cut(s.body[i:], closer)
		s.closers[closer] = i + len(before)
	}
	return s.closers[closer]
}

// codeAt returns the statement or expression that opens at i.
func (s scanner) codeAt(i int) (insertion, bool) {
	for _, p := range preprocessor.Code {
		if !strings.HasPrefix(s.body[i:], p.Open) {
			continue
		}
		end := s.next(p.Close, i+len(p.Open)) + len(p.Close)
		if end > len(s.body) {
			break
		}
		head := s.body[i:min(end, i+longestHead)]
		if serviceSyntax().MatchString(head) {
			break
		}
		// In a shell, ${#name} is a length.
		isStatement := statement().MatchString(head) && !strings.HasSuffix(s.body[:i], "$")
		isExpression := expression().MatchString(head)
		// A stray opener in a string must not hide the lines below it.
		isStray := end > s.next("\n", i) && !startsValue(s.body, i)
		in := insertion{Span: text.Span{Start: i, End: end}, tool: p.Tool, isStatement: isStatement}
		return in, isStatement || isExpression && !isStray
	}
	return insertion{}, false
}

// nameAt returns the marked name at i. Single marks count only on a line of
// their own, since %TEMP% may as well be a value that lacks its quotes.
func (s scanner) nameAt(i int) (insertion, bool) {
	for _, p := range preprocessor.Names {
		rest, ok := strings.CutPrefix(s.body[i:], p.Open)
		if !ok || p.Tool == "" || i > 0 && lex.IsNameByte(s.body[i-1]) {
			continue
		}
		marked := rest[:len(rest)-len(strings.TrimLeft(rest, nameLetters))]
		name := strings.TrimSuffix(marked, p.Close) // the mark may be of letters itself
		end := i + len(p.Open) + len(name) + len(p.Close)
		if name == "" || !strings.HasPrefix(rest[len(name):], p.Close) {
			continue
		}
		isAlone := lex.StartsLine(s.body, i) && lex.EndsLine(s.body, lex.SkipBlanks(s.body, end))
		return insertion{Span: text.Span{Start: i, End: end}, tool: p.Tool}, isAlone || len(p.Open) > 1
	}
	return insertion{}, false
}

const nameLetters = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789_"

func startsValue(body string, i int) bool {
	return lex.StartsLine(body, i) || strings.HasSuffix(body[:i], ": ") || strings.HasSuffix(body[:i], "- ")
}

// isInSSM reports whether the end of above is in a resource whose {{ name }} SSM fills in.
func isInSSM(above string) bool {
	kinds := resourceKind().FindAllStringSubmatch(above, -1)
	return len(kinds) > 0 && kinds[len(kinds)-1][1] != ""
}
