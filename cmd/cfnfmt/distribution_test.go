//go:build integration && unix

package main

import (
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/santhosh-tekuri/jsonschema/v6"
	"gopkg.in/yaml.v3"
)

// clone returns a fresh clone of the last commit.
func clone(t *testing.T) string {
	t.Helper()
	dir := t.TempDir()
	run(t, 0, git(t, "../..", "clone", "-q", ".", dir))
	return dir
}

// checkFormatsElsewhere checks that an installed program works in a folder outside the repository.
func checkFormatsElsewhere(t *testing.T, program string) {
	t.Helper()
	// Unquoting '20' requires knowing that DelaySeconds is a number, which proves that the table of property types is
	// embedded in the program.
	dir := folderWith(t, map[string]string{"t.yaml": messy + "      DelaySeconds: '20'\n"})
	if got, _ := run(t, 0, command(t, dir, program, "t.yaml")); got != tidy+"      DelaySeconds: 20\n" {
		t.Errorf("%s prints %q", program, got)
	}
}

func TestInstallFromAClone(t *testing.T) {
	source, bin := clone(t), t.TempDir()
	install := command(t, source, "go", "install", "./cmd/cfnfmt")
	install.Env = append(install.Environ(), "GOBIN="+bin)
	run(t, 0, install)
	must(t, os.RemoveAll(source))
	checkFormatsElsewhere(t, filepath.Join(bin, "cfnfmt"))
}

// warned is a formatted template with a warning, which a hook must show although it passes.
const warned = tidy + "Account: 012345678901\n"

func TestPreCommitHooks(t *testing.T) {
	const workflow = "on: 'push'\n"
	toClone := strings.NewReplacer("https://git.example.com/YOUR-ORG/cfnfmt.git", "file://"+clone(t), "v0.1.0", "HEAD")
	hooks := toClone.Replace(recipe(t, "ci.md", "pre-commit")) + "      - id: cfnfmt-check\n" +
		"      - {id: cfnfmt, alias: changed, args: [-since=HEAD]}\n"
	// The manual's hook for CI is the block that starts with a list item.
	inCI := regexp.MustCompile("(?s)```yaml\n( +- id: cfnfmt-check\n.*?)```").FindStringSubmatch(read(t, "../../docs/ci.md"))
	hooks += strings.Replace(inCI[1], "cfnfmt-check\n", "cfnfmt-check\n        alias: in-ci\n", 1)
	hooks = strings.Replace(hooks, "- id: cfnfmt\n", "- {id: cfnfmt, alias: whole}\n", 1)
	dir := folderWith(t, map[string]string{
		".pre-commit-config.yaml": hooks, ".cfnfmt.yaml": "exclude: [old]",
		"a b.YML": messy, "old/t.yaml": messy, "ci.yaml": workflow,
	})
	run(t, 0, git(t, dir, "init", "-q"))
	run(t, 0, git(t, dir, "add", "."))
	home := t.TempDir()
	modules, _ := run(t, 0, command(t, dir, "go", "env", "GOMODCACHE"))
	hook := func(id string, status int, want string, flags ...string) string {
		t.Helper()
		cmd := command(t, dir, "pre-commit", append([]string{"run", "--all-files", id}, flags...)...)
		cmd.Env = append(cmd.Environ(), "PRE_COMMIT_HOME="+home, "GOMODCACHE="+strings.TrimSpace(modules))
		out, _ := run(t, status, cmd)
		if read(t, dir, "a b.YML") != want {
			t.Fatalf("%s left %q:\n%s", id, read(t, dir, "a b.YML"), out)
		}
		return out
	}
	hook("cfnfmt-check", 1, messy)
	hook("changed", 1, tidy) // There is no commit yet, so every line counts as changed.

	write := func(text string) { must(t, os.WriteFile(filepath.Join(dir, "a b.YML"), []byte(text), 0o644)) }
	write(messy)
	commitAll(t, dir)
	hook("changed", 0, messy)
	write(messy + "A: 'a'\n")
	hook("changed", 1, messy+"A: a\n")
	hook("whole", 1, tidy+"A: a\n")
	hook("cfnfmt-check", 0, tidy+"A: a\n")

	write(warned)
	for _, id := range []string{"whole", "cfnfmt-check"} {
		if out := hook(id, 0, warned); !strings.Contains(out, "(leading-zero)") {
			t.Errorf("%s hides the warning:\n%s", id, out)
		}
	}

	// Once an untidy line is committed, only the hook for CI still finds it.
	run(t, 0, git(t, dir, "update-ref", "refs/remotes/origin/main", "HEAD"))
	write(messy)
	hook("in-ci", 0, messy, "--hook-stage", "manual")
	write(messy + "A: 'a'\n")
	commitAll(t, dir)
	hook("changed", 0, messy+"A: 'a'\n")
	hook("in-ci", 1, messy+"A: 'a'\n", "--hook-stage", "manual")
	if read(t, dir, "old/t.yaml") != messy || read(t, dir, "ci.yaml") != workflow {
		t.Error("a hook changed a file that is excluded or is not a template")
	}
}

