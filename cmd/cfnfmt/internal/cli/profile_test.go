package cli

import (
	"io"
	"os"
	"path/filepath"
	"runtime/debug"
	"strings"
	"testing"
)

// BenchmarkEverydayUse does the work for which the compiler optimizes the program. Its CPU profile is
// cmd/cfnfmt/default.pgo, which saves a few percent. After large changes, renew that file from the repository's root:
//
//	CFNFMT_CORPUS=/path/to/corpus go test ./cmd/cfnfmt/internal/cli -trimpath -run '^$' -bench Everyday \
//		-benchtime 20s -cpuprofile cmd/cfnfmt/default.pgo
func BenchmarkEverydayUse(b *testing.B) {
	corpus := filepath.SplitList(os.Getenv("CFNFMT_CORPUS"))
	if len(corpus) == 0 {
		b.Skip("CFNFMT_CORPUS is not set")
	}
	run := func(args ...string) {
		if Run(append(args, "-set=preset=2027"), Streams{In: strings.NewReader(""), Out: io.Discard, Err: io.Discard}) == exitError {
			b.Fatalf("cfnfmt %v failed", args)
		}
	}
	formatted := b.TempDir()
	if err := os.CopyFS(formatted, os.DirFS(corpus[0])); err != nil {
		b.Fatal(err)
	}
	run("-w", formatted)
	debug.SetGCPercent(800) // as in the program, so that the collector does not dominate the profile
	for b.Loop() {
		for range 4 {
			run("-check", formatted)
		}
		run(corpus[0])
		run("-compare", corpus[0], formatted)
	}
}
