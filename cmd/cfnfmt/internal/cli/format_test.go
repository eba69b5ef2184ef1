package cli

import (
	"os"
	"strings"
	"testing"

	"github.com/cfnfmt/cfnfmt/cmd/cfnfmt/internal/job"
)

// checkWrongly simulates a rule with a bug: its edit changes a value in the template.
func checkWrongly(j job.Job, src *job.Source) (job.Result, error) {
	result, err := j.Check(src)
	result.Findings[0].Replacement = "other"
	return result, err
}

func TestAnUnsafeEditIsDiscarded(t *testing.T) {
	const text = "A: 'a'\n"
	t.Chdir(t.TempDir())
	if err := os.WriteFile("t.yaml", []byte(text), 0o644); err != nil {
		t.Fatal(err)
	}
	for name, flags := range map[string]string{
		"print": "", "write": "-w", "diff": "-d", "write and list": "-w -l", "check and diff": "-check -d",
	} {
		t.Run(name, func(t *testing.T) {
			o, err := parseFlags(strings.Fields(flags + " t.yaml"))
			if err != nil {
				t.Fatal(err)
			}
			var stdout, stderr strings.Builder
			status := formatFiles(o, Streams{Out: &stdout, Err: &stderr}, checkWrongly)
			isReported := strings.HasPrefix(stderr.String(), "t.yaml:1:") &&
				strings.Contains(stderr.String(), "discarded")
			if status != exitError || stdout.Len() > 0 || !isReported {
				t.Errorf("%q: status %d, with %q and %q", flags, status, &stdout, &stderr)
			}
			if content, _ := os.ReadFile("t.yaml"); string(content) != text {
				t.Fatalf("%q: the file contains %q", flags, content)
			}
		})
	}
}
