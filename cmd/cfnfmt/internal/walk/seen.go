package walk

import (
	"fmt"
	"hash/fnv"
	"io/fs"

	"github.com/cfnfmt/cfnfmt/cmd/cfnfmt/internal/fsys"
)

// A seenSet remembers files by a hash, 16 bytes each.
type seenSet map[[16]byte]struct{}

// add reports whether the file is new. Most files go by their path, because
// rewriting gives them another inode. Hard links are rewritten in place.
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
