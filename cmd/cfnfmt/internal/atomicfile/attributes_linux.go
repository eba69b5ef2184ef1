package atomicfile

import (
	"errors"
	"io/fs"
	"maps"
	"os"
	"slices"
	"strings"
	"syscall"

	"golang.org/x/sys/unix"
)

// transparentFileSystems lists the file systems that show all of a file's attributes through the system calls that this
// package uses. Others can hide some. For example, a network share, or a folder that Docker Desktop or WSL shares with
// its host, has an ACL that Linux cannot see.
var transparentFileSystems = []uint32{
	unix.EXT4_SUPER_MAGIC, unix.XFS_SUPER_MAGIC, unix.BTRFS_SUPER_MAGIC, unix.F2FS_SUPER_MAGIC,
	unix.TMPFS_MAGIC, unix.OVERLAYFS_SUPER_MAGIC,
}

// aclName is the name of the extended attribute that stores a file's ACL.
const aclName = "system.posix_acl_access"

// attributes is everything that a user can set on a file, apart from its name, its content and its times.
type attributes struct {
	user, group int
	mode        fs.FileMode
	links       uint64
	flags       uint32            // the flags that chattr sets
	access      map[string]string // the extended attributes that decide who has access: the ACL and the SELinux label
	other       map[string]string // all other extended attributes
}

func (a attributes) equal(b attributes) bool {
	return a.user == b.user && a.group == b.group && a.mode == b.mode && a.links == b.links && a.flags == b.flags &&
		maps.Equal(a.access, b.access) && maps.Equal(a.other, b.other)
}

// createTwin creates an empty temporary file with exactly the attributes of the file at path. It returns nil if that is
// not possible, as for a file that has several hard links or belongs to another user.
//
// The attributes are compared while the twin is still empty. Someone who opens a twin with the wrong attributes can
// therefore never read anything from it.
func createTwin(path string) (*os.File, error) {
	want, ok := attributesAt(path)
	if !ok || want.links > 1 || want.mode&specialBits != 0 {
		return nil, nil
	}
	twin, err := createSibling(path, ".tmp", createPrivate)
	if err != nil {
		return nil, err
	}
	// Set the owner before the mode, so that the mode never applies to the wrong group. If either call fails, the
	// comparison below notices.
	_ = twin.Chown(want.user, want.group)
	_ = twin.Chmod(want.mode)
	if got, ok := attributesOf(twin); !ok || !got.equal(want) {
		return nil, discard(twin)
	}
	return twin, nil
}

// hasNoNewReaders reports whether everyone who can read a newly created file can also read the file at sourcePath. The
// new file's mode must grant nobody but its owner more than the source's mode does.
func hasNoNewReaders(created *os.File, sourcePath string) bool {
	source, isSourceKnown := attributesAt(sourcePath)
	got, isKnown := attributesOf(created)
	// The group is irrelevant if the source treats the members of its group like everyone else.
	isGroupIrrelevant := source.access[aclName] == "" && source.mode>>3&0o7 == source.mode&0o7
	return isSourceKnown && isKnown &&
		maps.Equal(got.access, source.access) && (got.group == source.group || isGroupIrrelevant)
}

func attributesAt(path string) (attributes, bool) {
	f, err := os.Open(path)
	if err != nil {
		return attributes{}, false
	}
	defer f.Close()
	return attributesOf(f)
}

// attributesOf returns the attributes of an open file. It reports false if some of them cannot be read.
func attributesOf(f *os.File) (attributes, bool) {
	fd := int(f.Fd())
	var fileSystem unix.Statfs_t
	info, err := f.Stat()
	if err != nil || unix.Fstatfs(fd, &fileSystem) != nil ||
		!slices.Contains(transparentFileSystems, uint32(fileSystem.Type)) {
		return attributes{}, false
	}
	stat := info.Sys().(*syscall.Stat_t)
	//nolint:unconvert // The type of Nlink differs between processors.
	a := attributes{
		user: int(stat.Uid), group: int(stat.Gid), mode: info.Mode(), links: uint64(stat.Nlink),
		access: map[string]string{}, other: map[string]string{},
	}
	a.flags, _ = unix.IoctlGetUint32(fd, unix.FS_IOC_GETFLAGS) // an error means that the file system has no flags
	names, err := readSized(func(buffer []byte) (int, error) { return unix.Flistxattr(fd, buffer) })
	if err != nil {
		return a, errors.Is(err, errors.ErrUnsupported)
	}
	for name := range strings.FieldsFuncSeq(names, func(r rune) bool { return r == 0 }) {
		value, err := readSized(func(buffer []byte) (int, error) { return unix.Fgetxattr(fd, name, buffer) })
		switch {
		case err != nil:
			return attributes{}, false
		case strings.HasPrefix(name, "system."), strings.HasPrefix(name, "security."):
			a.access[name] = value
		default:
			a.other[name] = value
		}
	}
	return a, true
}

// readSized returns the data of a system call that reports the size of its data when it is given no buffer.
func readSized(read func(buffer []byte) (int, error)) (string, error) {
	size, err := read(nil)
	if err != nil || size == 0 {
		return "", err
	}
	buffer := make([]byte, size)
	if size, err = read(buffer); err != nil {
		return "", err
	}
	return string(buffer[:size]), nil
}
