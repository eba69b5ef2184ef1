//go:build integration && unix

package main

import (
	"debug/elf"
	"encoding/json"
	"net/mail"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"runtime"
	"slices"
	"strings"
	"testing"
)

// A packageSet contains the platform-specific parts of the file names that the release command writes.
type packageSet struct{ archiveSuffix, wheelTags, editorTarget, program string }

// The macOS wheels are tagged 12 because Go 1.26 requires macOS 12. When a newer Go raises that version, update the
// documentation too.
var packageSets = map[string]packageSet{
	"darwin/amd64":  {"darwin_amd64.tar.gz", "macosx_12_0_x86_64", "darwin-x64", "cfnfmt"},
	"darwin/arm64":  {"darwin_arm64.tar.gz", "macosx_12_0_arm64", "darwin-arm64", "cfnfmt"},
	"linux/amd64":   {"linux_amd64.tar.gz", "manylinux_2_17_x86_64.musllinux_1_1_x86_64", "linux-x64", "cfnfmt"},
	"linux/arm64":   {"linux_arm64.tar.gz", "manylinux_2_17_aarch64.musllinux_1_1_aarch64", "linux-arm64", "cfnfmt"},
	"windows/amd64": {"windows_amd64.zip", "win_amd64", "win32-x64", "cfnfmt.exe"},
	"windows/arm64": {"windows_arm64.zip", "win_arm64", "win32-arm64", "cfnfmt.exe"},
}

func (s packageSet) archive() string   { return "cfnfmt_v9.9.9_" + s.archiveSuffix }
func (s packageSet) wheel() string     { return "cfnfmt-9.9.9-py3-none-" + s.wheelTags + ".whl" }
func (s packageSet) extension() string { return "cfnfmt-" + s.editorTarget + "-9.9.9.vsix" }

const ownPlatform = runtime.GOOS + "/" + runtime.GOARCH

// TestReleasePackages builds the packages once and shares them among its subtests. Each platform needs its own
// compilation of the standard library, which is slow, so other platforms are built only if CFNFMT_SWEEP is set.
func TestReleasePackages(t *testing.T) {
	dist, own, built := t.TempDir(), packageSets[ownPlatform], packageSets
	release := command(t, "../..", "go", "run", "./cmd/internal/release", "-version", "v9.9.9", "-o", dist)
	if os.Getenv("CFNFMT_SWEEP") == "" {
		release.Args = append(release.Args, "-platforms", ownPlatform)
		built = map[string]packageSet{ownPlatform: own}
	}
	run(t, 0, release)

	checked, _ := run(t, 0, command(t, dist, "sha256sum", "-c", "checksums.txt"))
	if strings.Count(checked, ": OK") != 3*len(built) {
		t.Errorf("want three packages for each platform:\n%s", checked)
	}
	inParallel := func(name string, check func(*testing.T, string, packageSet), set packageSet) {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			check(t, dist, set)
		})
	}
	inParallel("pip", checkPipInstalls, own)
	inParallel("uv", checkUVInstalls, own)
	inParallel("pre-commit", checkHookWithWheel, own)
	for platform, set := range built {
		inParallel("archive/"+platform, checkArchive, set)
		inParallel("wheel/"+platform, checkWheel, set)
		inParallel("vscode/"+platform, checkExtension, set)
	}
}

func TestWorkflowsPassActionlint(t *testing.T) {
	run(t, 0, command(t, "../..", "actionlint", ".github/workflows/packages.yml"))
}

func checkArchive(t *testing.T, dist string, set packageSet) {
	dir := unpacked(t, filepath.Join(dist, set.archive()))
	checkProgram(t, dir, set)
	checkLicences(t, dir)
	checkLinks(t, filepath.Join(dir, "README.md"), map[string]bool{})
}

