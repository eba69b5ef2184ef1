package atomicfile

import (
	"math"
	"os"

	"golang.org/x/sys/windows"
)

const errBusy = windows.ERROR_LOCK_VIOLATION

func trySystemLock(f *os.File) error {
	const flags = windows.LOCKFILE_EXCLUSIVE_LOCK | windows.LOCKFILE_FAIL_IMMEDIATELY
	// The lock covers every possible byte, from the offset 0 in the Overlapped.
	return windows.LockFileEx(windows.Handle(f.Fd()), flags, 0, math.MaxUint32, math.MaxUint32, new(windows.Overlapped))
}
