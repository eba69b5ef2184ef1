package forms_test

import (
	"testing"

	"github.com/cfnfmt/cfnfmt/format/internal/formattest"
)

func TestToolCommentsKeepTheirLines(t *testing.T) {
	formattest.CheckExamplesWithLFAndCRLF(t, "functions: short", formattest.InTemplate, formattest.Examples{
		"own line is not joined": {
			Src: "  A:\n    Ref: b # nosemgrep\n", Want: formattest.Stays,
		},
		"last item of GetAtt": {
			Src: "  A: !GetAtt\n    - B\n    - C # nosemgrep\n", Want: formattest.Stays,
		},
		"form changes within the line": {
			Src: "  A: {Ref: b} # nosemgrep\n", Want: "  A: !Ref b # nosemgrep\n",
		},
		"form changes around the line": {
			Src: "  A:\n    Fn::Not:\n      - b # nosemgrep\n", Want: "  A: !Not\n    - b # nosemgrep\n",
		},
	})
	formattest.CheckExamplesWithLFAndCRLF(t, "functions: long", "", formattest.Examples{
		"own line is not split": {Src: "A: !Ref b # x-release-please-version\n", Want: formattest.Stays},
	})
	formattest.CheckExamplesWithLFAndCRLF(t, "flow: one-line", "", formattest.Examples{
		"closing bracket": {Src: "A: [b,\n  c] # yamllint disable-line\n", Want: formattest.Stays},
	})
}
