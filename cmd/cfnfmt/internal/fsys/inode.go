package fsys

// An Inode is a file's identity, and its owner.
type Inode struct {
	Device, Number uint64
	Links          uint64 // 0 if unknown
	User, Group    int    // -1 if unknown
}

var unknown = Inode{User: -1, Group: -1}
