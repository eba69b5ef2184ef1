package lsp

import "testing"

func TestFilePath(t *testing.T) {
	for _, c := range []struct{ uri, goos, want string }{
		{"file:///a%20b/%E6%B3%A8.yaml", "linux", "/a b/注.yaml"},
		{"file:///c%3A/a%20b/t.yaml", "windows", `c:\a b\t.yaml`},
		{"file:///C:/t.yaml", "windows", `C:\t.yaml`},
		{"file://server/share/t.yaml", "windows", `\\server\share\t.yaml`},
		{"untitled:Untitled-1", "linux", ""},
		{"file:///%zz", "linux", ""},
	} {
		if got, ok := filePath(c.uri, c.goos); got != c.want || ok != (c.want != "") {
			t.Errorf("%s on %s: got %q", c.uri, c.goos, got)
		}
	}
}
