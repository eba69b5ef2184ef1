package pairing_test

import (
	"fmt"
	"iter"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/cfnfmt/cfnfmt/cmd/cfnfmt/internal/gittest"
	"github.com/cfnfmt/cfnfmt/cmd/cfnfmt/internal/pairing"
)

// template returns a template with one resource, which has a property for each of the given values.
func template(id string, values ...any) string {
	text := "AWSTemplateFormatVersion: \"2010-09-09\"\nResources:\n  " + id + ":\n    Type: AWS::S3::Bucket\n    Properties:\n"
	for i, value := range values {
		text += fmt.Sprintf("      P%d: %v\n", i, value)
	}
	return text
}

// reindented returns a template in which no line below the top level is the same as before.
func reindented(text string) string { return strings.ReplaceAll(text, "  ", "    ") }

// pairsOf returns the pairs for a command line, which is two sides, or -since with a revision and some paths.
func pairsOf(command string) iter.Seq[pairing.Pair] {
	args := strings.Fields(command)
	if args[0] == "-since" {
		return pairing.Since(args[1], args[2:], pairing.Options{})
	}
	return pairing.Between(args[0], args[1], nil, pairing.Options{})
}

// describe returns a line for each pair of a command line that has changed.
func describe(command string) []string {
	var lines []string
	for p := range pairsOf(command) {
		line := filepath.ToSlash(p.Old.Path + " → " + p.New.Path)
		switch {
		case p.IsUnchanged:
			continue
		case p.Err != nil:
			line = p.Path() + ": " + p.Err.Error()
		case p.Skip != "":
			line = filepath.ToSlash(p.Path()) + " skipped: " + p.Skip
		}
		lines = append(lines, strings.TrimSpace(line))
	}
	return lines
}

func check(t *testing.T, command string, want ...string) {
	t.Helper()
	if got := describe(command); !slices.Equal(got, want) {
		t.Errorf("%s:\ngot  %q\nwant %q", command, got, want)
	}
}

// checkEverySpelling expects the same pairs however the last commit's change to the path is named.
func checkEverySpelling(t *testing.T, path string, want ...string) {
	t.Helper()
	for _, command := range spellings {
		check(t, strings.ReplaceAll(command, "PATH", path), want...)
	}
}

var spellings = []string{
	"-since HEAD~1 PATH", "HEAD~1 PATH", "HEAD~1:PATH PATH", "HEAD~1:PATH HEAD", "HEAD~1 HEAD:PATH", "HEAD~1:PATH HEAD:./PATH",
}

// newRepo returns a repository with one commit of the given files, and of infra/kept.yaml.
func newRepo(t *testing.T, files map[string]string) gittest.Repo {
	t.Helper()
	r := gittest.New(t)
	r.Write("infra/kept.yaml", template("Kept", 1))
	for name, content := range files {
		r.Write(name, content)
	}
	r.Commit()
	return r
}

func TestATrackedFileCountsEvenIfItIsIgnored(t *testing.T) {
	r := newRepo(t, map[string]string{".gitignore": "*.gen.yaml\n"})
	r.Write("infra/tracked.gen.yaml", template("A"))
	r.Git("add", "-f", "infra")
	r.Write("infra/untracked.gen.yaml", template("B"))
	r.Commit()
	checkEverySpelling(t, "infra", "→ infra/tracked.gen.yaml")
	check(t, "-since HEAD infra/untracked.gen.yaml", "→ infra/untracked.gen.yaml")

	r.Write("copy/kept.yaml", template("Kept", 1))
	r.Write("copy/other.gen.yaml", template("C"))
	check(t, "copy infra", "→ infra/tracked.gen.yaml")
}

func TestAFolderThatGitIgnoresIsSearched(t *testing.T) {
	r := newRepo(t, map[string]string{".gitignore": "build/\n"})
	r.Write("build/old/t.yaml", template("A", 1))
	r.Write("build/new/t.yaml", template("A", 2))
	check(t, "build/old build/new", "build/old/t.yaml → build/new/t.yaml")
}

func TestAFolderOutsideGitFollowsItsGitignore(t *testing.T) {
	r := newRepo(t, map[string]string{"infra/tracked.gen.yaml": template("A")})
	export := gittest.NewFolder(t)
	export.Write(".gitignore", "*.gen.yaml\n")
	export.Write("kept.yaml", template("Kept", 1))
	export.Write("tracked.gen.yaml", template("A"))
	export.Write("other.gen.yaml", template("B"))
	name, _ := filepath.Rel(r.Root, export.Path(".gitignore"))
	check(t, "HEAD:infra "+export.Root, filepath.ToSlash(name)+" skipped: not a CloudFormation template")
}

func TestOnlySinceUsesTheMergeBase(t *testing.T) {
	r := newRepo(t, nil)
	r.Git("checkout", "-qb", "other")
	r.Write("infra/kept.yaml", template("Kept", 2))
	r.Commit()
	r.Git("checkout", "-q", "main")
	check(t, "-since other .")
	check(t, "other .", "infra/kept.yaml → infra/kept.yaml")
}