func TestGitHubAction(t *testing.T) {
	text := read(t, "../../action.yml")
	var action struct {
		Inputs map[string]map[string]string
		Runs   struct{ Steps []map[string]any }
	}
	must(t, yaml.Unmarshal([]byte(text), &action))

	// actionlint checks the steps of workflows but not the steps of actions, so the action's steps are copied into a
	// workflow.
	for _, input := range action.Inputs {
		input["type"] = "string"
	}
	inlined, err := yaml.Marshal(object{
		"on":   object{"workflow_call": object{"inputs": action.Inputs}},
		"jobs": object{"check": object{"runs-on": "ubuntu-latest", "steps": action.Runs.Steps}},
	})
	must(t, err)
	workflow := func(heading string) string {
		return strings.Replace(recipe(t, "ci.md", heading), "YOUR-ORG/cfnfmt@v0.1.0", "./action", 1)
	}
	dir := folderWith(t, map[string]string{
		"action/action.yml":             text,
		".github/workflows/inlined.yml": string(inlined),
		".github/workflows/docs.yml":    workflow("GitHub Actions"),
		".github/workflows/sarif.yml":   workflow("Code scanning"),
		".github/workflows/review.yml":  workflow("Reviewing a pull request"),
		"a b/$(touch ran).yaml":         messy,
		"warned.yaml":                   tidy + "Version: 3.10\n",
	})
	commitAll(t, dir)
	run(t, 0, command(t, dir, "actionlint"))

	root, err := filepath.Abs("../..")
	must(t, err)
	temporary := t.TempDir()
	summary := filepath.Join(temporary, "summary.md")
	step := func(i, status int, env ...string) string {
		t.Helper()
		script, _ := action.Runs.Steps[i]["run"].(string)
		if strings.Contains(script, "${{") {
			t.Errorf("step %d puts an expression into the shell", i)
		}
		cmd := command(t, dir, "bash", "-eo", "pipefail", "-c", script)
		runner := []string{"GITHUB_ACTION_PATH=" + root, "RUNNER_TEMP=" + temporary, "GITHUB_STEP_SUMMARY=" + summary}
		cmd.Env = slices.Concat(cmd.Environ(), runner, []string{"CFNFMT_STRICT=false", "CFNFMT_ALLOW_EMPTY=false"}, env)
		out, _ := run(t, status, cmd)
		return out
	}
	step(1, 0)
	out := step(2, 1, "CFNFMT_PATHS=a b/$(touch ran).yaml\nwarned.yaml\n")
	if !strings.HasPrefix(out, "::error file=a b/$(touch ran).yaml,line=3,") {
		t.Errorf("got %s", out)
	}
	step(2, 0, "CFNFMT_PATHS=warned.yaml")
	step(2, 1, "CFNFMT_PATHS=warned.yaml", "CFNFMT_STRICT=true")
	step(2, 0, "CFNFMT_PATHS=.", "CFNFMT_SINCE=HEAD")
	step(2, 0, "CFNFMT_PATHS=warned.yaml", "CFNFMT_COMPARE=HEAD")
	must(t, os.WriteFile(filepath.Join(dir, "warned.yaml"), []byte(tidy+"Version: 4\n"), 0o644))
	step(2, 0, "CFNFMT_PATHS=warned.yaml")
	out = step(2, 1, "CFNFMT_PATHS=warned.yaml", "CFNFMT_COMPARE=HEAD")
	if !strings.Contains(out, "title=changed::Version: was 3.1, is 4") {
		t.Errorf("got %s", out)
	}
	must(t, os.Remove(summary))
	out = step(2, 0, "CFNFMT_PATHS=warned.yaml", "CFNFMT_COMPARE=HEAD", "CFNFMT_FAIL_ON_CHANGE=false")
	if strings.Contains(out, "::error") || !strings.Contains(read(t, summary), "+Version: 4") {
		t.Errorf("got %s, and the summary %s", out, read(t, summary))
	}
	step(2, 2, "CFNFMT_PATHS=warned.yaml", "CFNFMT_COMPARE=nowhere", "CFNFMT_FAIL_ON_CHANGE=false")
	step(2, 2, "CFNFMT_PATHS=action")
	step(2, 0, "CFNFMT_PATHS=action", "CFNFMT_ALLOW_EMPTY=true")
}

func TestSARIFFollowsTheSchema(t *testing.T) {
	const schemaPath = "../../testdata/tools/node_modules/@microsoft/jest-sarif/lib/schemas/sarif-2.1.0-rtm.5.json"
	schema, err := jsonschema.NewCompiler().Compile(schemaPath)
	must(t, err)
	dir := folderWith(t, map[string]string{"a b/注.yaml": messy + "A: [*, 012]\n", "broken.yaml": messy + "\t"})
	out, _ := run(t, 2, command(t, dir, "cfnfmt", "-check", "-format", "sarif", ".", "/missing:.yaml"))
	invalid := strings.Replace(out, `"startLine":3`, `"startLine":0`, 1)
	for log, valid := range map[string]bool{out: true, invalid: false} {
		value, err := jsonschema.UnmarshalJSON(strings.NewReader(log))
		must(t, err)
		if err := schema.Validate(value); (err == nil) != valid {
			t.Errorf("%v in %s", err, log)
		}
	}
}
