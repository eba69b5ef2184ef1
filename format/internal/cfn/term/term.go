// Package term represents what a value of a template deploys as, for all deployments at once.
//
// A [Term] is a literal, an unknown such as a parameter, or a function of other terms. A [Table] builds terms. It folds
// whatever is known (fold.go and lookup.go), and gives equal terms one identity, so that a large value is compared by
// comparing two pointers. A [Comparer] says whether an old and a new term are the same, surely differ, or might differ
// (relate.go and strings.go). It decides that for conditions by trying every case (outcomes.go).
//
// Whatever cannot be evaluated is a term too, and might differ from every other term. So a case that nobody has thought
// of makes a result cautious, and never wrong.
package term

import (
	"errors"
	"hash/maphash"
	"slices"
	"strings"
)

// A Kind says what a [Term] is, and what its fields mean.
type Kind uint8

// The kinds of term.
const (
	Absent    Kind = iota // no value: a missing key, or AWS::NoValue
	String                // the string Text
	Literal               // a number, a boolean or null, which CloudFormation converts to the string Text
	List                  // the items Args
	Map                   // the values Args, under Keys, in the order in which they are written
	Concat                // the string that Args make together; no two neighbours are both a String
	Input                 // the parameter or pseudo parameter named Text; a parameter's type is Args[0]
	Reference             // the attribute Keys[0] of the resource named Text; the attribute is "" for a Ref
	If                    // Args[1] if the condition Args[0] holds, and otherwise Args[2]
	Constant              // the condition that always holds, or the one that never does
	Test                  // the condition that Args[0] equals the string Text
	Lookup                // a value of the nested maps Args[0], under the unknown keys Args[2:]; see [Table.Lookup]
	Call                  // the result of the function named Text, which depends on nothing but Args
	Opaque                // like Call, but the result also depends on something that the template does not show
)

// A Term is a value, or a way to compute a value. It must not be modified.
type Term struct {
	Kind  Kind
	flags flags
	id    uint32
	Text  string
	Keys  []string
	Args  []*Term
	// Defaulted is a parameter whose default has changed, and on which the term depends. It is nil if there is none.
	Defaulted *Term

	next *Term // another term with the same hash
}

// A flag is set on a term if it is true of the term itself, or of any term inside.
type flags uint8

const (
	hasUnknown flags = 1 << iota
	hasReference
	hasOpaque
	hasLiteral
	hasDynamicReference
)

var flagsOfKind = [...]flags{
	Literal: hasLiteral, Input: hasUnknown, Reference: hasUnknown | hasReference,
	Test: hasUnknown, Lookup: hasUnknown, Call: hasUnknown, Opaque: hasUnknown | hasOpaque,
}

// HasOpaque reports whether any part of x is [Opaque].
func (x *Term) HasOpaque() bool { return x.flags&hasOpaque != 0 }

// HasLiteral reports whether any part of x is a [Literal].
func (x *Term) HasLiteral() bool { return x.flags&hasLiteral != 0 }

// IsScalar reports whether x is a known scalar, whose value is x.Text.
func (x *Term) IsScalar() bool { return x.Kind == String || x.Kind == Literal }

// A Table builds terms. Only the terms of one table can be compared.
//
// Aliases, loops and functions let a small template stand for a huge one, so a table also limits the work on its terms.
// Every method of a Table or a [Comparer] can stop that work by panicking, and must be called inside [Table.Run].
type Table struct {
	None, True, False *Term // the only term of the kind Absent, and the two constant conditions

	seed      maphash.Seed
	byHash    map[uint64]*Term
	unused    []Term // memory for the next terms
	count     uint32
	stepsLeft int

	indexes  map[*Term]map[string]int // where each key of a large Map is
	columns  map[level]*Term          // the results of columnsAt
	asString map[*Term]*Term          // the results of Stringified
}

// ErrTooMuchWork is the error of [Table.Run] when the steps have run out.
var ErrTooMuchWork = errors.New("too much work")

// bytesPerStep is the amount of text that costs as much as one term does.
const bytesPerStep = 32

