//go:build unix

package atomicfile

import (
	"os"

	"golang.org/x/sys/unix"
)

const errBusy = unix.EWOULDBLOCK

func trySystemLock(f *os.File) error { return unix.Flock(int(f.Fd()), unix.LOCK_EX|unix.LOCK_NB) }
