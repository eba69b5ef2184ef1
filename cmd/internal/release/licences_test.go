package main

import (
	"runtime"
	"slices"
	"testing"
)

// The licence of the property types is read from a fixed path, which the compiler cannot check if the file moves.
func TestProgramLicencesAreFound(t *testing.T) {
	t.Chdir("../../..")
	licences, err := programLicences(platform{goos: runtime.GOOS, goarch: runtime.GOARCH})
	if err != nil {
		t.Fatal(err)
	}
	for _, name := range []string{"aws-service-spec/LICENSE", "gopkg.in/yaml.v3/LICENSE"} {
		if !slices.ContainsFunc(licences, func(f file) bool { return f.name == name && len(f.content) > 0 }) {
			t.Errorf("%s is missing or empty", name)
		}
	}
}
