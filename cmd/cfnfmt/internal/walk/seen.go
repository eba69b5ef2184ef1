package walk

import (
	"fmt"
	"hash/fnv"
	"io/fs"

	"github.com/cfnfmt/cfnfmt/cmd/cfnfmt/internal/fsys"
)

// A seenSet is the set of files that a search has already found. To save memory, it stores a 16-byte hash for each file
// instead of the file's path.
type seenSet map[[16]byte]struct{}

// add adds a file to the set, and reports whether the file is new.
//
// An ordinary file is identified by its path, with symbolic links resolved. Its inode would not do, because -w replaces
// the file with a new one, and the search might reach the file again after that. A file with several hard links has
// several paths, so it is identified by its inode instead. That works because -w rewrites a hard-linked file in place.
func (s seenSet) add(resolved string, info fs.FileInfo) bool {
	identity := resolved
	if node := fsys.InodeOf(resolved, info); node.Links > 1 {
		identity = fmt.Sprint(node.Device, node.Number)
	}
	hash := fnv.New128a()
	hash.Write([]byte(identity))
	key := [16]byte(hash.Sum(nil))
	_, seen := s[key]
	s[key] = struct{}{}
	return !seen
}
