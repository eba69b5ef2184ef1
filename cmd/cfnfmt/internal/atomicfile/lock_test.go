package atomicfile

import (
	"context"
	"errors"
	"os"
	"syscall"
	"testing"
)

func TestAFileSystemWithoutLocksIsWrittenBesideABackup(t *testing.T) {
	t.Cleanup(func() { tryLock = trySystemLock })
	backups := 0
	onSync(t, func(f file) error {
		if roleOf(f) == ".bak" {
			backups++
		}
		return nil
	})
	refusals := []error{syscall.ENOSYS, syscall.ENOLCK, syscall.EOPNOTSUPP, syscall.EINVAL}
	for _, refusal := range refusals {
		tryLock = func(*os.File) error { return refusal }
		path := newFile(t, "old", true)
		must(t, replaceOldWithNew(path))
		checkFolder(t, path, "new")
	}
	if backups != len(refusals) {
		t.Errorf("got %d backups", backups)
	}
}

func TestAWaitForALockIsAnnouncedAndCanBeCanceled(t *testing.T) {
	for content, wantErr := range map[string]error{"new": nil, "old": context.Canceled} {
		path := newFile(t, "old", true)
		holder, err := os.Open(path)
		must(t, err)
		must(t, tryLock(holder))
		ctx, cancel := context.WithCancel(t.Context())
		waits := 0
		err = Replace(ctx, path, []byte("old"), []byte("new"), func() {
			if waits++; wantErr == nil {
				holder.Close()
			} else {
				cancel()
			}
		})
		holder.Close()
		cancel()
		if !errors.Is(err, wantErr) || waits != 1 {
			t.Errorf("got %v after %d waits, want %v", err, waits, wantErr)
		}
		checkFolder(t, path, content)
	}
}
