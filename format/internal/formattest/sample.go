package formattest

import (
	"flag"
	"fmt"
	"hash/crc32"
	"os"
	"sync"
)

// isSweep reports whether every file is tried in every style. Otherwise the tests take a fixed sample.
// Call it only from a running test: go test's cache does not see a variable that is read
// before that, and would answer a sweep with the sample's result.
var isSweep = sync.OnceValue(func() bool { return os.Getenv("CFNFMT_SWEEP") != "" })

var generated = flag.Int("generated", 3000, "how many generated templates a sweep tries each property on")

// IsSampled picks about one in n of the things that its parts name, the same ones on every run.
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
