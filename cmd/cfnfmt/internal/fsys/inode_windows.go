package fsys

import (
	"io/fs"
	"os"
	"syscall"
)

// InodeOf returns the Windows equivalent of the inode of the file at path.
func InodeOf(path string, _ fs.FileInfo) Inode {
	var node Inode
	file, err := os.Open(path)
	if err != nil {
		return node
	}
	defer file.Close()
	var details syscall.ByHandleFileInformation
	if syscall.GetFileInformationByHandle(syscall.Handle(file.Fd()), &details) == nil {
		node.Device = uint64(details.VolumeSerialNumber)
		node.Number = uint64(details.FileIndexHigh)<<32 | uint64(details.FileIndexLow)
		node.Links = uint64(details.NumberOfLinks)
	}
	return node
}
