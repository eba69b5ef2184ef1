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
// A file must still be recognized after -w has formatted it. For an ordinary file, -w writes a replacement with a new
// inode, so the set uses the file's path, with symbolic links resolved. A file with several hard links has several
// paths, so the set uses its inode instead. That works because -w rewrites a hard-linked file in place.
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
