package main

import (
	"fmt"
	"maps"
	"os"
	"slices"
	"strings"
)

// propertyTypesLicence is the path of the licence for AWS's table of resource property types. The licence must be
// shipped because that table is embedded in cfnfmt.
const propertyTypesLicence = "format/internal/cfn/schema/resources.txt.LICENSE"

// programLicences returns the licences of all third-party work in the program: AWS's table of property types, Go's
// standard library and the imported modules.
func programLicences(p platform) ([]file, error) {
	apache, err := os.ReadFile(propertyTypesLicence)
	if err != nil {
		return nil, err
	}
	standard, err := goLicence(p)
	if err != nil {
		return nil, err
	}
	modules, err := moduleLicences(p)
	if err != nil {
		return nil, err
	}
	propertyTypes := inFolder("aws-service-spec", regularFile("LICENSE", apache))
	return slices.Concat(propertyTypes, standard, modules), nil
}

// goLicence returns the licence of Go itself. Some Linux distributions move that file out of GOROOT, and then goLicence
// returns no file. That is acceptable because the package also includes the licences of the golang.org/x modules, which
// have the same text.
func goLicence(p platform) ([]file, error) {
	root, err := outputOf(p.goCommand("env", "GOROOT"))
	if err != nil {
		return nil, err
	}
	files, err := readMatching(strings.TrimSpace(root), "LICENSE")
	return inFolder("go", files...), err
}

// moduleLicences returns the licences of the Go modules that are compiled into the program for the platform p.
func moduleLicences(p platform) ([]file, error) {
	const pathAndDir = "{{with .Module}}{{if not .Main}}{{.Path}} {{.Dir}}{{end}}{{end}}"
	packages, err := outputOf(p.goCommand("list", "-deps", "-f", pathAndDir, mainPackage))
	if err != nil {
		return nil, err
	}
	dirs := map[string]string{}
	for line := range strings.Lines(packages) {
		if module, dir, ok := strings.Cut(strings.TrimSpace(line), " "); ok {
			dirs[module] = dir
		}
	}
	return readLicences(dirs)
}

// extensionLicences returns the licences of the npm packages that are bundled into the VS Code extension.
func extensionLicences() ([]file, error) {
	const parent = "/node_modules/"
	packages, err := outputOf(command(extensionFolder, "npm", "ls", "--omit=dev", "--all", "--parseable"))
	if err != nil {
		return nil, err
	}
	dirs := map[string]string{}
	for line := range strings.Lines(packages) {
		dir := strings.TrimSpace(line)
		if at := strings.LastIndex(dir, parent); at >= 0 {
			dirs["npm/"+dir[at+len(parent):]] = dir
		}
	}
	return readLicences(dirs)
}

// readLicences reads the licence and notice files of dependencies. The given map contains the source folder of each
// dependency, keyed by the dependency's name. Each returned file is named "DEPENDENCY/FILE".
func readLicences(dirs map[string]string) ([]file, error) {
	var licences []file
	for _, name := range slices.Sorted(maps.Keys(dirs)) {
		files, err := readMatching(dirs[name], "L[Ii][Cc][Ee][Nn]*", "NOTICE*")
		if err != nil {
			return nil, err
		}
		if len(files) == 0 {
			return nil, fmt.Errorf("%s has no licence file in %s", name, dirs[name])
		}
		licences = append(licences, inFolder(name, files...)...)
	}
	return licences, nil
}
