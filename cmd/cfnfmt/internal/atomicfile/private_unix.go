//go:build unix

package atomicfile

import (
	"os"
	"os/exec"
	"runtime"
)

// createPrivate is a [creator] whose files only the current user can read.
func createPrivate(name string) (*os.File, error) {
	f, err := withMode(0o600)(name)
	// On Linux, the mode also limits the ACL that a file inherits from its folder. On macOS it does not, so remove that
	// ACL. The command fails on a file system without ACLs, where there is nothing to remove.
	if err == nil && runtime.GOOS == "darwin" {
		_ = exec.Command("/bin/chmod", "-N", "--", name).Run()
	}
	return f, err
}
