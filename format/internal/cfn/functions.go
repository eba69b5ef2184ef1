package cfn

import (
	"maps"
	"slices"
	"strings"
)

// An argKind says what an intrinsic function expects as one of its arguments.
type argKind uint8

const (
	plainArg     argKind = iota // an argument with no special meaning
	nameArg                     // the name of something in the template, such as a logical id
	literalArg                  // a string that no Join or Sub may produce, such as Join's separator
	subTextArg                  // the text of a Sub, which can contain variables such as ${Stage}
	integerArg                  // a value that CloudFormation converts to an integer
	conditionArg                // an item of And, Or or Not, where {Condition: x} is a function and not data
	comparedArg                 // a value that Equals compares as a string
	branchArg                   // a branch of If, which becomes the function's result
	optionsArg                  // a mapping whose values are arguments, such as Sub's variables
	fragmentArg                 // the body of ForEach, which is merged into the enclosing mapping
	dataArg                     // free-form data, such as the operand of ToJsonString
)

// forbidsJoin reports whether CloudFormation rejects a Join and a Sub as this kind of argument.
func (kind argKind) forbidsJoin() bool {
	return kind == nameArg || kind == literalArg || kind == subTextArg || kind == integerArg
}

// A function describes the arguments that an intrinsic function takes.
//
// The operand is the whole value that follows the function's name. If the operand is a list, its items are the
// arguments: !Select [0, x] has the operand [0, x], and the arguments 0 and x. Any other operand is the only argument.
type function struct {
	items []argKind // the kinds of the first items, when the operand is a list
	rest  argKind   // the kind of any later item, and of an operand that is not a list
	// opaque is true if a transform, rather than CloudFormation, reads the operand. A transform might treat "80" and 80
	// differently.
	opaque bool
	// longFormOnly is true if the function must not be written as a tag, because CloudFormation, the CDK or the
	// Serverless Framework would reject or drop that tag.
	longFormOnly bool
}

// item returns the kind of argument that f expects at index i of its list of arguments.
func (f *function) item(i int) argKind {
	if i < len(f.items) {
		return f.items[i]
	}
	return f.rest
}

// forEach describes Fn::ForEach. It is not in the functions table, because its key ends in a name that the author
// chooses, as in Fn::ForEach::Topics.
var forEach = &function{items: []argKind{nameArg, plainArg, fragmentArg}}

// The functions table describes each intrinsic function. Its keys are the names without "Fn::" or "!".
var functions = map[string]*function{
	"And":              {rest: conditionArg},
	"Base64":           {},
	"Cidr":             {items: []argKind{plainArg, integerArg, integerArg}},
	"Condition":        {rest: nameArg},
	"Contains":         {longFormOnly: true},
	"EachMemberEquals": {longFormOnly: true},
	"EachMemberIn":     {longFormOnly: true},
	"Equals":           {rest: comparedArg},
	"FindInMap":        {items: []argKind{nameArg, plainArg, plainArg, optionsArg}},
	"GetAZs":           {rest: literalArg},
	"GetAtt":           {rest: nameArg},
	"GetStackOutput":   {rest: optionsArg, longFormOnly: true},
	"If":               {items: []argKind{nameArg, branchArg, branchArg}},
	"ImportValue":      {},
	"Join":             {items: []argKind{literalArg}},
	"Length":           {longFormOnly: true},
	"Not":              {rest: conditionArg},
	"Or":               {rest: conditionArg},
	"Ref":              {rest: nameArg},
	"RefAll":           {longFormOnly: true},
	"Select":           {items: []argKind{integerArg}},
	"Split":            {items: []argKind{literalArg}},
	"Sub":              {items: []argKind{subTextArg, optionsArg}, rest: subTextArg},
	"ToJsonString":     {rest: dataArg, opaque: true, longFormOnly: true},
	"Transform":        {rest: optionsArg, opaque: true, longFormOnly: true},
	"ValueOf":          {items: []argKind{nameArg}, longFormOnly: true},
	"ValueOfAll":       {longFormOnly: true},
}

// lookUpTag returns the function that a short-form tag such as !Sub calls, or nil for any other tag.
func lookUpTag(tag string) *function {
	if called, ok := strings.CutPrefix(tag, "!"); ok {
		return functions[called]
	}
	return nil
}

// lookUpKey returns the function for a long-form key such as Fn::Sub, or nil for any other key.
//
// Ref and Condition have no Fn:: prefix, and are also used as ordinary keys. They count as functions only if the key is
// alone in its mapping (isOnlyKey is true). For Condition, the mapping must also be an argument of And, Or or Not
// (position is conditionArg).
func lookUpKey(key string, isOnlyKey bool, position argKind) *function {
	called, prefixed := strings.CutPrefix(key, "Fn::")
	switch {
	case called == "Ref" || called == "Condition":
		if !prefixed && isOnlyKey && (key == "Ref" || position == conditionArg) {
			return functions[key]
		}
	case prefixed && strings.HasPrefix(called, "ForEach::"):
		return forEach
	case prefixed:
		return functions[called]
	}
	return nil
}

// ShortFormFunctions returns the names of the functions that have a key such as Fn::Sub, and that every tool also
// accepts as a tag such as !Sub. The names are sorted.
func ShortFormFunctions() []string {
	return slices.DeleteFunc(slices.Sorted(maps.Keys(functions)), func(name string) bool {
		return functions[name].longFormOnly || LongFormKey(name) == name
	})
}
