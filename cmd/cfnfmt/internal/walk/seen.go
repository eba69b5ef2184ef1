package walk

import (
	"fmt"
	"hash/fnv"
	"io/fs"

	"github.com/cfnfmt/cfnfmt/cmd/cfnfmt/internal/fsys"
)

// A seenSet is the set of files that a walk has found. It stores a 16-byte hash for each file, which takes less memory
// than the path.
type seenSet map[[16]byte]struct{}

// add adds a file to the set, and reports whether the file is new. Most files are identified by their resolved path,
// because -w replaces a file and so gives it a new inode during the walk. A file with several hard links is identified
// by its inode, which is stable because -w rewrites such a file in place.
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
