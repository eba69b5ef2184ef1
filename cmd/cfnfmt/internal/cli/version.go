package cli

import "runtime/debug"

// version is the version of a release build, which sets it with the linker's -X flag. It is empty in other builds.
var version string

// currentVersion returns the version of a release build, or else the module version that the go command recorded, or
// else "devel".
func currentVersion() string {
	if version != "" {
		return version
	}
	if info, ok := debug.ReadBuildInfo(); ok && info.Main.Version != "" && info.Main.Version != "(devel)" {
		return info.Main.Version
	}
	return "devel"
}
