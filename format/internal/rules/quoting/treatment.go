package quoting

import (
	"github.com/cfnfmt/cfnfmt/format/internal/cfn"
	"github.com/cfnfmt/cfnfmt/style"
)

// A treatment is what a style wants for one use of strings.
type treatment uint8

const (
	plain treatment = iota
	quoted
	kept
)

// Each table is indexed by the values of one setting.
var (
	forStrings        = [...]treatment{style.StringsPlain: plain, style.StringsQuoted: quoted, style.StringsKeep: kept}
	forKeys           = [...]treatment{style.KeysPlain: plain, style.KeysKeep: kept}
	forNames          = [...]treatment{style.NamesQuoted: quoted, style.NamesPlain: plain, style.NamesKeep: kept}
	forEquals         = [...]treatment{style.EqualsKeep: kept, style.EqualsPlain: plain, style.EqualsQuoted: quoted}
	forLiteralsAsText = [...]treatment{
		style.LiteralsTyped: kept, style.LiteralsKeep: kept, style.LiteralsPlain: plain, style.LiteralsDeclared: quoted,
	}
	forIntrinsics = [...]treatment{
		style.IntrinsicsQuoted: quoted, style.IntrinsicsPlain: plain, style.IntrinsicsKeep: kept,
	}
)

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
