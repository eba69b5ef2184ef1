package source

import "strings"

// markDisputed flags the scalars on the rest of a line where YAML 1.2 starts or
// continues a plain scalar, and yaml.v3 does not. Their quotes are text to it.
func (f *File) markDisputed() {
	hasOldBreaks := strings.Contains(f.Body, "\u0085") || strings.Contains(f.Body, "\u2028") || strings.Contains(f.Body, "\u2029")
	end, disputed := 0, false
	for i := range f.Scalars {
		s := &f.Scalars[i]
		if s.Form == Empty {
			continue
		}
		gap := f.Body[end:s.Start]
		disputed = disputed && !strings.ContainsAny(gap, "\r\n")
		if hasOldBreaks || s.InFlow && strings.Contains(gap, "?") {
			disputed = disputed || isTextToYAML12(gap)
		}
		s.disputed, end = disputed, s.End
	}
}

// isTextToYAML12 reports whether gap, outside its comments, has a line break
// of YAML 1.1 alone, or a ? with no space after it.
func isTextToYAML12(gap string) bool {
	for line := range strings.Lines(strings.ReplaceAll(gap, "\r", "\n")) {
		code, _, _ := strings.Cut(line, "#")
		_, afterMark, hasMark := strings.Cut(code, "?")
		if strings.ContainsAny(code, oldBreaks) || hasMark && (afterMark == "" || !endsToken(afterMark, 0)) {
			return true
		}
	}
	return false
}
