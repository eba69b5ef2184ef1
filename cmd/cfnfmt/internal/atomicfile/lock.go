package atomicfile

import (
	"context"
	"errors"
	"os"
	"time"
)

// lockInterval is the time between two attempts to take a lock. A blocking system call could not be canceled.
const lockInterval = 20 * time.Millisecond

// tryLock takes an exclusive lock without waiting, or returns errBusy if another process holds the lock. It is a variable
// so that a test can simulate a file system without locks.
var tryLock = trySystemLock

// lock takes an exclusive lock, which lasts until the file is closed. If another process holds the lock, it calls onWait
// and waits. It fails only if ctx is canceled first. Some file systems have no locks, such as certain network shares and
// the \\wsl$ folders of Windows. The file is then left unlocked, because the backup still protects its content.
func lock(ctx context.Context, f *os.File, onWait func()) error {
	for attempt := 0; errors.Is(tryLock(f), errBusy); attempt++ {
		if attempt == 0 {
			onWait()
		}
		select {
		case <-ctx.Done():
			return ctx.Err()
		case <-time.After(lockInterval):
		}
	}
	return nil
}
