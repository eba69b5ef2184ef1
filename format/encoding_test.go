package format_test

import (
	"bytes"
	"encoding/binary"
	"testing"

	"github.com/cfnfmt/cfnfmt/format"
	"github.com/cfnfmt/cfnfmt/format/internal/formattest"
	"github.com/cfnfmt/cfnfmt/style"
)

func TestEncodingsKeepBytesAndPositions(t *testing.T) {
	const before, after = "🚚: ['é', !Ref 名]\r\nA: \"x\u2028y\"\rB: 'b'", "🚚: [é, !Ref \"名\"]\r\nA: \"x\u2028y\"\rB: b"
	want := []struct{ start, end, text string }{{"1:5", "1:8", "'é'"}, {"1:15", "1:16", "名"}, {"3:4", "3:7", "'b'"}}
	for name, encode := range map[string]func(string) []byte{
		"UTF-8":     func(s string) []byte { return []byte(s) },
		"UTF-8 BOM": func(s string) []byte { return []byte("\uFEFF" + s) },
		"UTF-16LE":  formattest.UTF16LE,
		"UTF-16BE":  func(s string) []byte { return formattest.EncodeUTF16(s, binary.BigEndian) },
	} {
		src := encode(before)
		if got := formattest.CheckPromises(t, src, style.Style{}); !bytes.Equal(got, encode(after)) {
			t.Errorf("%s: got %q", name, got)
		}
		findings, err := format.Check(src, style.Style{})
		if err != nil || len(findings) != len(want) {
			t.Fatalf("%s: %v, %v", name, findings, err)
		}
		for i, f := range findings {
			text := encode(want[i].text)[len(encode("")):]
			if f.Start.String() != want[i].start || f.End.String() != want[i].end || !bytes.Equal(src[f.Start.Offset:f.End.Offset], text) {
				t.Errorf("%s: got %+v, want %v", name, f, want[i])
			}
		}
	}
}
