package warnings_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/cfnfmt/cfnfmt/format/internal/edit"
	"github.com/cfnfmt/cfnfmt/format/internal/formattest"
	"github.com/cfnfmt/cfnfmt/format/internal/rules/warnings"
	"github.com/cfnfmt/cfnfmt/format/internal/text"
	"github.com/cfnfmt/cfnfmt/style"
)

func TestCheckSize(t *testing.T) {
	for _, c := range []struct {
		name          string
		before, after int
		want          string // part of the message, or "" for no warning
	}{
		{"grows to the upload limit", 51_199, 51_200, ""},
		{"grows past the upload limit", 51_200, 51_201, "from 51200 to 51201 bytes, past the limit of 51,200 bytes"},
		{"already past the upload limit", 51_201, 51_202, ""},
		{"grows to the S3 limit", 999_999, 1_000_000, ""},
		{"grows past the S3 limit", 1_000_000, 1_000_001, "the limit of 1,000,000 bytes"},
		{"grows past both limits", 10, 1_000_001, "the limit of 1,000,000 bytes"},
	} {
		t.Run(c.name, func(t *testing.T) {
			growth := edit.Edit{Span: text.Span{End: 1}, Replacement: strings.Repeat("x", 1+c.after-c.before)}
			warning, ok := warnings.CheckSize(text.FromUTF8(strings.Repeat("x", c.before)), []edit.Edit{growth})
			isExpected := warning.Rule == style.SizeLimit && strings.Contains(warning.Message, c.want)
			if ok != (c.want != "") || ok && !isExpected {
				t.Errorf("got %+v, %v", warning, ok)
			}
		})
	}
}

func TestFormattingReportsTheSizeLimit(t *testing.T) {
	const entry = "A: !Ref B\n#" // Formatting adds two quotes.
	for size, want := range map[int]int{51_198: 0, 51_199: 1, 51_200: 1, 51_201: 0, 999_998: 0, 999_999: 1} {
		t.Run(fmt.Sprint(size, " bytes"), func(t *testing.T) {
			src := []byte(entry + strings.Repeat("x", size-len(entry)))
			_, findings := formattest.MustCheck(t, src, style.Style{})
			count := formattest.CountRule(findings, style.SizeLimit)
			if count != want || want == 1 && findings[0].Start.String() != "1:1" {
				t.Errorf("got %+v", findings)
			}
			disabled := style.Style{Disable: []style.RuleID{style.SizeLimit}}
			if _, findings = formattest.MustCheck(t, src, disabled); len(findings) != 1 {
				t.Errorf("with the warning disabled, got %+v", findings)
			}
		})
	}
}
