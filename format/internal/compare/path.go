package compare

import (
	"fmt"
	"strconv"
	"strings"
	"unicode"
)

// A path is the sequence of mapping keys and list indexes that leads from a document's root to a value.
type path []step

// A step is one element of a path: a list index or a mapping key. In a file with several YAML documents, a path into
// any document but the first starts with an extra step that names the document.
type step struct {
	name  string // the key, or a label such as "(document 2)"; empty for a list index
	index int    // the list index, or one of the constants keyStep and documentStep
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

// inDocument returns the path p without the leading step that names a YAML document, if p has such a step.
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

// resourcesSection is the key of the section that lists a template's resources.
const resourcesSection = "Resources"

// resource returns the start of p that leads to a resource, or nil if p is not in one.
func (p path) resource() path {
	if len(p) < 2 || p[0].name != resourcesSection {
		return nil
	}
	return p[:2]
}

// isSection reports whether p leads to a top-level section, such as Resources.
func (p path) isSection() bool { return len(p.inDocument()) == 1 }

// isDependsOn reports whether p leads to the DependsOn of a resource. The resource can be inside Fn::ForEach loops.
func (p path) isDependsOn() bool {
	if p.section() != resourcesSection {
		return false
	}
	rest := p.inDocument()[1:]
	for len(rest) > 2 && strings.HasPrefix(rest[0].name, "Fn::ForEach::") {
		rest = rest[2:] // skip two steps: the loop's key, and the list index of the loop's body
	}
	return len(rest) == 2 && rest[1].name == "DependsOn"
}

// endsInArguments reports whether p ends in the key of a function, such as Fn::If. The items of a list under such a key
// are the function's arguments, and each argument's meaning depends on its position.
func (p path) endsInArguments() bool {
	return len(p) > 0 && strings.HasPrefix(p[len(p)-1].name, "Fn::")
}

// String formats the path for a message, as in Resources.Queue.Properties.Tags[1]. It shortens very long keys, and
// omits the middle of a very long path.
func (p path) String() string {
	const maxSteps = 40
	if len(p) > maxSteps {
		return p[:maxSteps/2].String() + "…" + p[len(p)-maxSteps/2:].String()
	}
	return p.format(shorten)
}

// format returns the whole path as text. It calls the given function on each key, so that the caller can shorten keys.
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

// showKey formats a single key for a message. The key is shortened and quoted just as it would be in a path.
func showKey(name string) string { return path{keyStepTo(name)}.String() }

func needsQuotesInPath(key string) bool {
	return key == "" || strings.ContainsFunc(key, func(r rune) bool {
		return unicode.IsSpace(r) || !unicode.IsPrint(r) || strings.ContainsRune(`.[]"`, r)
	})
}
