package report

import (
	"fmt"
	"strings"
	"unicode/utf16"

	"github.com/cfnfmt/cfnfmt/format"
)

// GitHub knows an alert by a hash of the text from the start of its line. Its upload step
// works that out too, and warns of each value that differs, so these numbers are GitHub's.
const (
	hashedUnits = 100
	hashBase    = 37
	endOfFile   = 0xFFFF
)

var toHashed = strings.NewReplacer(" ", "", "\t", "", "\r\n", "\n", "\r", "\n")

// lineHashes returns the primaryLocationLineHash of each line of src. There is at least one.
func lineHashes(src []byte) []string {
	text := string(format.Decode(src))
	if strings.HasPrefix(string(src), "\uFEFF") {
		text = string(src) // to GitHub, the BOM is a character
	}
	units := utf16.Encode([]rune(toHashed.Replace(text)))
	units = append(units, endOfFile)
	size := len(units)
	units = append(units, make([]uint16, hashedUnits)...)

	var hashes []string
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
		hashes = append(hashes, fmt.Sprintf("%x:%d", hash, occurrences[hash]))
	}
	return hashes
}
