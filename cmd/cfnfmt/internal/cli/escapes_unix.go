//go:build unix

package cli

// enableEscapes reports whether stream is a terminal that acts on escape sequences.
func enableEscapes(stream any) bool { return isTerminal(stream) }
