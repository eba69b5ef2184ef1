//go:build unix

package inode

import (
	"io/fs"
	"syscall"
)

// Of returns the inode of the file that info describes.
func Of(_ string, info fs.FileInfo) Inode {
	stat, ok := info.Sys().(*syscall.Stat_t)
	if !ok {
		return unknown
	}
	//nolint:unconvert // The fields' types differ between systems.
	return Inode{uint64(stat.Dev), stat.Ino, uint64(stat.Nlink), int(stat.Uid), int(stat.Gid)}
}
