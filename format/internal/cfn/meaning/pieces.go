package meaning

import (
	"strings"

	"github.com/cfnfmt/cfnfmt/format/internal/cfn"
	"github.com/cfnfmt/cfnfmt/format/internal/yaml/scalar"
	"github.com/cfnfmt/cfnfmt/format/internal/yaml/syntax"
)

// String returns the text of v, and reports whether v is an untagged scalar that every YAML parser reads as a string.
func (v Value) String() (string, bool) {
	// Parsers disagree on whether some unquoted words, such as yes, are strings. They also disagree on unquoted text
	// that ends in a colon. In [a:, b], yaml.v3 reads the string "a:", but other parsers read a mapping.
	isAmbiguous := v.IsUnquoted() && (scalar.IsAmbiguous(v.Value) || strings.HasSuffix(v.Value, ":"))
	return v.Value, v.Kind == syntax.Scalar && v.OwnTag() == "" && !isAmbiguous
}

// JoinedText returns the text that v contributes as an item of a Join. It reports false unless v is a string or a plain
// decimal integer. Other scalars might change before they are joined: 1.50 could become 1.5, for example.
func (v Value) JoinedText() (string, bool) {
	const maxDigits = 18 // an integer of up to 18 digits always fits in 64 bits
	isInteger := v.Form == syntax.Plain && !v.Tagged && len(v.Value) <= maxDigits &&
		v.Scalar() == scalar.Value{Type: scalar.Int, Text: v.Value}
	text, isString := v.String()
	return text, isString || isInteger
}

// JoinParts returns the separator and the items of a Join. The separator must be a string, and the items must be
// written out as a list. Otherwise ok is false, as when the list comes from another function.
func (c Call) JoinParts() (separator Value, items []Value, ok bool) {
	isList := func(v Value) bool { return v.Kind == syntax.Sequence && v.OwnTag() == "" }
	if !isList(c.Operand) || len(c.Operand.Content) != 2 {
		return Value{}, nil, false
	}
	separator, list := Of(c.Operand.Content[0]), Of(c.Operand.Content[1])
	if _, isString := separator.String(); !isString || !isList(list) {
		return Value{}, nil, false
	}
	return separator, list.Items(), true
}

const (
	// nameCharacters are the characters of a logical id, or of a pseudo parameter such as AWS::Region.
	nameCharacters = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789:"
	// noValue is a pseudo parameter that has no equivalent in a Sub. A Join drops it from the list of items, but in a
	// Sub it is an error.
	noValue = "AWS::NoValue"
)

// SubVariable returns the variable name that replaces the call c in a Sub. For example, it returns "A" for !Ref A, and
// "A.B" for !GetAtt A.B. It reports false for any other function, and for a name that Sub does not accept.
func (c Call) SubVariable() (string, bool) {
	consistsOf := func(s, characters string) bool { return s != "" && strings.TrimLeft(s, characters) == "" }
	switch c.Name {
	case "Ref":
		name, ok := c.Operand.String()
		return name, ok && consistsOf(name, nameCharacters) && name != noValue
	case cfn.GetAtt:
		resource, attribute, ok := cfn.SplitAttribute(c.Operand.Node)
		isNumber := c.Operand.IsUnquoted() && scalar.IsAmbiguous(c.Operand.Value)
		ok = ok && c.Operand.OwnTag() == "" && !isNumber
		// A Sub's variable can contain only the characters tested below. CloudFormation even rejects a hyphen there,
		// although GetAtt accepts hyphens.
		ok = ok && consistsOf(resource, nameCharacters) && consistsOf(attribute, nameCharacters+"._")
		return resource + "." + attribute, ok
	}
	return "", false
}

// referenceMark is written before and after each reference in the result of [Value.Pieces]. It is not valid UTF-8, so
// it cannot be confused with text from the template.
const referenceMark = "\xFF"

// Pieces returns a normal form of the string that v produces, so that a Join and a Sub can be compared. Two values with
// the same normal form produce the same string when deployed. The normal form is the literal text, with the name of
// each reference between two marker bytes (shown here as ¦):
//
//	!Join ["-", [a, !Ref B]]   and   !Sub "a-${B}"   are both   a-¦B¦
//
// Pieces reports false unless v is a string, a decimal integer, a Ref, a GetAtt, a Sub or a Join. It also reports false
// as soon as the result exceeds maxSize bytes. The limit is needed because a Join repeats its separator, so the result
// can be far larger than the template.
func (v Value) Pieces(maxSize int) (string, bool) {
	w := pieceWriter{maxSize: maxSize}
	ok := w.addValue(v)
	return w.pieces.String(), ok
}

// A pieceWriter builds the result of [Value.Pieces]. Its methods report false if a value cannot be evaluated, or if the
// result has grown past maxSize bytes.
type pieceWriter struct {
	pieces  strings.Builder
	maxSize int
}

func (w *pieceWriter) add(piece string) bool {
	w.pieces.WriteString(piece)
	return w.pieces.Len() <= w.maxSize
}

func (w *pieceWriter) addValue(v Value) bool {
	switch call := v.Call(); call.Name {
	case "":
		text, ok := v.JoinedText()
		return ok && w.add(text)
	case cfn.Sub:
		text, ok := call.Operand.String()
		return ok && w.addSub(text)
	case cfn.Join:
		separator, items, ok := call.JoinParts()
		for i, item := range items {
			ok = ok && (i == 0 || w.add(separator.Value)) && w.addValue(item)
		}
		return ok
	default:
		name, ok := call.SubVariable()
		return ok && w.add(referenceMark+name+referenceMark)
	}
}

// addSub adds the literal text and the references in a Sub's string.
func (w *pieceWriter) addSub(text string) bool {
	for kind, part := range SubParts(text) {
		if kind == Variable {
			if strings.TrimSpace(part) == noValue {
				return false
			}
			part = referenceMark + part + referenceMark
		}
		if kind == Malformed || !w.add(part) {
			return false
		}
	}
	return true
}

// GivesSameString reports whether v produces the same string as the given Join. v is a Sub or a scalar.
//
// If v is an unquoted number or boolean, the answer depends on its position, which role describes. For example, take
// the number 20 and a Join that produces "20". They are the same in a property such as DelaySeconds, because
// CloudFormation converts both to an integer there.
func GivesSameString(join, v Value, role *cfn.Role) bool {
	var pieces string
	var ok bool
	switch {
	case v.Call().Name == cfn.Sub:
		pieces, ok = v.Pieces(syntax.MaxSize)
	case v.Form == syntax.Plain && !v.Tagged && role.ConvertsLiteral(v.Value):
		pieces, ok = v.Value, true
	default:
		pieces, ok = v.String()
	}
	joined, isReadable := join.Pieces(len(pieces))
	return ok && isReadable && joined == pieces
}
