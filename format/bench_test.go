package format_test

import (
	"testing"

	"github.com/cfnfmt/cfnfmt/format"
	"github.com/cfnfmt/cfnfmt/style"
)

// BenchmarkCheck is for profiles. cmd/internal/bench times whole processes.
func BenchmarkCheck(b *testing.B) {
	files := filesUnder(b, "CFNFMT_CORPUS")
	for b.Loop() {
		for _, src := range files {
			if _, err := format.Check(src, style.Style{}); err != nil {
				b.Fatal(err)
			}
		}
	}
}
