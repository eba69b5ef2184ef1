//go:build unix

package fsys

import (
	"io/fs"
	"syscall"
)

// InodeOf returns the inode of the file that info describes.
func InodeOf(_ string, info fs.FileInfo) Inode {
	stat, ok := info.Sys().(*syscall.Stat_t)
	if !ok {
		return Inode{}
	}
	//nolint:unconvert // The fields' types differ between systems.
	return Inode{Device: uint64(stat.Dev), Number: stat.Ino, Links: uint64(stat.Nlink)}
}
