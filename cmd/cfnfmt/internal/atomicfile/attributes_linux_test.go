package atomicfile

import (
	"encoding/binary"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"golang.org/x/sys/unix"
)

const defaultACLName = "system.posix_acl_default"

// aclWithUser returns an ACL in the kernel's encoding. It gives the owner read and write permission, gives the user
// otherID the first permission, gives the group nothing, and gives everyone else the second permission.
func aclWithUser(userPermission, othersPermission uint16) []byte {
	const version, owner, user, group, mask, others = 2, 0x01, 0x02, 0x04, 0x10, 0x20
	acl := binary.LittleEndian.AppendUint32(nil, version)
	for _, entry := range [][2]uint16{{owner, 6}, {user, userPermission}, {group, 0}, {mask, 6}, {others, othersPermission}} {
		acl, _ = binary.Append(acl, binary.LittleEndian, entry)
		acl = binary.LittleEndian.AppendUint32(acl, otherID)
	}
	return acl
}

func setOrSkip(t *testing.T, path, name string, value []byte) {
	t.Helper()
	if err := unix.Setxattr(path, name, value, 0); err != nil {
		t.Skipf("cannot set %s: %v", name, err)
	}
}

// valueOf returns the value of an extended attribute, or "" if the file lacks that attribute.
func valueOf(path, name string) string {
	buffer := make([]byte, 1024)
	size, _ := unix.Getxattr(path, name, buffer)
	return string(buffer[:max(size, 0)])
}

func TestReplaceKeepsExtendedAttributes(t *testing.T) {
	for name, c := range map[string]struct {
		isOnFolder bool
		attribute  string
		value      []byte
	}{
		"an ACL that allows a user":      {false, aclName, aclWithUser(6, 0)},
		"an ACL that denies a user":      {false, aclName, aclWithUser(0, 4)},
		"no ACL, despite a default ACL":  {true, defaultACLName, aclWithUser(6, 0)},
		"a user's attribute":             {false, "user.origin", []byte("vault")},
		"the label of a security module": {false, "security.example", []byte("secret_t")},
	} {
		t.Run(name, func(t *testing.T) {
			path := newFile(t, "old", false)
			if c.isOnFolder {
				setOrSkip(t, filepath.Dir(path), c.attribute, c.value)
				c.attribute = aclName
			} else {
				setOrSkip(t, path, c.attribute, c.value)
			}
			info, err := os.Stat(path)
			must(t, err)
			want := valueOf(path, c.attribute)
			onSync(t, func(f file) error {
				if strings.Contains(f.Name(), ".cfnfmt-") {
					checkMode(t, f.Name(), 0o600)
				}
				return nil
			})
			must(t, replaceOldWithNew(path))
			checkFolder(t, path, "new")
			checkMode(t, path, info.Mode())
			if got := valueOf(path, c.attribute); got != want {
				t.Errorf("%s is %q, want %q", c.attribute, got, want)
			}
		})
	}
}

func TestReplaceKeepsFlags(t *testing.T) {
	const noDump = 0x40 // chattr +d
	path := newFile(t, "old", false)
	flagsOf := func() (*os.File, uint32) {
		f, err := os.Open(path)
		must(t, err)
		t.Cleanup(func() { f.Close() })
		flags, _ := unix.IoctlGetUint32(int(f.Fd()), unix.FS_IOC_GETFLAGS)
		return f, flags
	}
	f, flags := flagsOf()
	if err := unix.IoctlSetPointerInt(int(f.Fd()), unix.FS_IOC_SETFLAGS, int(flags|noDump)); err != nil {
		t.Skipf("cannot set a flag: %v", err)
	}
	must(t, replaceOldWithNew(path))
	if _, got := flagsOf(); got != flags|noDump {
		t.Errorf("the flags are %#x, want %#x", got, flags|noDump)
	}
}

func TestADerivedFileHasNoNewReaders(t *testing.T) {
	skipUnlessRenamed(t)
	defer unix.Umask(unix.Umask(0o022))
	inForeignGroup := func(t *testing.T, source string) string {
		chownOrSkip(t, source, otherID, otherID+1)
		return dropRoot(t, source)
	}
	for name, c := range map[string]struct {
		sourceMode, want fs.FileMode
		prepare          func(t *testing.T, source string) string
	}{
		"an ordinary source": {0o644, 0o644, func(_ *testing.T, source string) string { return source }},
		"a read-only source": {0o440, 0o640, func(_ *testing.T, source string) string { return source }},
		"a source whose ACL denies a user": {0o644, 0o600, func(t *testing.T, source string) string {
			setOrSkip(t, source, aclName, aclWithUser(0, 4))
			return source
		}},
		"a folder with a default ACL": {0o640, 0o600, func(t *testing.T, source string) string {
			setOrSkip(t, filepath.Dir(source), defaultACLName, aclWithUser(6, 0))
			return source
		}},
		"a foreign group that matters":         {0o640, 0o600, inForeignGroup},
		"a foreign group that does not matter": {0o644, 0o644, inForeignGroup},
		"a symbolic link": {0o644, 0o600, func(t *testing.T, source string) string {
			symlink := filepath.Join(t.TempDir(), "link")
			must(t, os.Symlink(source, symlink))
			return symlink
		}},
	} {
		t.Run(name, func(t *testing.T) {
			source := newFile(t, "old", false)
			must(t, os.Chmod(source, c.sourceMode))
			source = c.prepare(t, source)
			must(t, CreateLike(source, source+".json", []byte("new")))
			checkFolder(t, source, "old", "new")
			checkMode(t, source+".json", c.want)
		})
	}
}
