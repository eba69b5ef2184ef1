package report

import (
	"strconv"
	"strings"
	"unicode/utf16"

	"github.com/cfnfmt/cfnfmt/format"
)

// These constants are the parameters of GitHub's line hash. GitHub code scanning identifies an alert by a hash of the
// text that starts at the alert's line. The action that uploads a SARIF report computes each hash again, and warns if
// the report has a different value. So the constants must match GitHub's algorithm exactly.
const (
	hashedUnits = 100    // The number of UTF-16 code units of text that each hash covers.
	hashBase    = 37     // The multiplier of the polynomial hash.
	endOfFile   = 0xFFFF // The code unit that marks the end of the file.
)

// normalizeForHash removes spaces and tabs and converts every line break to LF, as GitHub does before hashing.
var normalizeForHash = strings.NewReplacer(" ", "", "\t", "", "\r\n", "\n", "\r", "\n")

// A lineHash is the fingerprint of one line.
type lineHash struct {
	hash       uint64
	occurrence int // counts the lines with the same hash, from 1
}

func (h lineHash) String() string {
	return strconv.FormatUint(h.hash, 16) + ":" + strconv.Itoa(h.occurrence)
}

// lineHashes returns the fingerprint of each line of src, for the primaryLocationLineHash field of a SARIF result. Even
// an empty file has one line, so the result is never empty.
func lineHashes(src []byte) []lineHash {
	text := string(format.Decode(src))
	if strings.HasPrefix(string(src), "\uFEFF") {
		text = string(src) // GitHub hashes a UTF-8 byte order mark like any other character.
	}
	units := utf16.Encode([]rune(normalizeForHash.Replace(text)))
	units = append(units, endOfFile)
	size := len(units)
	units = append(units, make([]uint16, hashedUnits)...)

	var hashes []lineHash
	occurrences := map[uint64]int{}
	for start := range size {
		if start > 0 && units[start-1] != '\n' {
			continue
		}
		var hash uint64
		for _, unit := range units[start : start+hashedUnits] {
			hash = hash*hashBase + uint64(unit)
		}
		occurrences[hash]++
		hashes = append(hashes, lineHash{hash, occurrences[hash]})
	}
	return hashes
}
