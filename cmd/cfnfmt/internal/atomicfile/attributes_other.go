//go:build !linux

package atomicfile

import "os"

// Only on Linux can this package read all of a file's attributes. On other systems, a new file can therefore never be
// shown to match an existing file. See attributes_linux.go for what these functions do there.

func createTwin(string) (*os.File, error) { return nil, nil }

func hasNoNewReaders(*os.File, string) bool { return false }
