package pass_test

import (
	"testing"

	"github.com/cfnfmt/cfnfmt/format/internal/formattest"
)

func TestAShiftedTreeIsTheParsedOne(t *testing.T) {
	t.Parallel()
	for _, c := range formattest.GoldenCases(t) {
		if c.Read(t, ".error") == nil {
			formattest.CheckShifted(t, c.Read(t, ".yaml"), formattest.ParseStyle(t, c.Read(t, ".style")))
		}
	}
	for g, src := range formattest.GeneratedTemplates() {
		formattest.CheckShifted(t, src, g.Style())
	}
}
