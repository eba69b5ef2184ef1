// Release builds static archives of cfnfmt for each platform, and their checksums.
//
// Usage, from the root of the repository:
//
//	go run ./cmd/internal/release -version v1.2.3 [-o dist]
package main

import (
	"crypto/sha256"
	"flag"
	"fmt"
	"log"
	"os"
	"path/filepath"
	"regexp"
)

func main() {
	log.SetFlags(0)
	version := flag.String("version", "", "the version to stamp, such as v1.2.3")
	output := flag.String("o", "dist", "the folder to write to")
	flag.Parse()
	if !regexp.MustCompile(`^[\w.+-]+$`).MatchString(*version) {
		log.Fatal("usage: go run ./cmd/internal/release -version v1.2.3 [-o dist]")
	}
	if err := release(*version, *output); err != nil {
		log.Fatal(err)
	}
}

func release(version, output string) error {
	if err := os.MkdirAll(output, 0o755); err != nil {
		return err
	}
	var checksums []byte
	for _, goos := range []string{"darwin", "linux", "windows"} {
		for _, goarch := range []string{"amd64", "arm64"} {
			name := fmt.Sprintf("cfnfmt_%s_%s_%s", version, goos, goarch)
			extension, pack := archiveFormat(goos)
			name += extension
			files, err := contents(version, platform{goos: goos, goarch: goarch})
			if err != nil {
				return fmt.Errorf("%s: %w", name, err)
			}
			archive, err := pack(files)
			if err != nil {
				return fmt.Errorf("%s: %w", name, err)
			}
			if err := os.WriteFile(filepath.Join(output, name), archive, 0o644); err != nil {
				return err
			}
			checksums = fmt.Appendf(checksums, "%x  %s\n", sha256.Sum256(archive), name)
			fmt.Println(filepath.Join(output, name))
		}
	}
	return os.WriteFile(filepath.Join(output, "checksums.txt"), checksums, 0o644)
}
