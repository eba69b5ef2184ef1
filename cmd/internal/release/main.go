// Release is the command that builds the distributable packages of cfnfmt for each platform, and a file of their
// checksums.
//
// Usage, from the root of the repository:
//
//	go run ./cmd/internal/release -version v1.2.3 [-o dist] [-platforms linux/amd64,...] [-kinds archive,...]
//
// Building the archives needs only Go. Python wheels also need PyPA's "wheel" command, and VS Code packages need
// Node.js.
package main

import (
	"crypto/sha256"
	"errors"
	"flag"
	"fmt"
	"log"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

func main() {
	log.SetFlags(0)
	version := flag.String("version", "", "the version to stamp, such as v1.2.3")
	output := flag.String("o", "dist", "the folder to write to")
	platformList := flag.String("platforms", joinNames(allPlatforms), "the platforms to build for")
	kindList := flag.String("kinds", joinNames(allKinds), "the kinds of package to write")
	flag.Parse()
	if !regexp.MustCompile(`^[\w.+-]+$`).MatchString(*version) {
		log.Fatal("usage: go run ./cmd/internal/release -version v1.2.3 [-o dist] [-platforms LIST] [-kinds LIST]")
	}
	platforms, platformErr := choose(allPlatforms, *platformList)
	kinds, kindErr := choose(allKinds, *kindList)
	if err := errors.Join(platformErr, kindErr, checkRequirements(kinds, *version)); err != nil {
		log.Fatal(err)
	}
	if err := release(*version, *output, platforms, kinds); err != nil {
		log.Fatal(err)
	}
}

func joinNames[T fmt.Stringer](choices []T) string {
	var names []string
	for _, choice := range choices {
		names = append(names, choice.String())
	}
	return strings.Join(names, ",")
}

// choose parses a comma-separated list of names, and returns the choices that have those names. The result keeps the
// order of the choices slice, and has no duplicates. An unknown name is an error.
func choose[T fmt.Stringer](choices []T, list string) ([]T, error) {
	names := strings.Split(list, ",")
	for _, name := range names {
		if !slices.ContainsFunc(choices, func(choice T) bool { return choice.String() == name }) {
			return nil, fmt.Errorf("%q is not one of %s", name, joinNames(choices))
		}
	}
	isNotListed := func(choice T) bool { return !slices.Contains(names, choice.String()) }
	return slices.DeleteFunc(slices.Clone(choices), isNotListed), nil
}

// release writes each kind of package for each platform to the output folder, followed by checksums.txt.
func release(version, output string, platforms []platform, kinds []kind) error {
	if err := os.MkdirAll(output, 0o755); err != nil {
		return err
	}
	var checksums []byte
	for _, p := range platforms {
		b, err := compile(version, p)
		if err != nil {
			return fmt.Errorf("%s: %w", p, err)
		}
		for _, k := range kinds {
			packed, err := k.pack(b)
			if err != nil {
				return fmt.Errorf("%s for %s: %w", k, p, err)
			}
			path := filepath.Join(output, packed.name)
			if err := os.WriteFile(path, packed.content, packed.mode); err != nil {
				return err
			}
			checksums = fmt.Appendf(checksums, "%x  %s\n", sha256.Sum256(packed.content), packed.name)
			fmt.Println(path)
		}
	}
	return os.WriteFile(filepath.Join(output, "checksums.txt"), checksums, 0o644)
}
