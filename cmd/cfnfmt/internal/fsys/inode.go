package fsys

// An Inode identifies a file by number, so that two hard links to one file have the same Inode. It also records the
// file's owner.
type Inode struct {
	Device, Number uint64 // the ids of the device and of the file on that device
	Links          uint64 // the number of hard links to the file; 0 if unknown
	User, Group    int    // the ids of the file's owner and group; -1 if unknown
}

var unknownInode = Inode{User: -1, Group: -1}
