package format_test

import (
	"testing"

	"github.com/cfnfmt/cfnfmt/format"
	"github.com/cfnfmt/cfnfmt/format/internal/formattest"
	"github.com/cfnfmt/cfnfmt/style"
)

// These benchmarks are for profiling. cmd/internal/bench measures whole processes, and gives the published figures.

func BenchmarkCheck(b *testing.B) {
	benchmark(b, formattest.FilesUnder(b, "CFNFMT_CORPUS"), style.Style{}, format.Check)
}

func BenchmarkCheckCanonical(b *testing.B) {
	files := formattest.FilesUnder(b, "CFNFMT_CORPUS")
	for name, src := range files {
		files[name] = formattest.MustFormat(b, src, style.Canonical())
	}
	benchmark(b, files, style.Canonical(), format.Check)
}

func BenchmarkFormatCanonical(b *testing.B) {
	benchmark(b, formattest.FilesUnder(b, "CFNFMT_CORPUS"), style.Canonical(), format.Source)
}

func benchmark[T any](b *testing.B, files map[string][]byte, s style.Style, run func([]byte, style.Style) (T, error)) {
	b.Helper()
	for b.Loop() {
		for _, src := range files {
			if _, err := run(src, s); err != nil {
				b.Fatal(err)
			}
		}
	}
}
