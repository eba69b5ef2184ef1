package format

import (
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// Decode returns the characters of src in UTF-8, without a byte order mark. It
// is for showing a file: what [Parse] would refuse as damaged is no error here.
func Decode(src []byte) []byte {
	text, _, _ := transform.Bytes(unicode.BOMOverride(transform.Nop), src)
	return text
}
