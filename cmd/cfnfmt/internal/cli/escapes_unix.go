//go:build unix

package cli

// enableEscapes reports whether the stream is a terminal that interprets ANSI escape sequences. Only the Windows
// version of this function has to turn them on first.
func enableEscapes(stream any) bool { return isTerminal(stream) }
