package main

import (
	"bytes"
	"debug/macho"
	"errors"
	"fmt"
	"slices"
	"strings"
)

// pythonAndABI is the start of a wheel's compatibility tag. The wheel contains no Python code, so it works with every
// Python 3 and requires no ABI.
const pythonAndABI = "py3-none-"

// packWheel returns a Python wheel. It arranges the files and runs "wheel pack", which adds the RECORD file of
// checksums.
//
// The installed cfnfmt should start without running Python. The executable therefore goes into the wheel's scripts
// folder. An installer such as pip copies it from there to the environment's bin folder, unchanged.
func packWheel(b build) (file, error) {
	tags, err := platformTags(b)
	if err != nil {
		return file{}, err
	}
	stem := "cfnfmt-" + pythonVersion(b.version)
	files := slices.Concat(
		inFolder(stem+".data/scripts", b.program),
		inFolder(stem+".dist-info", coreMetadata(b), wheelMetadata(tags)),
		inFolder(stem+".dist-info/licenses", b.licences...),
	)
	name := stem + "-" + pythonAndABI + strings.Join(tags, ".") + ".whl"
	return packWithTool(inFolder(stem, files...), name, "wheel", "pack", stem)
}

// coreMetadata returns the wheel's METADATA file. It has no License field, because cfnfmt has no licence of its own.
func coreMetadata(b build) file {
	text := fmt.Appendf(nil, `Metadata-Version: 2.4
Name: cfnfmt
Version: %s
Summary: A formatter for AWS CloudFormation YAML
Keywords: aws,cloudformation,formatter,yaml
Classifier: Environment :: Console
Classifier: Programming Language :: Go
Classifier: Topic :: Software Development :: Quality Assurance
Description-Content-Type: text/plain
`, pythonVersion(b.version))
	for _, licence := range b.licences {
		text = fmt.Appendf(text, "License-File: %s\n", licence.name)
	}
	text = append(text, `
This package installs the cfnfmt command, which formats AWS CloudFormation YAML.
Run "cfnfmt -h" for its usage.

The licence files cover the work of others that is in the program, not cfnfmt itself.
`...)
	return regularFile("METADATA", text)
}

func wheelMetadata(platformTags []string) file {
	text := []byte("Wheel-Version: 1.0\nGenerator: cfnfmt-release\nRoot-Is-Purelib: false\n")
	for _, tag := range platformTags {
		text = fmt.Appendf(text, "Tag: %s%s\n", pythonAndABI, tag)
	}
	return regularFile("WHEEL", text)
}

// platformTags returns the wheel's platform tags. They are sorted, as the file name of a wheel requires.
func platformTags(b build) ([]string, error) {
	switch arch := b.platform.goarch; b.platform.goos {
	case "linux":
		// The program is statically linked, so one wheel works with both glibc (manylinux) and musl (musllinux).
		machine := map[string]string{"amd64": "x86_64", "arm64": "aarch64"}[arch]
		return []string{"manylinux_2_17_" + machine, "musllinux_1_1_" + machine}, nil
	case "darwin":
		machine := map[string]string{"amd64": "x86_64", "arm64": "arm64"}[arch]
		major, err := oldestMacOS(b.program.content)
		// For macOS 11 and later, Python installers accept only tags whose minor version is 0.
		return []string{fmt.Sprintf("macosx_%d_0_%s", major, machine)}, err
	default:
		return []string{"win_" + arch}, nil
	}
}

// oldestMacOS returns the major version of the oldest macOS that the given executable runs on. The version is read from
// the executable's Mach-O header. It cannot be a constant, because Go's linker chooses the version, and newer Go
// releases raise it.
func oldestMacOS(program []byte) (uint32, error) {
	// The LC_BUILD_VERSION load command starts with four fields of four bytes: the command number, its size, the
	// platform and the oldest supported version. The upper 16 bits of a version are the major version.
	const buildVersionCommand, oldestVersionOffset = 0x32, 12
	executable, err := macho.NewFile(bytes.NewReader(program))
	if err != nil {
		return 0, err
	}
	for _, load := range executable.Loads {
		if raw := load.Raw(); executable.ByteOrder.Uint32(raw) == buildVersionCommand {
			return executable.ByteOrder.Uint32(raw[oldestVersionOffset:]) >> 16, nil
		}
	}
	return 0, errors.New("the program does not say which macOS it needs")
}
