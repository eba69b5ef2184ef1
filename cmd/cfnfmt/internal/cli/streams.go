package cli

import (
	"io"
	"os"

	"golang.org/x/term"
)

// Streams are the standard input, output and error that the command uses.
type Streams struct {
	In       io.Reader
	Out, Err io.Writer
}

func isTerminal(stream any) bool {
	file, ok := stream.(*os.File)
	return ok && term.IsTerminal(int(file.Fd()))
}

func isPipe(stream any) bool { return modeOf(stream)&os.ModeNamedPipe != 0 }

// isRedirected reports whether stdin is a pipe or a file, as opposed to a terminal or the null device.
func isRedirected(stdin io.Reader) bool { return modeOf(stdin)&os.ModeCharDevice == 0 }

// modeOf returns the file mode of the stream, or 0 if the stream is not an open file.
func modeOf(stream any) os.FileMode {
	if file, ok := stream.(*os.File); ok {
		if info, err := file.Stat(); err == nil {
			return info.Mode()
		}
	}
	return 0
}
