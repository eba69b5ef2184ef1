package format_test

import (
	"hash/crc32"

	"github.com/cfnfmt/cfnfmt/format/internal/formattest"
	"github.com/cfnfmt/cfnfmt/style"
)

// sampledStyles returns about one in n of [formattest.EveryStyleValue] for a file.
func sampledStyles(n uint32, src []byte) (styles []style.Style) {
	file := crc32.ChecksumIEEE(src)
	for i, s := range formattest.EveryStyleValue() {
		if formattest.IsSampled(n, file, i) {
			styles = append(styles, s)
		}
	}
	return styles
}
