package report

import (
	"bufio"
	"bytes"
	"encoding/json"
	"fmt"

	"github.com/cfnfmt/cfnfmt/cmd/cfnfmt/internal/display"
)

// object is a JSON object. Its keys are written in sorted order.
type object = map[string]any

// An array streams the one large array of a JSON document, an element a line.
type array struct {
	w       *bufio.Writer
	closing string
	started bool
}

func openArray(w *bufio.Writer, opening, closing string) *array {
	fmt.Fprint(w, opening+"[")
	return &array{w: w, closing: closing}
}

func (a *array) add(element any) {
	separator := "\n"
	if a.started {
		separator = ",\n"
	}
	a.started = true
	fmt.Fprintf(a.w, "%s%s", separator, marshal(element))
}

func (a *array) Close() {
	if a.started {
		fmt.Fprintln(a.w)
	}
	fmt.Fprintln(a.w, "]"+a.closing)
}

// marshal also escapes what JSON allows, but a terminal or CI runner would act on.
func marshal(value any) []byte {
	encoded, err := json.Marshal(value)
	if err != nil {
		panic(err) // the values hold only strings and integers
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
