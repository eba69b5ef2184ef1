package fsys

// An Inode identifies a file by number, so that two hard links to one file have the same Inode.
type Inode struct {
	Device, Number uint64 // the ids of the device and of the file on that device
	Links          uint64 // the number of hard links to the file; 0 if unknown
}
