package formattest

import (
	"flag"
	"fmt"
	"hash/crc32"
	"os"
	"sync"
)

// isSweep reports whether this run is a sweep, which tests every file in every style. Other runs test only a fixed
// sample of those cases.
//
// Call isSweep only from a running test. The cache of "go test" does not notice an environment variable that is read
// before the tests start. A sweep could then get the cached result of an ordinary run.
var isSweep = sync.OnceValue(func() bool { return os.Getenv("CFNFMT_SWEEP") != "" })

var generated = flag.Int("generated", 3000, "how many generated templates a sweep tries each property on")

// IsSampled reports whether a test case should run. The arguments after n identify the case, for example by its file
// name. About one case in n is chosen, and every run chooses the same cases. If CFNFMT_SWEEP is set, every case is
// chosen.
func IsSampled(n uint32, parts ...any) bool {
	return isSweep() || crc32.ChecksumIEEE(fmt.Appendln(nil, parts...))%n == 0
}

// GeneratedCount returns the number of random templates that each property test should try.
func GeneratedCount() int {
	if isSweep() {
		return *generated
	}
	return *generated / 3
}
