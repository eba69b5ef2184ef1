// Floor is the baseline program that the benchmark compares cfnfmt with. It parses the YAML files below the given paths
// into yaml.v3 nodes, using all cores, and does nothing else. It has cfnfmt's settings for the garbage collector, so
// the difference between their times is cfnfmt's own work.
package main

import (
	"bytes"
	"errors"
	"io"
	"io/fs"
	"log"
	"os"
	"path/filepath"
	"runtime"
	"sync"

	"gopkg.in/yaml.v3"

	"github.com/cfnfmt/cfnfmt/cmd/internal/collector"
)

func main() {
	if len(os.Args) < 2 {
		log.Fatal("usage: floor PATH ...")
	}
	collector.Pace()
	paths := make(chan string, 64)
	var workers sync.WaitGroup
	for range runtime.GOMAXPROCS(0) {
		workers.Go(func() {
			for path := range paths {
				if err := parse(path); err != nil {
					log.Fatalf("%s: %v", path, err)
				}
			}
		})
	}
	for _, root := range os.Args[1:] {
		err := filepath.WalkDir(root, func(path string, _ fs.DirEntry, err error) error {
			if filepath.Base(path) == ".git" {
				return filepath.SkipDir
			}
			if ext := filepath.Ext(path); ext == ".yaml" || ext == ".yml" {
				paths <- path
			}
			return err
		})
		if err != nil {
			log.Fatal(err)
		}
	}
	close(paths)
	workers.Wait()
}

func parse(path string) error {
	src, err := os.ReadFile(path)
	for decoder := yaml.NewDecoder(bytes.NewReader(src)); err == nil; {
		err = decoder.Decode(new(yaml.Node))
	}
	if errors.Is(err, io.EOF) {
		return nil
	}
	return err
}
