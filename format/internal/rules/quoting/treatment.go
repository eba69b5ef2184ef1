package quoting

import (
	"github.com/cfnfmt/cfnfmt/format/internal/cfn"
	"github.com/cfnfmt/cfnfmt/style"
)

// A treatment is what the style does with one kind of scalar: remove its quotes, add quotes, or leave it as it is.
type treatment uint8

const (
	plain  treatment = iota // unquoted, wherever that is safe
	quoted                  // always in quotes
	kept                    // left as the author wrote it
)

// Each of these tables belongs to one style setting, and gives the treatment (plain, quoted or kept) for each value of
// that setting. For example, forKeys[st.Keys] says how the style st treats mapping keys.
var (
	forStrings = [...]treatment{style.StringsPlain: plain, style.StringsQuoted: quoted, style.StringsKeep: kept}
	forKeys    = [...]treatment{style.KeysPlain: plain, style.KeysKeep: kept}
	forNames   = [...]treatment{style.NamesQuoted: quoted, style.NamesPlain: plain, style.NamesKeep: kept}
	forEquals  = [...]treatment{style.EqualsKeep: kept, style.EqualsPlain: plain, style.EqualsQuoted: quoted}
	// forLiteralsAsText is the table for a number or boolean in a place where CloudFormation expects a string.
	forLiteralsAsText = [...]treatment{
		style.LiteralsTyped: kept, style.LiteralsKeep: kept, style.LiteralsPlain: plain, style.LiteralsDeclared: quoted,
	}
	forIntrinsics = [...]treatment{
		style.IntrinsicsQuoted: quoted, style.IntrinsicsPlain: plain, style.IntrinsicsKeep: kept,
	}
)

// treatmentOf returns whether the style wants a string unquoted, quoted or left as it is. The answer depends on what
// the string is used as, such as a mapping key or the argument of an intrinsic function.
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
