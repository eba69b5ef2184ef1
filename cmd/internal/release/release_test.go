package main

import (
	"debug/macho"
	"encoding/binary"
	"runtime"
	"slices"
	"strings"
	"testing"
)

func TestPythonVersion(t *testing.T) {
	for version, want := range map[string]string{
		"v1.2.3": "1.2.3", "0.10.0": "0.10.0",
		"v1.2.3-alpha.0": "1.2.3a0", "v1.2.3-beta.2": "1.2.3b2", "v1.2.3-rc.10": "1.2.3rc10",
	} {
		t.Run(version, func(t *testing.T) {
			if got := pythonVersion(version); got != want || !releaseVersion.MatchString(version) {
				t.Errorf("%s gives %s, want it accepted as %s", version, got, want)
			}
		})
	}
	// v1.2.3-1 is rejected because it sorts after 1.2.3 in PEP 440, but before 1.2.3 in Semantic Versioning.
	for _, version := range []string{"nightly", "v1.2", "v01.2.3", "v1.2.3-1", "v1.2.3-rc.01", "v1.2.3+build"} {
		t.Run(version, func(t *testing.T) {
			if releaseVersion.MatchString(version) {
				t.Errorf("%s is accepted", version)
			}
		})
	}
}

// programForMacOS13 returns the header of a Mach-O file, with an LC_BUILD_VERSION for macOS 13 and SDK 15.
func programForMacOS13(t *testing.T) file {
	t.Helper()
	header := []uint32{macho.Magic64, uint32(macho.CpuArm64), 0, uint32(macho.TypeExec), 1, 24, 0, 0}
	buildVersion := []uint32{0x32, 24, 1, 13 << 16, 15 << 16, 0}
	content, err := binary.Append(nil, binary.LittleEndian, slices.Concat(header, buildVersion))
	if err != nil {
		t.Fatal(err)
	}
	return file{content: content}
}

func TestNamesOfEachPlatform(t *testing.T) {
	want := map[string][]string{
		"darwin/amd64":  {"cfnfmt", "darwin-x64", "macosx_13_0_x86_64"},
		"darwin/arm64":  {"cfnfmt", "darwin-arm64", "macosx_13_0_arm64"},
		"linux/amd64":   {"cfnfmt", "linux-x64", "manylinux_2_17_x86_64", "musllinux_1_1_x86_64"},
		"linux/arm64":   {"cfnfmt", "linux-arm64", "manylinux_2_17_aarch64", "musllinux_1_1_aarch64"},
		"windows/amd64": {"cfnfmt.exe", "win32-x64", "win_amd64"},
		"windows/arm64": {"cfnfmt.exe", "win32-arm64", "win_arm64"},
	}
	for _, p := range allPlatforms {
		t.Run(p.String(), func(t *testing.T) {
			tags, err := platformTags(build{platform: p, program: programForMacOS13(t)})
			got := append([]string{p.programName(), extensionTarget(p)}, tags...)
			if err != nil || !slices.Equal(got, want[p.String()]) {
				t.Errorf("got %v, %v", got, err)
			}
		})
	}
}

func TestChoose(t *testing.T) {
	chosen, err := choose(allPlatforms, "windows/arm64,linux/amd64,linux/amd64")
	if got := joinNames(chosen); err != nil || got != "linux/amd64,windows/arm64" {
		t.Errorf("got %s, %v", got, err)
	}
	_, err = choose(allKinds, "archive,deb")
	if err == nil || err.Error() != `"deb" is not one of archive,wheel,vscode` {
		t.Errorf("got %v", err)
	}
}

func TestAMachineWithOnlyGo(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("no tool would help on Windows")
	}
	t.Setenv("PATH", t.TempDir())
	if err := checkRequirements(allKinds[:1], "nightly"); err != nil {
		t.Errorf("archives: %v", err)
	}
	err := checkRequirements(allKinds, "nightly")
	for _, advice := range []string{"pipx install wheel", "Node.js", "npm ci", "like v1.2.3", "-kinds archive"} {
		if err == nil || !strings.Contains(err.Error(), advice) {
			t.Errorf("want %q in %v", advice, err)
		}
	}
}