func TestSubmodules(t *testing.T) {
	r := newRepo(t, map[string]string{"infra/sub/old.yaml": template("Old")})
	r.Git("rm", "-qr", "infra/sub")
	inner := r.Nested("infra/sub")
	inner.Write("t.yaml", template("Inner", 1))
	inner.Commit()
	r.Commit()
	checkEverySpelling(t, "infra", "infra/sub/old.yaml →", "→ infra/sub/t.yaml")

	inner.Write("t.yaml", template("Inner", 2))
	check(t, "HEAD:infra infra", "infra/sub/t.yaml → infra/sub/t.yaml")
	inner.Commit()
	r.Commit()
	for _, path := range []string{"infra", "infra/sub", "infra/sub/t.yaml"} {
		checkEverySpelling(t, path, "infra/sub/t.yaml → infra/sub/t.yaml")
	}

	// The revision is still the outer repository's if the path reaches that through a link.
	outside := gittest.NewFolder(t)
	outside.Link("link", r.Root)
	check(t, "-since HEAD~2 "+outside.Path("link/infra/sub"), "infra/sub/old.yaml →", "→ infra/sub/t.yaml")

	// A shallow submodule lacks the earlier commit.
	earlier := inner.Git("rev-parse", "HEAD~1")
	inner.Remove(".git/objects/" + earlier[:2] + "/" + earlier[2:])
	for _, command := range []string{"HEAD~1 HEAD", "-since HEAD~1 infra", "HEAD~1 infra/sub/t.yaml"} {
		if got := describe(command); len(got) != 1 || !strings.Contains(got[0], "lacks its earlier commit") {
			t.Errorf("%s: got %q", command, got)
		}
	}
	r.Write(".gitignore", ".cfnfmt.yaml\n")
	r.Write(".cfnfmt.yaml", "exclude: [infra/sub]\n")
	checkEverySpelling(t, "infra", "infra/sub skipped: excluded by the configuration")
	r.Remove(".cfnfmt.yaml")

	inner.Remove(".git")
	inner.Remove("t.yaml")
	checkEverySpelling(t, "infra", "infra/sub skipped: another repository")
	check(t, "HEAD~2 infra", "infra/sub skipped: another repository", "infra/sub/old.yaml →")
	check(t, "HEAD infra")
}

func TestALinkWithANewTarget(t *testing.T) {
	r := newRepo(t, map[string]string{"v1/t.yaml": template("A", 1), "v2/t.yaml": template("A", 2)})
	for _, version := range []string{"v1", "v2"} {
		r.Link("cur.yaml", version+"/t.yaml")
		r.Link("cur", version)
		r.Commit()
	}
	check := func() {
		t.Helper()
		checkEverySpelling(t, "cur.yaml", "cur.yaml → cur.yaml")
		checkEverySpelling(t, "cur", "cur/t.yaml → cur/t.yaml")
		checkEverySpelling(t, ".", "cur skipped: a link that leads to no file", "cur.yaml → cur.yaml")
	}
	check()
	r.Git("config", "core.symlinks", "false")
	r.Remove("cur")
	r.Remove("cur.yaml")
	r.Git("checkout", "-q", ".")
	check()
}

func TestASparseCheckoutHasAllItsFiles(t *testing.T) {
	r := newRepo(t, map[string]string{"infra/t.yaml": template("A", 1)})
	r.Write("infra/t.yaml", template("A", 2))
	r.Commit()
	r.Omit("infra/t.yaml")
	r.Omit("infra/kept.yaml")
	r.Remove("infra")
	checkEverySpelling(t, "infra", "infra/t.yaml → infra/t.yaml")
	check(t, "HEAD:infra infra")
}

func TestANamedFileIsFollowedAndNeverExcluded(t *testing.T) {
	r := newRepo(t, map[string]string{
		".cfnfmt.yaml": "exclude: [legacy]\n", "legacy/t.yaml": template("L", 1), "dev/t.yaml": template("A", 1),
	})
	r.Write("legacy/t.yaml", template("L", 2))
	r.Git("mv", "dev/t.yaml", "infra/t.yaml")
	r.Commit()
	checkEverySpelling(t, "legacy/t.yaml", "legacy/t.yaml → legacy/t.yaml")
	checkEverySpelling(t, "legacy", "legacy/t.yaml skipped: excluded by the configuration")
	for _, command := range []string{"-since HEAD~1", "HEAD~1"} {
		check(t, command+" infra/t.yaml", "dev/t.yaml → infra/t.yaml")
		check(t, command+" dev/t.yaml", "dev/t.yaml →")
		check(t, command+" infra", "→ infra/t.yaml")
	}
}

func TestABareRepositoryIsNeverTakenForTheOneAroundIt(t *testing.T) {
	r := newRepo(t, nil)
	r.Git("clone", "-q", "--bare", ".", "bare.git")
	checkIsBare := func() {
		t.Helper()
		for _, command := range []string{"main main", "main HEAD", "HEAD HEAD", "main:infra main:infra", "-since main ."} {
			if got := describe(command); len(got) != 1 || !strings.Contains(got[0], "repository is bare") {
				t.Errorf("%s: got %q", command, got)
			}
		}
	}
	t.Chdir(r.Path("bare.git"))
	checkIsBare()
	t.Chdir(r.Root)
	t.Setenv("GIT_DIR", "bare.git")
	checkIsBare()
}

func TestTwoFoldersNeedNoGit(t *testing.T) {
	newRepo(t, map[string]string{"other/kept.yaml": template("Kept", 2)})
	t.Setenv("PATH", "")
	check(t, "infra other", "infra/kept.yaml → other/kept.yaml")
}

func TestGitLooksPastAFolderThatOnlySeemsToBeARepository(t *testing.T) {
	r := newRepo(t, nil)
	r.Write("infra/.git/empty", "")
	r.Write("infra/kept.yaml", template("Kept", 22))
	r.Write("infra/new.yaml", template("New"))
	for _, command := range []string{"-since HEAD infra", "-since HEAD .", "HEAD infra", "HEAD ."} {
		check(t, command, "infra/kept.yaml → infra/kept.yaml", "→ infra/new.yaml")
	}
}
