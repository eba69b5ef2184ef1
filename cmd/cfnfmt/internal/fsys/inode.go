package fsys

// An Inode contains the identity of a file, which does not depend on the file's name, and the file's owner.
type Inode struct {
	Device, Number uint64 // the ids of the device and of the file on that device
	Links          uint64 // the number of hard links to the file; 0 if unknown
	User, Group    int    // the ids of the file's owner and group; -1 if unknown
}

var unknownInode = Inode{User: -1, Group: -1}