// NewTable returns a table that allows the given number of steps. One step is the work for one term, or for one part of
// a term. The table reserves memory for expectedTerms.
func NewTable(steps, expectedTerms int) *Table {
	t := &Table{
		seed: maphash.MakeSeed(), byHash: make(map[uint64]*Term, expectedTerms), stepsLeft: steps,
		indexes: map[*Term]map[string]int{}, columns: map[level]*Term{}, asString: map[*Term]*Term{},
	}
	t.None, t.True, t.False = t.intern(Absent, "", nil, nil), t.intern(Constant, "true", nil, nil), t.intern(Constant, "false", nil, nil)
	return t
}

// A stop is the value of the panic that ends [Table.Run].
type stop struct{ error }

// Run calls work, and returns the error that stopped it, if any. A panic spares every recursive function a check for
// errors, as in the package regexp/syntax.
func (t *Table) Run(work func()) (err error) {
	defer func() {
		switch r := recover().(type) {
		case nil:
		case stop:
			err = r.error
		default:
			panic(r)
		}
	}()
	work()
	return nil
}

// Stop makes [Table.Run] return err.
func (t *Table) Stop(err error) { panic(stop{err}) }

// Spend accounts for the given number of steps, and stops the work if none are left.
func (t *Table) Spend(steps int) {
	if t.stepsLeft -= steps; t.stepsLeft < 0 {
		t.Stop(ErrTooMuchWork)
	}
}

// SpendOnText accounts for reading or writing a text of the given size.
func (t *Table) SpendOnText(size int) { t.Spend(size / bytesPerStep) }

// intern returns the one term with the given fields. It keeps no reference to the slices.
func (t *Table) intern(kind Kind, text string, keys []string, args []*Term) *Term {
	const prime = 1099511628211
	hash, size := maphash.String(t.seed, text)+uint64(kind), len(text)
	for _, key := range keys {
		hash, size = hash*prime^maphash.String(t.seed, key), size+len(key)
	}
	for _, arg := range args {
		hash = hash*prime ^ uint64(arg.id)
	}
	t.Spend(1 + len(args) + size/bytesPerStep)
	first := t.byHash[hash]
	for x := first; x != nil; x = x.next {
		if x.Kind == kind && x.Text == text && slices.Equal(x.Args, args) && slices.Equal(x.Keys, keys) {
			return x
		}
	}
	if len(t.unused) == 0 {
		t.unused = make([]Term, 64)
	}
	x := &t.unused[0]
	t.unused, t.count = t.unused[1:], t.count+1
	*x = Term{Kind: kind, flags: flagsOfKind[kind], id: t.count, Text: text, next: first}
	x.Keys, x.Args = append(x.Keys, keys...), append(x.Args, args...)
	if kind == String && strings.Contains(text, "{{resolve:") {
		x.flags |= hasDynamicReference
	}
	for _, arg := range slices.Backward(args) {
		if x.flags |= arg.flags; arg.Defaulted != nil {
			x.Defaulted = arg.Defaulted
		}
	}
	t.byHash[hash] = x
	return x
}

// String returns a term of that kind.
func (t *Table) String(text string) *Term { return t.intern(String, text, nil, nil) }

// Literal returns a term of that kind.
func (t *Table) Literal(text string) *Term { return t.intern(Literal, text, nil, nil) }

// Input returns a term of that kind. A pseudo parameter has no type.
func (t *Table) Input(name string, parameterType ...*Term) *Term {
	return t.intern(Input, name, nil, parameterType)
}

// Reference returns a term of that kind.
func (t *Table) Reference(resource, attribute string) *Term {
	return t.intern(Reference, resource, []string{attribute}, nil)
}

// Call returns a term of that kind, without trying to evaluate the function.
func (t *Table) Call(name string, args ...*Term) *Term { return t.intern(Call, name, nil, args) }

// Opaque returns a term of that kind.
func (t *Table) Opaque(name string, args ...*Term) *Term { return t.intern(Opaque, name, nil, args) }
