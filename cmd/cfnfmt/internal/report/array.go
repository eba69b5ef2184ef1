package report

import (
	"bufio"
	"bytes"
	"encoding/json"
	"fmt"
	"slices"

	"github.com/cfnfmt/cfnfmt/cmd/cfnfmt/internal/display"
)

// An object is a JSON object. The json package writes its keys in sorted order, so the output is deterministic.
type object = map[string]any

// An arrayWriter writes the array of findings in a JSON report, one element per line. Each element is written as soon
// as it is added, so the whole report never has to be in memory.
type arrayWriter struct {
	w           *bufio.Writer
	closing     string
	hasElements bool
}

// openArray starts a JSON array that can have other JSON text around it. It writes opening before the array, and Close
// later writes closing after the array. For example, opening is `{"findings":` and closing is `}`.
func openArray(w *bufio.Writer, opening, closing string) *arrayWriter {
	fmt.Fprint(w, opening+"[")
	return &arrayWriter{w: w, closing: closing}
}

// add writes one element, which is already encoded as JSON.
func (a *arrayWriter) add(element []byte) {
	separator := "\n"
	if a.hasElements {
		separator = ",\n"
	}
	a.hasElements = true
	a.w.WriteString(separator)
	a.w.Write(element)
}

func (a *arrayWriter) Close() {
	if a.hasElements {
		fmt.Fprintln(a.w)
	}
	fmt.Fprintln(a.w, "]"+a.closing)
}

// marshal encodes the given value as JSON. In addition to the usual JSON escapes, it escapes the characters that could
// control a terminal. It also escapes "##[", which GitHub Actions would read as the start of a command.
func marshal(value any) []byte {
	encoded, err := json.Marshal(value)
	if err != nil {
		panic(err) // Reports are built from strings and integers only, which always encode.
	}
	if !slices.ContainsFunc(encoded, func(c byte) bool { return c > '~' || c == '#' }) {
		return encoded // This is by far the most common case, and json.Marshal has escaped the control characters.
	}
	if bytes.ContainsFunc(encoded, display.IsUnsafe) {
		var safe []byte
		for _, r := range string(encoded) {
			if display.IsUnsafe(r) {
				safe = fmt.Appendf(safe, `\u%04x`, r)
			} else {
				safe = append(safe, string(r)...)
			}
		}
		encoded = safe
	}
	return bytes.ReplaceAll(encoded, []byte("##["), []byte(`##\u005b`))
}
