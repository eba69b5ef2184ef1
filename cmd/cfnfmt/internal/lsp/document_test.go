package lsp

import "testing"

func TestFilePath(t *testing.T) {
	for _, c := range []struct{ name, uri, goos, want string }{
		{"escaped characters", "file:///a%20b/%E6%B3%A8.yaml", "linux", "/a b/注.yaml"},
		{"an escaped drive letter", "file:///c%3A/a%20b/t.yaml", "windows", `c:\a b\t.yaml`},
		{"a drive letter", "file:///C:/t.yaml", "windows", `C:\t.yaml`},
		{"a network share", "file://server/share/t.yaml", "windows", `\\server\share\t.yaml`},
		{"another scheme", "untitled:Untitled-1", "linux", ""},
		{"an invalid escape", "file:///%zz", "linux", ""},
	} {
		t.Run(c.name, func(t *testing.T) {
			if got, ok := filePath(c.uri, c.goos); got != c.want || ok != (c.want != "") {
				t.Errorf("%s on %s: got %q", c.uri, c.goos, got)
			}
		})
	}
}
