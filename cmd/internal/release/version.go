package main

import (
	"regexp"
	"strings"
)

// number is a regular expression for one component of a version, which may not have leading zeros.
const number = `(?:0|[1-9]\d*)`

// releaseVersion matches the versions that have the same meaning and the same order in Semantic Versioning, which VS
// Code uses, and in PEP 440, which Python uses.
var releaseVersion = regexp.MustCompile(
	`^v?` + number + `\.` + number + `\.` + number + `(?:-(?:alpha|beta|rc)\.` + number + `)?$`)

func semanticVersion(version string) string { return strings.TrimPrefix(version, "v") }

// pythonVersion converts version to the normalized form of PEP 440, which a wheel's file name requires. For example,
// v1.2.3-rc.1 becomes 1.2.3rc1.
func pythonVersion(version string) string {
	preReleases := strings.NewReplacer("-alpha.", "a", "-beta.", "b", "-rc.", "rc")
	return preReleases.Replace(semanticVersion(version))
}
