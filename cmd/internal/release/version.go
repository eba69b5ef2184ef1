package main

import (
	"regexp"
	"strings"
)

// number is a regular expression for one numeric component of a version. Leading zeros are not allowed.
const number = `(?:0|[1-9]\d*)`

// releaseVersion matches a version such as v1.2.3 or v1.2.3-rc.1. Only these forms are accepted, because they mean the
// same and sort the same in two schemes: Semantic Versioning (for VS Code) and PEP 440 (for Python).
var releaseVersion = regexp.MustCompile(
	`^v?` + number + `\.` + number + `\.` + number + `(?:-(?:alpha|beta|rc)\.` + number + `)?$`)

func semanticVersion(version string) string { return strings.TrimPrefix(version, "v") }

// pythonVersion converts the given version to the normalized form that PEP 440 defines. A wheel's file name must use
// that form. For example, v1.2.3-rc.1 becomes 1.2.3rc1.
func pythonVersion(version string) string {
	preReleases := strings.NewReplacer("-alpha.", "a", "-beta.", "b", "-rc.", "rc")
	return preReleases.Replace(semanticVersion(version))
}
