package main

import "os"

const (
	mainPackage     = "./cmd/cfnfmt"
	versionVariable = "github.com/cfnfmt/cfnfmt/cmd/cfnfmt/internal/cli.version"
)

// A build is the cfnfmt executable for one platform, together with the version and the licences that every package must
// include.
type build struct {
	version  string
	platform platform
	program  file
	licences []file // The licences of the third-party code and data in the program.
}

// compile builds cfnfmt for the platform p. The given version is what "cfnfmt -version" will print.
func compile(version string, p platform) (build, error) {
	dir, err := os.MkdirTemp("", "cfnfmt-release")
	if err != nil {
		return build{}, err
	}
	defer os.RemoveAll(dir)
	linkerFlags := "-s -w -X " + versionVariable + "=" + version
	goBuild := p.goCommand("build", "-trimpath", "-ldflags", linkerFlags, "-o", dir, mainPackage)
	if _, err := outputOf(goBuild); err != nil {
		return build{}, err
	}
	program, err := readFile(dir, p.programName())
	if err != nil {
		return build{}, err
	}
	program.mode = 0o755
	licences, err := programLicences(p)
	return build{version: version, platform: p, program: program, licences: licences}, err
}
