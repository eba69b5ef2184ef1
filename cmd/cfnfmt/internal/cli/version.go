package cli

import "runtime/debug"

// version is cfnfmt's release number. A release build sets it with the linker's -X flag, and in other builds it is
// empty.
var version string

// currentVersion returns the version of cfnfmt. For a release build, that is the release number. For other builds, it
// is the module version that the go command recorded in the binary, or "devel" if there is none.
func currentVersion() string {
	if version != "" {
		return version
	}
	if info, ok := debug.ReadBuildInfo(); ok && info.Main.Version != "" && info.Main.Version != "(devel)" {
		return info.Main.Version
	}
	return "devel"
}
