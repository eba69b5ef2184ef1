package pairing

import (
	"bytes"
	"errors"
	"io"
	"os"

	"github.com/cfnfmt/cfnfmt/cmd/cfnfmt/internal/fsys"
	"github.com/cfnfmt/cfnfmt/format"
)

// These are the argument that stands for standard input, and its name in reports.
const (
	StdinArg  = "-"
	StdinName = "<standard input>"
)

// errEmpty is an error, because an empty file usually means that the command which should have printed the template has
// failed. Only the null device is empty on purpose.
var errEmpty = errors.New("empty, so there is no template to compare; did the command that prints it fail?")

// pairOfFiles returns the pair for a scope of two unrelated files. The configuration has no say in that.
func (r *run) pairOfFiles(s scope, stdin io.Reader) Pair {
	var versions [2]Version
	for i, this := range []*side{s.before, s.after} {
		v, name := &versions[i], this.arg
		var err error
		switch v.Path = name; {
		case this.arg == StdinArg:
			v.Path, name = StdinName, StdinName
			v.Src, err = fsys.ReadLimited(stdin, 0)
		case this.Root == "", !this.IsCommit && fsys.Disk{}.IsSpecial(this.arg):
			v.Src, err = fsys.Disk{}.ReadAny(this.arg) // it can be a pipe
		default:
			v.Path = r.relative(this.Abs)
			v.Src, err = this.ReadFile(this.Real)
		}
		if err == nil && len(bytes.TrimSpace(format.Decode(v.Src))) == 0 && this.arg != os.DevNull {
			err = errEmpty
		}
		if err != nil {
			return failed(name, err)
		}
		v.unwrap()
	}
	return Pair{Old: versions[0], New: versions[1]}
}

// unwrap replaces the output of "aws cloudformation get-template" with the template inside it.
func (v *Version) unwrap() { v.Src, v.WasString = format.TemplateBody(v.Src) }
