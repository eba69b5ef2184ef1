package quoting

import (
	"github.com/cfnfmt/cfnfmt/format/internal/cfn"
	"github.com/cfnfmt/cfnfmt/style"
)

// A treatment says whether the style wants a kind of scalar unquoted, quoted or left as it is.
type treatment uint8

const (
	plain  treatment = iota // unquoted, wherever that is safe
	quoted                  // always in quotes
	kept                    // left as the author wrote it
)

// Each of these tables translates the values of one style setting into treatments. For example, forKeys[st.Keys] is the
// treatment of mapping keys in the style st.
var (
	forStrings = [...]treatment{style.StringsPlain: plain, style.StringsQuoted: quoted, style.StringsKeep: kept}
	forKeys    = [...]treatment{style.KeysPlain: plain, style.KeysKeep: kept}
	forNames   = [...]treatment{style.NamesQuoted: quoted, style.NamesPlain: plain, style.NamesKeep: kept}
	forEquals  = [...]treatment{style.EqualsKeep: kept, style.EqualsPlain: plain, style.EqualsQuoted: quoted}
	// forLiteralsAsText applies to a number or boolean in a position that is declared as a string.
	forLiteralsAsText = [...]treatment{
		style.LiteralsTyped: kept, style.LiteralsKeep: kept, style.LiteralsPlain: plain, style.LiteralsDeclared: quoted,
	}
	forIntrinsics = [...]treatment{
		style.IntrinsicsQuoted: quoted, style.IntrinsicsPlain: plain, style.IntrinsicsKeep: kept,
	}
)

// treatmentOf returns the treatment that the style st gives to a string with the given use, such as a mapping key or
// the argument of an intrinsic function.
func treatmentOf(use cfn.Use, st *style.Style) treatment {
	switch {
	case use == cfn.Key:
		return forKeys[st.Keys]
	case use == cfn.Name && st.Names != style.NamesAsIntrinsics:
		return forNames[st.Names]
	case use == cfn.Name, use == cfn.Argument:
		return forIntrinsics[st.Intrinsics]
	}
	return forStrings[st.Strings]
}
