package meaning

import (
	"strings"

	"github.com/cfnfmt/cfnfmt/format/internal/cfn"
	"github.com/cfnfmt/cfnfmt/format/internal/yaml/scalar"
	"github.com/cfnfmt/cfnfmt/format/internal/yaml/syntax"
)

// String returns the text of a scalar that every reader takes for a string.
func (v Value) String() (string, bool) {
	// yaml.v3 is alone in reading [a:, b] as two strings.
	isDisputed := v.IsUnquoted() && (scalar.IsAmbiguous(v.Value) || strings.HasSuffix(v.Value, ":"))
	return v.Value, v.Kind == syntax.Scalar && v.OwnTag() == "" && !isDisputed
}

// JoinedText returns what Join makes of a string, or of an integer in its one spelling.
func (v Value) JoinedText() (string, bool) {
	const mostDigits = 18 // so that it fits in 64 bits
	isInteger := v.Form == syntax.Plain && !v.Tagged && len(v.Value) <= mostDigits &&
		v.Scalar() == scalar.Value{Type: scalar.Int, Text: v.Value}
	text, isString := v.String()
	return text, isString || isInteger
}

// JoinParts returns the separator and the items of a Join, if those are a string and a written-out list.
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
	nameCharacters = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789:"
	noValue        = "AWS::NoValue" // Join drops it, and Sub refuses it
)

// SubVariable returns the name by which a Sub gives the same value as a Ref or a GetAtt.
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
		// CloudFormation refuses any other character in a Sub's name, even the hyphen that GetAtt accepts.
		ok = ok && consistsOf(resource, nameCharacters) && consistsOf(attribute, nameCharacters+"._")
		return resource + "." + attribute, ok
	}
	return "", false
}

// mark stands on both sides of a reference. No text holds it, since it is not UTF-8.
const mark = "\xFF"

// Pieces reads a string, a Sub or a Join as a sequence of text and references. Two values
// with the same pieces give the same string. It reports false for anything else, and
// once the pieces pass room bytes, which a Join's can do many times over.
//
//	!Join ["-", [a, !Ref B]]   and   !Sub "a-${B}"   are both   a-¦B¦
func (v Value) Pieces(room int) (string, bool) {
	r := pieceReader{room: room}
	ok := r.value(v)
	return r.pieces.String(), ok
}

type pieceReader struct {
	pieces strings.Builder
	room   int
}

func (r *pieceReader) add(piece string) bool {
	r.pieces.WriteString(piece)
	return r.pieces.Len() <= r.room
}

func (r *pieceReader) value(v Value) bool {
	switch call := v.Call(); call.Name {
	case "":
		text, ok := v.JoinedText()
		return ok && r.add(text)
	case cfn.Sub:
		text, ok := call.Operand.String()
		return ok && r.sub(text)
	case cfn.Join:
		separator, items, ok := call.JoinParts()
		for i, item := range items {
			ok = ok && (i == 0 || r.add(separator.Value)) && r.value(item)
		}
		return ok
	default:
		name, ok := call.SubVariable()
		return ok && r.add(mark+name+mark)
	}
}

// sub refuses a ${ that is not closed before the next, since readers differ on that.
func (r *pieceReader) sub(rest string) bool {
	for {
		text, after, found := strings.Cut(rest, "${")
		if fits := r.add(text); !fits || !found {
			return fits
		}
		name, after, isClosed := strings.Cut(after, "}")
		if !isClosed || name == "" || strings.TrimSpace(name) == noValue || strings.Contains(name, "${") {
			return false
		}
		if literal, isEscape := strings.CutPrefix(name, "!"); isEscape {
			r.add("${" + literal + "}")
		} else {
			r.add(mark + name + mark)
		}
		rest = after
	}
}

// GivesSameString reports whether v is a Sub or a scalar that gives the string that join does.
// role is that of v, which may be a bare literal only where the service converts one.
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
