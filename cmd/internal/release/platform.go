package main

import "os/exec"

type platform struct{ goos, goarch string }

var allPlatforms = []platform{
	{"darwin", "amd64"}, {"darwin", "arm64"},
	{"linux", "amd64"}, {"linux", "arm64"},
	{"windows", "amd64"}, {"windows", "arm64"},
}

func (p platform) String() string { return p.goos + "/" + p.goarch }

func (p platform) programName() string {
	if p.goos == "windows" {
		return "cfnfmt.exe"
	}
	return "cfnfmt"
}

// goCommand returns a go command that targets the platform p. It disables cgo, so that the program needs no C library.
func (p platform) goCommand(args ...string) *exec.Cmd {
	cmd := command(".", "go", args...)
	cmd.Env = append(cmd.Env, "CGO_ENABLED=0", "GOOS="+p.goos, "GOARCH="+p.goarch)
	return cmd
}
