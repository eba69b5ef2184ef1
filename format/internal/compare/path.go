package compare

import (
	"fmt"
	"strconv"
	"strings"
	"unicode"
)

// A path is the keys and list indexes that lead from a document's root to a value.
type path []step

// A step is one element of a path: a list index, a mapping key, or a document other than the file's first.
type step struct {
	name  string // the key or the document's label; empty for a list index
	index int    // the list index, or else keyStep or documentStep
}

// These values of step.index mark a step as a mapping key or a document, and not a list index.
const (
	keyStep      = -1
	documentStep = -2
)

func keyStepTo(name string) step { return step{name: name, index: keyStep} }

// documentPath returns the path of the root of the document with the given index.
func documentPath(index int) path {
	if index == 0 {
		return nil
	}
	return path{{name: fmt.Sprintf("(document %d)", index+1), index: documentStep}}
}

// inDocument returns the steps of p that follow its document.
func (p path) inDocument() path {
	if len(p) > 0 && p[0].index == documentStep {
		return p[1:]
	}
	return p
}

// section returns the first key of the path, such as Resources, or "" if the path does not start with a key.
func (p path) section() string {
	if p = p.inDocument(); len(p) > 0 {
		return p[0].name
	}
	return ""
}

// isSection reports whether p leads to a top-level section, such as Resources.
func (p path) isSection() bool { return len(p.inDocument()) == 1 }

// isDependsOn reports whether p leads to the DependsOn of a resource, which may be inside Fn::ForEach loops.
func (p path) isDependsOn() bool {
	if p.section() != "Resources" {
		return false
	}
	rest := p.inDocument()[1:]
	for len(rest) > 2 && strings.HasPrefix(rest[0].name, "Fn::ForEach::") {
		rest = rest[2:] // the loop's key, and the index of its body
	}
	return len(rest) == 2 && rest[1].name == "DependsOn"
}

// endsInArguments reports whether p leads to the operand of an intrinsic function. If that operand is a list, the
// position of each item says what the item is for.
func (p path) endsInArguments() bool {
	return len(p) > 0 && strings.HasPrefix(p[len(p)-1].name, "Fn::")
}

// String formats the path like Resources.Queue.Properties.Tags[1], for a message. It shortens very long keys, and omits
// the middle of a very long path.
func (p path) String() string {
	const maxSteps = 40
	if len(p) > maxSteps {
		return p[:maxSteps/2].String() + "…" + p[len(p)-maxSteps/2:].String()
	}
	return p.format(shorten)
}

// format formats the whole path, and passes each key through show.
func (p path) format(show func(key string) string) string {
	var out strings.Builder
	for _, s := range p {
		switch name := show(s.name); {
		case s.index >= 0:
			out.WriteString("[" + strconv.Itoa(s.index) + "]")
		case s.index == keyStep && needsQuotesInPath(name):
			out.WriteString("[" + strconv.Quote(name) + "]")
		default:
			out.WriteString("." + name)
		}
	}
	return strings.TrimPrefix(out.String(), ".")
}

// showKey formats one key as a path would.
func showKey(name string) string { return path{keyStepTo(name)}.String() }

func needsQuotesInPath(key string) bool {
	return key == "" || strings.ContainsFunc(key, func(r rune) bool {
		return unicode.IsSpace(r) || !unicode.IsPrint(r) || strings.ContainsRune(`.[]"`, r)
	})
}