func checkWheel(t *testing.T, dist string, set packageSet) {
	run(t, 0, command(t, dist, "twine", "check", "--strict", set.wheel()))
	// "wheel unpack" verifies each file against its checksum in the wheel's RECORD.
	parent := t.TempDir()
	run(t, 0, command(t, dist, "wheel", "unpack", "--dest", parent, set.wheel()))
	info := filepath.Join(parent, "cfnfmt-9.9.9/cfnfmt-9.9.9.dist-info")
	checkProgram(t, filepath.Join(parent, "cfnfmt-9.9.9/cfnfmt-9.9.9.data/scripts"), set)
	checkLicences(t, info)

	metadata, err := mail.ReadMessage(strings.NewReader(read(t, info, "METADATA")))
	must(t, err)
	fields := metadata.Header
	if fields.Get("Version") != "9.9.9" || fields.Get("License") != "" || fields.Get("License-Expression") != "" {
		t.Errorf("want version 9.9.9 and no licence of its own: %v", fields)
	}
	if !slices.Contains(fields["License-File"], "aws-service-spec/LICENSE") {
		t.Errorf("the licence of the property types is not declared: %v", fields)
	}
}

func checkExtension(t *testing.T, dist string, set packageSet) {
	dir := unpacked(t, filepath.Join(dist, set.extension()))
	root := filepath.Join(dir, "extension")
	checkProgram(t, filepath.Join(root, "bin", set.editorTarget), set)
	checkLicences(t, root)
	if !strings.Contains(read(t, root, "licenses/npm/vscode-languageclient/License.txt"), "Microsoft") {
		t.Error("the language client lacks its licence")
	}
	identity := read(t, dir, "extension.vsixmanifest")
	if !strings.Contains(identity, `TargetPlatform="`+set.editorTarget+`"`) {
		t.Errorf("want the target %s in %s", set.editorTarget, identity)
	}
	var manifest struct{ Version, License, Main string }
	must(t, json.Unmarshal([]byte(read(t, root, "package.json")), &manifest))
	if manifest.Version != "9.9.9" || manifest.License != "" || read(t, root, manifest.Main) == "" {
		t.Errorf("want version 9.9.9, its code, and no licence of its own: %+v", manifest)
	}
}

func checkPipInstalls(t *testing.T, dist string, set packageSet) {
	venv := t.TempDir()
	run(t, 0, command(t, venv, "python3", "-m", "venv", "."))
	bin := filepath.Join(venv, "bin")
	// pip is given the package name instead of a file, so it must select the wheel by the wheel's platform tags.
	install := command(t, venv, filepath.Join(bin, "pip"), "install", "--no-index", "--find-links", dist, "cfnfmt")
	run(t, 0, withOnlyTools(t, install))
	checkProgram(t, bin, set)
}

func checkUVInstalls(t *testing.T, dist string, set packageSet) {
	bin := t.TempDir()
	python, _ := run(t, 0, command(t, bin, "python3", "-c", "import sys; print(sys.executable, end='')"))
	install := withOnlyTools(t, command(t, dist, "uv", "tool", "install", "--offline", "--python", python, set.wheel()))
	install.Env = append(install.Env, "UV_TOOL_BIN_DIR="+bin)
	run(t, 0, install)
	checkProgram(t, bin, set)
}

func checkHookWithWheel(t *testing.T, dist string, _ packageSet) {
	const workflow = "on: 'push'\n"
	documented := regexp.MustCompile("(?s)\n### Without Go\n.*?```yaml\n(.*?)```").
		FindStringSubmatch(read(t, "../../docs/ci.md"))
	if documented == nil {
		t.Fatal("ci.md has no recipe for the wheel")
	}
	toDist := strings.NewReplacer("https://example.com", "file://"+dist, "0.1.0", "9.9.9")
	// The markers must make pip choose this machine's wheel, and each URL must name a wheel that a release has.
	for _, platform := range []string{"darwin/amd64", "darwin/arm64", "linux/amd64", "linux/arm64"} {
		if !strings.Contains(toDist.Replace(documented[1]), "/"+packageSets[platform].wheel()+" ; ") {
			t.Errorf("the recipe has no wheel for %s", platform)
		}
	}
	dir := folderWith(t, map[string]string{
		".pre-commit-config.yaml": toDist.Replace(documented[1]), "a b.template": messy, "ci.yaml": workflow,
	})
	run(t, 0, git(t, dir, "init", "-q"))
	run(t, 0, git(t, dir, "add", "."))
	hook := withOnlyTools(t, command(t, dir, "pre-commit", "run", "--all-files"), "git")
	hook.Env = append(hook.Env, "PIP_NO_INDEX=1")
	if out, _ := run(t, 1, hook); read(t, dir, "a b.template") != tidy || read(t, dir, "ci.yaml") != workflow {
		t.Errorf("want the template formatted, and nothing else:\n%s", out)
	}
	must(t, os.WriteFile(filepath.Join(dir, "a b.template"), []byte(warned), 0o644))
	again := command(t, dir, "pre-commit", "run", "--all-files")
	again.Env = hook.Env
	if out, _ := run(t, 0, again); !strings.Contains(out, "(leading-zero)") {
		t.Errorf("the hook hides the warning:\n%s", out)
	}
}

