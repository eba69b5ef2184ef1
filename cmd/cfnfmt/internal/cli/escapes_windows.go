package cli

import (
	"os"

	"golang.org/x/sys/windows"
)

// enableEscapes turns on ANSI escape sequences for the stream, and reports whether that worked. By default, a Windows
// console prints the sequences as ordinary text. Old versions of Windows do not support them at all.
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
