package formattest

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"gopkg.in/yaml.v3"

	"github.com/cfnfmt/cfnfmt/style"
)

// Testdata returns the path of a file or folder in the module's testdata folder. It works from any package's folder.
func Testdata(t testing.TB, name string) string {
	t.Helper()
	dir, err := os.Getwd()
	for ; err == nil && dir != filepath.Dir(dir); dir = filepath.Dir(dir) {
		if _, err := os.Stat(filepath.Join(dir, "go.mod")); err == nil {
			return filepath.Join(dir, "testdata", name)
		}
	}
	t.Fatalf("the working directory is in no module: %v", err)
	return ""
}

// A GoldenCase is a test case that is stored as several files with the same name and different extensions. Its value is
// their path without the extension. See testdata/README.md for what each file contains.
type GoldenCase string

// GoldenCases returns the YAML cases in testdata/golden.
func GoldenCases(t testing.TB) []GoldenCase {
	t.Helper()
	return CasesIn(t, "golden")
}

// CasesIn returns the YAML cases in a folder of testdata. The name of the folder may be a glob.
func CasesIn(t testing.TB, folder string) []GoldenCase {
	t.Helper()
	paths, err := filepath.Glob(Testdata(t, folder+"/*.yaml"))
	if err != nil || len(paths) == 0 {
		t.Fatalf("no golden cases: %v", err)
	}
	var cases []GoldenCase
	for _, path := range paths {
		cases = append(cases, GoldenCase(strings.TrimSuffix(path, ".yaml")))
	}
	return cases
}

// Read returns the content of the case's file with the given extension, or nil if there is no such file.
func (c GoldenCase) Read(t testing.TB, suffix string) []byte {
	t.Helper()
	content, err := os.ReadFile(string(c) + suffix)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		t.Fatal(err)
	}
	return content
}

// ParseStyle parses the text of a configuration file, and returns the style that it describes.
func ParseStyle(t testing.TB, text []byte) (s style.Style) {
	t.Helper()
	var config struct {
		Disable        []style.RuleID
		ParameterOrder []string          `yaml:"parameter-order"`
		Settings       map[string]string `yaml:",inline"`
	}
	if err := yaml.Unmarshal(text, &config); err != nil {
		t.Fatal(err)
	}
	presets := map[string]style.Style{"canonical": style.Canonical(), "2027": style.Preset2027()}
	if preset, ok := presets[config.Settings["preset"]]; ok {
		s = preset
		delete(config.Settings, "preset")
	}
	for key, value := range config.Settings {
		if err := s.Set(key, value); err != nil {
			t.Fatal(err)
		}
	}
	if s.Width != style.WidthKeep && config.Settings["flow"] == "" {
		s.Flow = style.FlowOneLine
	}
	s.Disable, s.ParameterOrder = config.Disable, config.ParameterOrder
	return s
}
