//go:build unix

package cli

// enableEscapes reports whether stream is a terminal that interprets ANSI escape sequences. On Unix, there is nothing
// to enable.
func enableEscapes(stream any) bool { return isTerminal(stream) }
