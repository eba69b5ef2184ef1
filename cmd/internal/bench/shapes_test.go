//go:build unix

package main

import (
	"os"
	"path/filepath"
	"testing"
)

func TestShapeWrite(t *testing.T) {
	for _, c := range []struct {
		name  string
		shape shape
		want  string
	}{
		{name: "head and tail", shape: shape{head: "<<", piece: "ab", tail: ">"}, want: "<<ababab>"},
		{name: "NEXT and LAST count up", shape: shape{piece: "LAST-NEXT "}, want: "0-1 1-2 "},
		{name: "LEFT counts down", shape: shape{piece: "LEFT"}, want: "10-1-2-3"},
		{name: "PADDED has six digits", shape: shape{piece: "PADDED"}, want: "000001000002"},
		{name: "middle is written once", shape: shape{piece: "a", middle: "|"}, want: "aaaa|aaaa"},
		{name: "laterPiece follows middle", shape: shape{piece: "a", middle: "|", laterPiece: "b"}, want: "aaaa|bbbb"},
	} {
		t.Run(c.name, func(t *testing.T) {
			path := filepath.Join(t.TempDir(), "t.yaml")
			if err := c.shape.write(path, 8); err != nil {
				t.Fatal(err)
			}
			if got, err := os.ReadFile(path); err != nil || string(got) != c.want {
				t.Errorf("got %q, %v; want %q", got, err, c.want)
			}
		})
	}
}
