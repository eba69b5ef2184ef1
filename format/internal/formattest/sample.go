package formattest

import (
	"flag"
	"fmt"
	"hash/crc32"
	"os"
	"sync"
)

// isSweep reports whether every file is tested in every style. Otherwise the tests take a fixed sample. Call it only
// from a running test. The cache of go test does not notice an environment variable that is read earlier, and would
// return the sample's cached result for a sweep.
var isSweep = sync.OnceValue(func() bool { return os.Getenv("CFNFMT_SWEEP") != "" })

var generated = flag.Int("generated", 3000, "how many generated templates a sweep tries each property on")

// IsSampled reports whether the test case that parts identify is in the sample. About one case in n is, and it is the
// same cases on every run. In a sweep, every case is.
func IsSampled(n uint32, parts ...any) bool {
	return isSweep() || crc32.ChecksumIEEE(fmt.Appendln(nil, parts...))%n == 0
}

// GeneratedCount returns how many generated templates each property is tried on.
func GeneratedCount() int {
	if isSweep() {
		return *generated
	}
	return *generated / 3
}
