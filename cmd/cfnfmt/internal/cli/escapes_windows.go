package cli

import (
	"os"

	"golang.org/x/sys/windows"
)

// enableEscapes reports whether stream is a terminal that acts on escape sequences.
// A console prints them as text until it is asked not to, and an old one refuses.
func enableEscapes(stream any) bool {
	file, ok := stream.(*os.File)
	if !ok {
		return false
	}
	console := windows.Handle(file.Fd())
	var mode uint32
	if windows.GetConsoleMode(console, &mode) != nil {
		return false
	}
	mode |= windows.ENABLE_PROCESSED_OUTPUT | windows.ENABLE_VIRTUAL_TERMINAL_PROCESSING
	return windows.SetConsoleMode(console, mode) == nil
}