// withOnlyTools gives cmd an empty home folder and a PATH that contains only the given tools, so that cmd cannot use Go
// or another copy of cfnfmt.
func withOnlyTools(t *testing.T, cmd *exec.Cmd, tools ...string) *exec.Cmd {
	t.Helper()
	bin := t.TempDir()
	for _, tool := range tools {
		path, err := exec.LookPath(tool)
		must(t, err)
		must(t, os.Symlink(path, filepath.Join(bin, tool)))
	}
	cmd.Env = []string{"PATH=" + bin, "HOME=" + t.TempDir()}
	return cmd
}

func unpacked(t *testing.T, archive string) string {
	t.Helper()
	dir := t.TempDir()
	if strings.HasSuffix(archive, ".tar.gz") {
		run(t, 0, command(t, dir, "tar", "-xzf", archive))
	} else {
		run(t, 0, command(t, dir, "unzip", "-q", archive))
	}
	return dir
}

// checkProgram checks that dir contains the cfnfmt executable. If the executable is built for this machine, it must
// also be statically linked, print the right version and format the sample template.
func checkProgram(t *testing.T, dir string, set packageSet) {
	t.Helper()
	program, err := exec.LookPath(filepath.Join(dir, set.program))
	must(t, err)
	if set != packageSets[ownPlatform] {
		return
	}
	binary, err := elf.Open(program)
	must(t, err)
	defer binary.Close()
	version, _ := run(t, 0, command(t, dir, program, "-version"))
	if version != "cfnfmt v9.9.9\n" || binary.Section(".interp") != nil {
		t.Errorf("want a static v9.9.9, got %q", version)
	}
	sample := read(t, "../../testdata/sample.yaml")
	elsewhere := folderWith(t, map[string]string{"sample.yaml": sample})
	want, _ := run(t, 0, command(t, elsewhere, "cfnfmt", "sample.yaml"))
	got, _ := run(t, 0, withOnlyTools(t, command(t, elsewhere, program, "sample.yaml")))
	if got != want || got == sample {
		t.Errorf("%s prints %q", program, got)
	}
	checkFormatsElsewhere(t, program)
}

func checkLicences(t *testing.T, dir string) {
	t.Helper()
	for name, want := range map[string]string{
		"aws-service-spec/LICENSE":  "END OF TERMS AND CONDITIONS",
		"golang.org/x/text/LICENSE": "The Go Authors",
		"gopkg.in/yaml.v3/LICENSE":  "MIT License",
		"gopkg.in/yaml.v3/NOTICE":   "Canonical",
	} {
		if !strings.Contains(read(t, dir, "licenses", name), want) {
			t.Errorf("%s lacks %q", name, want)
		}
	}
}

// checkLinks checks that page exists, and follows its relative links recursively to check every linked file.
func checkLinks(t *testing.T, page string, seen map[string]bool) {
	t.Helper()
	seen[page] = true
	text := read(t, page)
	if filepath.Ext(page) != ".md" {
		return
	}
	for _, link := range regexp.MustCompile(`\]\(([\w./-]+)[#)]`).FindAllStringSubmatch(text, -1) {
		if target := filepath.Join(filepath.Dir(page), link[1]); !seen[target] {
			checkLinks(t, target, seen)
		}
	}
}
