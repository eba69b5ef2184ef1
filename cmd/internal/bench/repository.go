//go:build unix

package main

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"

	"gopkg.in/yaml.v3"

	"github.com/cfnfmt/cfnfmt/format"
	"github.com/cfnfmt/cfnfmt/style"
)

// templatesIn returns the paths of the YAML templates below the given folders, in a shuffled order that is the same in
// every run. It leaves out the templates on which any timed mode would stop with an error.
func templatesIn(folders []string) ([]string, error) {
	var paths []string
	for _, folder := range folders {
		err := filepath.WalkDir(folder, func(path string, entry fs.DirEntry, err error) error {
			if err != nil || entry.IsDir() {
				return err
			}
			src, err := os.ReadFile(path)
			_, convertErr := format.ToJSON(src, style.Style{})
			if format.Detect(src) == format.YAML && convertErr == nil && yaml.Unmarshal(src, new(yaml.Node)) == nil {
				path, err = filepath.Abs(path)
				paths = append(paths, path)
			}
			return err
		})
		if err != nil {
			return nil, err
		}
	}
	if len(paths) == 0 {
		return nil, errors.New("no template was found")
	}
	rand.New(rand.NewPCG(1, 1)).Shuffle(len(paths), func(i, j int) { paths[i], paths[j] = paths[j], paths[i] })
	return paths, nil
}

// makeRepository makes these folders, each with the given number of templates. It repeats templates if there are too
// few.
//
//	raw         the templates as they are
//	formatted   the templates formatted with the preset
//	json        the templates converted to JSON
//	edited      a git repository whose last commit formats and edits every template
func makeRepository(templates []string, count int) error {
	if err := errors.Join(os.RemoveAll("raw"), os.RemoveAll("json")); err != nil {
		return err
	}
	for i := range count {
		const perFolder = 20
		src, readErr := os.ReadFile(templates[i%len(templates)])
		json, convertErr := format.ToJSON(src, style.Style{})
		name := fmt.Sprintf("%d/%d", i/perFolder, i)
		if err := cmp.Or(readErr, convertErr, writeFile("raw/"+name+".yaml", src), writeFile("json/"+name+".json", json)); err != nil {
			return err
		}
	}
	git := func(args ...string) process {
		return process{args: append([]string{"git", "-c", "user.name=bench", "-c", "user.email=", "-c", "gc.auto=0"}, args...)}.in("edited")
	}
	return cmp.Or(
		copyFolder("raw", "formatted"), copyFolder("raw", "edited"),
		runAll(git("init"), git("add", "."), git("commit", "--message=Add"), cfnfmt(0, presetFlag, "-w", "formatted", "edited")),
		editTemplates("edited"),
		runAll(git("commit", "--all", "--message=Edit"), git("gc")))
}

// editTemplates changes the type of the first resource in each YAML file below dir.
func editTemplates(dir string) error {
	return filepath.WalkDir(dir, func(path string, _ fs.DirEntry, err error) error {
		if err != nil || filepath.Ext(path) != ".yaml" {
			return err
		}
		src, err := os.ReadFile(path)
		if err != nil {
			return err
		}
		above, resources, _ := strings.Cut(string(src), "\nResources:")
		return writeFile(path, []byte(above+"\nResources:"+strings.Replace(resources, "Type: AWS::", "Type: Edited::", 1)))
	})
}

func writeFile(path string, content []byte) error {
	return cmp.Or(os.MkdirAll(filepath.Dir(path), 0o755), os.WriteFile(path, content, 0o644))
}

// copyFolder replaces the folder to with a copy of the folder from.
func copyFolder(from, to string) error {
	return cmp.Or(os.RemoveAll(to), os.CopyFS(to, os.DirFS(from)))
}
