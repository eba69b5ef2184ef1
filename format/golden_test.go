package format_test

import (
	"bytes"
	"errors"
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/cfnfmt/cfnfmt/format"
	"github.com/cfnfmt/cfnfmt/format/internal/formattest"
	"github.com/cfnfmt/cfnfmt/style"
)

var update = flag.Bool("update", false, "rewrite the .golden files")

func TestGolden(t *testing.T) {
	for _, c := range formattest.GoldenCases(t) {
		t.Run(filepath.Base(string(c)), func(t *testing.T) {
			src, s := c.Read(t, ".yaml"), formattest.ParseStyle(t, c.Read(t, ".style"))
			got, err := format.Source(src, s)
			if want := c.Read(t, ".error"); want != nil {
				line, word, _ := strings.Cut(strings.TrimSpace(string(want)), " ")
				var syntax *format.SyntaxError
				if !errors.As(err, &syntax) || fmt.Sprint(syntax.Position.Line) != line || !strings.Contains(syntax.Message, word) {
					t.Fatalf("got %v, want an error on line %s with %q", err, line, word)
				}
				return
			}
			if err != nil {
				t.Fatal(err)
			}
			if *update && !bytes.Equal(got, src) {
				if err := os.WriteFile(string(c)+".golden", got, 0o644); err != nil {
					t.Fatal(err)
				}
			}
			want := c.Read(t, ".golden")
			if want == nil {
				want = src
			}
			if !bytes.Equal(got, want) {
				t.Errorf("got:\n%s\nwant:\n%s", got, want)
			}
			if want, got := c.Read(t, ".warnings"), warningsOf(t, src, s); got != string(want) {
				t.Errorf("warnings:\n%swant:\n%s", got, want)
			}
			formattest.CheckPromises(t, src, s)
		})
	}
}

func warningsOf(t *testing.T, src []byte, s style.Style) string {
	t.Helper()
	findings, err := format.Check(src, s)
	if err != nil {
		t.Fatal(err)
	}
	var lines strings.Builder
	for _, f := range findings {
		if f.Severity == format.SeverityWarning {
			fmt.Fprintln(&lines, f.Start.Line, f.Rule)
		}
	}
	return lines.String()
}

func TestGoldenJSON(t *testing.T) {
	paths, err := filepath.Glob(formattest.Testdata(t, "golden/*.json"))
	if err != nil || len(paths) == 0 {
		t.Fatalf("no cases: %v", err)
	}
	for _, path := range paths {
		c := formattest.GoldenCase(strings.TrimSuffix(path, ".json"))
		src, s := c.Read(t, ".json"), formattest.ParseStyle(t, c.Read(t, ".style"))
		got := formattest.CheckConverted(t, src, s)
		if *update {
			err = os.WriteFile(string(c)+".golden", got, 0o644)
		}
		if want := c.Read(t, ".golden"); err != nil || !bytes.Equal(got, want) {
			t.Errorf("%s: got %v and:\n%s", path, err, got)
		}
		if saved := formattest.UTF16LE(strings.ReplaceAll(string(src), "\n", "\r\n")); !bytes.Equal(formattest.CheckConverted(t, saved, s), got) {
			t.Errorf("%s: UTF-16 with CRLF gives another result", path)
		}
		for _, s := range formattest.EveryStyleValue() {
			formattest.CheckConverted(t, src, s)
		}
	}
}
