package warnings_test

import (
	"bytes"
	"fmt"
	"strings"
	"testing"

	"github.com/cfnfmt/cfnfmt/format"
	"github.com/cfnfmt/cfnfmt/format/internal/formattest"
	"github.com/cfnfmt/cfnfmt/style"
)

var withoutSizeLimit = style.Style{Disable: []style.RuleID{style.SizeLimit}}

// padded returns the given text, followed by a comment that makes it exactly size bytes long.
func padded(text string, size int) []byte {
	return []byte(text + "#" + strings.Repeat("x", size-len(text)-len("#")))
}

func TestFormattingStaysWithinTheSizeLimits(t *testing.T) {
	const (
		unquoted, quoted = "A: !Ref B\n", "A: !Ref \"B\"\n"
		broken, repaired = "C: *\n", "C: \"*\"\n"
		upload, s3       = "51,200 bytes for a direct upload", "1,000,000 bytes"
	)
	for _, c := range []struct {
		size      int
		src, want string
		warning   string // part of the message, or "" for no warning
	}{
		{51_198, unquoted, quoted, ""},
		{51_199, unquoted, unquoted, "from 51199 to 51201 bytes, past the limit of " + upload},
		{51_200, unquoted, unquoted, "if you deploy it from S3, disable: [size-limit] formats it anyway"},
		{51_201, unquoted, quoted, ""},
		{999_998, unquoted, quoted, ""},
		{999_999, unquoted, unquoted, s3},
		{51_198, unquoted + broken, unquoted + repaired, "not formatted"},
		{51_199, unquoted + broken, quoted + repaired, "the template grows from 51199 to 51203 bytes"},
	} {
		t.Run(fmt.Sprintf("%q in %d bytes", c.src, c.size), func(t *testing.T) {
			src := padded(c.src, c.size)
			if out := formattest.CheckPromises(t, src, style.Style{}); !bytes.HasPrefix(out, []byte(c.want)) {
				t.Errorf("got %.30q", out)
			}
			_, findings := formattest.MustCheck(t, src, style.Style{})
			isWarned := formattest.CountRule(findings, style.SizeLimit) == 1
			if isWarned != (c.warning != "") || !strings.Contains(findings[0].Message, c.warning) {
				t.Errorf("got %+v", findings)
			}
			template, findings := formattest.MustCheck(t, src, withoutSizeLimit)
			out := formattest.MustApply(t, template, findings)
			if !bytes.HasPrefix(out, []byte(quoted)) || formattest.CountRule(findings, style.SizeLimit) > 0 {
				t.Errorf("with the warning disabled, got %.30q and %+v", out, findings)
			}
		})
	}
}

func TestAPartIsHeldBackWheneverTheWholeIs(t *testing.T) {
	// Quoting one line adds two bytes, and quoting both adds four.
	for size, want := range map[int]style.RuleID{51_196: style.IntrinsicQuote, 51_197: style.SizeLimit, 999_997: style.SizeLimit} {
		template, _ := formattest.MustCheck(t, padded("A: !Ref B\nC: !Ref D\n", size), style.Style{})
		findings, err := template.CheckLines(style.Style{}, []format.LineRange{{First: 2, Last: 2}})
		if err != nil || len(findings) != 1 || findings[0].Rule != want {
			t.Errorf("%d bytes: got %+v and %v, want %s", size, findings, err, want)
		}
	}
}

func TestTheSizeIsMeasuredInTheFilesEncoding(t *testing.T) {
	src := formattest.UTF16LE(string(padded("A: !Ref B\n", 51_198/2-1)))
	if out := formattest.MustFormat(t, src, style.Style{}); !bytes.Equal(out, src) {
		t.Errorf("a file of %d bytes grew to %d", len(src), len(out))
	}
}

func TestAConversionPastASizeLimitWarns(t *testing.T) {
	// Each item takes more room on a line of its own.
	src := []byte(`{"A": [` + strings.Repeat("1,", 20_000) + "1]}")
	for _, to := range []format.Notation{format.YAML, format.JSON} {
		converted, err := format.Convert(src, to, style.Style{})
		if err != nil || len(converted.Warnings) != 1 || converted.Warnings[0].Rule != style.SizeLimit {
			t.Errorf("notation %d: got %+v and %v", to, converted.Warnings, err)
		}
		if converted, err = format.Convert(src, to, withoutSizeLimit); err != nil || len(converted.Warnings) != 0 {
			t.Errorf("notation %d, with the warning disabled: got %+v and %v", to, converted.Warnings, err)
		}
	}
}
