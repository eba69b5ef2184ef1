package main

import (
	"fmt"
	"path/filepath"
	"slices"
	"sync"
)

const (
	extensionFolder = "editors/vscode"
	vsce            = extensionFolder + "/node_modules/.bin/vsce"
)

// packExtension returns the VS Code extension as a .vsix file. The cfnfmt executable goes into a folder that is named
// after the platform, such as bin/linux-x64. The extension looks for the executable there.
func packExtension(b build) (file, error) {
	shared, err := sharedExtensionFiles()
	if err != nil {
		return file{}, err
	}
	tool, err := filepath.Abs(vsce)
	if err != nil {
		return file{}, err
	}
	target := extensionTarget(b.platform)
	version := semanticVersion(b.version)
	files := slices.Concat(shared, inFolder("bin/"+target, b.program), inFolder("licenses", b.licences...))
	name := fmt.Sprintf("cfnfmt-%s-%s.vsix", target, version)
	// Without --no-update-package-json, vsce would run "npm version", which creates a git commit.
	return packWithTool(files, name, tool,
		"package", version, "--target", target, "--out", name, "--no-update-package-json")
}

// sharedExtensionFiles returns the files of the VS Code extension that are the same on every platform. The first call
// bundles the extension's code, and later calls reuse the result.
var sharedExtensionFiles = sync.OnceValues(func() ([]file, error) {
	if _, err := outputOf(command(extensionFolder, "npm", "run", "bundle", "--", "--log-level=warning")); err != nil {
		return nil, err
	}
	own, err := readMatching(extensionFolder, "package.json", "README.md", "dist/extension.js")
	if err != nil {
		return nil, err
	}
	licences, err := extensionLicences()
	return append(own, inFolder("licenses", licences...)...), err
})

// extensionTarget returns the name that VS Code and Node.js use for the platform p, such as "win32-x64".
func extensionTarget(p platform) string {
	system := map[string]string{"darwin": "darwin", "linux": "linux", "windows": "win32"}[p.goos]
	machine := map[string]string{"amd64": "x64", "arm64": "arm64"}[p.goarch]
	return system + "-" + machine
}
