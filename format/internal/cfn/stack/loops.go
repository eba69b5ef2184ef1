package stack

import (
	"fmt"
	"slices"
	"strings"
	"unicode"

	"github.com/cfnfmt/cfnfmt/format/internal/cfn/meaning"
	"github.com/cfnfmt/cfnfmt/format/internal/cfn/term"
)

// These keys stand for any number of entries in their mapping. The key of a loop continues with "::" and its name.
const (
	forEach   = "Fn::ForEach"
	transform = "Fn::Transform"
)

// An entry is a key of a mapping, with its value and the loops around it.
type entry struct {
	name       string
	key, value meaning.Value // the key is missing from an entry that the template does not write
	scope      *scope

	// collection is the list of a loop whose items are not all known, and nil for any other entry. The value is then the
	// loop's body, in which the variable is unknown.
	collection *term.Term
	// isUnreadable is true if the key is not text, or if the entry stands in for a value that should be a mapping.
	isUnreadable bool
}

// generator returns what makes the entry stand for any number of entries, or "" if it is an ordinary entry.
func (en entry) generator() string {
	switch {
	case strings.HasPrefix(en.name, forEach+"::"):
		return forEach
	case strings.HasPrefix(en.name, transform):
		return transform
	case en.isUnreadable && en.value.Shape() == meaning.Foreign:
		return en.value.Tag
	case en.isUnreadable:
		return "(unreadable)"
	}
	return ""
}

// A scope is one round of a loop. A nil *scope is the outside of all loops.
type scope struct {
	outer     *scope
	variable  string
	item      *term.Term
	isReached *term.Term // the condition under which this round, and those around it, take place
}

func (e *evaluator) reaches(s *scope) *term.Term {
	if s == nil {
		return e.True
	}
	return s.isReached
}

// lookUp returns the value of a loop's variable, or nil if no loop has a variable of that name.
func (s *scope) lookUp(name string) *term.Term {
	for ; s != nil; s = s.outer {
		if s.variable == name {
			return s.item
		}
	}
	return nil
}

// substituted returns a key or the text of a Sub, with the known variables of the loops filled in. ${A} gives the item,
// and &{A} gives its letters and digits.
func (e *evaluator) substituted(text string, s *scope) string {
	for ; s != nil && strings.Contains(text, "{"); s = s.outer {
		if e.SpendOnText(len(text) + len(s.item.Text)*(1+strings.Count(text, "{"+s.variable+"}"))); s.item.IsScalar() {
			text = strings.ReplaceAll(text, "${"+s.variable+"}", s.item.Text)
			text = strings.ReplaceAll(text, "&{"+s.variable+"}", strings.Map(keepAlphanumeric, s.item.Text))
		}
	}
	return text
}

func keepAlphanumeric(r rune) rune {
	if r > unicode.MaxASCII || !unicode.IsLetter(r) && !unicode.IsDigit(r) {
		return -1
	}
	return r
}

// writtenEntries returns the entries of a mapping, with merge keys resolved but loops as they are.
func (e *evaluator) writtenEntries(mapping meaning.Value) []entry {
	written, err := e.reader.Entries(mapping)
	if err != nil {
		e.Stop(&TemplateError{Template: e.reader, Err: err})
	}
	e.Spend(len(written))
	entries, unnamed := make([]entry, len(written)), 0
	for i, w := range written {
		key := e.reader.Resolve(w.Key)
		name, isName := key.Name()
		switch {
		case !isName: // such as the placeholder {{ name }}
			unnamed++
			name = fmt.Sprintf("(key %d)", unnamed)
		case w.IsMerge(): // a merge key that remains has a value such as another tool's tag
			isName = false
		case key.IsMisreadAsKey():
			name = e.evaluate(key, nil).Text
		}
		entries[i] = entry{name: name, key: key, value: e.reader.Resolve(w.Value), isUnreadable: !isName}
	}
	return entries
}

// A TemplateError is an error in one of the two templates of [Evaluate].
type TemplateError struct {
	Template *meaning.Reader
	Err      error
}

func (e *TemplateError) Error() string { return e.Err.Error() }

func (e *TemplateError) Unwrap() error { return e.Err }

// entries returns the entries of a mapping, with its loops expanded.
func (e *evaluator) entries(mapping meaning.Value, in *scope) []entry {
	written := e.writtenEntries(mapping)
	if in == nil && !slices.ContainsFunc(written, func(en entry) bool { return en.generator() == forEach }) {
		return written
	}
	var expanded []entry
	for _, en := range written {
		en.name, en.scope = e.substituted(en.name, in), in
		if en.generator() != "" {
			// Each round of a loop has a generator of its own.
			for s := in; s != nil; s = s.outer {
				en.name += "[" + s.item.Text + "]"
				e.SpendOnText(len(en.name))
			}
		}
		if en.generator() == forEach {
			expanded = append(expanded, e.expand(en)...)
		} else {
			expanded = append(expanded, en)
		}
	}
	return expanded
}

// expand returns the entries that a loop generates. If the loop's list is a parameter, those are the entries for the
// parameter's default. Whenever the list might have other items, one more entry stands for those.
func (e *evaluator) expand(loop entry) []entry {
	arguments := e.itemsOf(loop.value)
	if len(arguments) != 3 || arguments[2].Shape() != meaning.Map || e.value(arguments[0], loop.scope).Kind != term.String {
		return []entry{loop}
	}
	variable, body := e.value(arguments[0], loop.scope).Text, arguments[2]
	collection := e.Stringified(e.value(arguments[1], loop.scope))
	if collection.Kind == term.If && collection.Args[0].IsDefaultTest() && collection.Args[2] == collection.Defaulted {
		collection = collection.Defaulted
	}
	list := collection
	if p := e.parameters[collection.Text]; collection.Kind == term.Input && p != nil {
		list = p.fallback
	}
	var entries []entry
	isKnown := list.Kind == term.List && !slices.ContainsFunc(list.Args, func(item *term.Term) bool { return !item.IsScalar() })
	for i := 0; isKnown && i < len(list.Args); i++ {
		round := &scope{outer: loop.scope, variable: variable, item: list.Args[i], isReached: e.reaches(loop.scope)}
		if list != collection {
			round.isReached = e.If(round.isReached, e.Holds(e.Call("Contains", collection, round.item)), e.False)
		}
		e.Spend(1)
		entries = append(entries, e.entries(body, round)...)
	}
	if !isKnown || list != collection {
		anyRound := &scope{outer: loop.scope, variable: variable, item: e.Input("${" + variable + "}"), isReached: e.reaches(loop.scope)}
		entries = append(entries, entry{name: loop.name, value: body, scope: anyRound, collection: collection})
	}
	return entries
}
