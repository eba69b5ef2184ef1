package pairing_test

import (
	"encoding/json"
	"fmt"
	"maps"
	"math/rand/v2"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/cfnfmt/cfnfmt/cmd/cfnfmt/internal/gittest"
)

// A history makes random changes to the folder infra of a repository.
type history struct {
	gittest.Repo
	*rand.Rand
	names     int                // how many names have been used
	templates map[string]content // the templates, by their paths
	links     []string
	origins   map[string]string // the path in the first commit of each template that still exists
}

type content struct {
	id     string
	values []any
}

func (h *history) newName(extension string) string {
	h.names++
	folders := []string{"infra", "infra/a", "infra/a/b", "infra/legacy"}
	return fmt.Sprintf("%s/f%d%s", folders[h.IntN(len(folders))], h.names, extension)
}

// save writes a template in a random style.
func (h *history) save(name string, c content) {
	h.templates[name] = c
	text := template(c.id, c.values...)
	if path.Ext(name) == ".json" {
		properties := map[string]any{}
		for i, value := range c.values {
			properties[fmt.Sprint("P", i)] = value
		}
		resource := map[string]any{"Type": "AWS::S3::Bucket", "Properties": properties}
		encoded, _ := json.Marshal(map[string]any{"Resources": map[string]any{c.id: resource}})
		text = string(encoded)
	} else if h.IntN(2) == 0 {
		text = reindented(text)
	}
	h.Write(name, text)
	h.Git("add", "-f", name) // the name might be ignored
}

func (h *history) move(from, to string) {
	c := h.templates[from]
	h.Git("rm", "-qf", from)
	delete(h.templates, from)
	if origin := h.origins[from]; to != "" {
		h.save(to, c)
		h.origins[to] = origin
	}
	delete(h.origins, from)
}

func (h *history) add() {
	name := h.newName([]string{".yaml", ".yml", ".json", ".gen.yaml"}[h.IntN(4)])
	h.save(name, content{fmt.Sprint("R", h.names), []any{1, 2, 3}})
}

func (h *history) change() {
	names := slices.Sorted(maps.Keys(h.templates))
	switch name := names[h.IntN(len(names))]; h.IntN(10) {
	case 0:
		h.add()
	case 1:
		h.save(name, content{h.templates[name].id, []any{1, 2, h.Int()}})
	case 2:
		h.save(name, h.templates[name])
	case 3, 4:
		h.move(name, h.newName(".yaml"))
	case 5:
		if path.Ext(name) == ".json" {
			h.move(name, strings.TrimSuffix(name, ".json")+".yaml")
		}
	case 6:
		h.move(name, "")
		h.add()
	case 7:
		h.Write(h.newName([]string{".txt", ".yaml", ".gen.yaml"}[h.IntN(3)]), fmt.Sprint("a: ", h.Int()))
	default:
		if len(h.links) == 0 || h.IntN(2) == 0 {
			h.links = append(h.links, h.newName(".link.yaml"))
		}
		link := h.links[h.IntN(len(h.links))]
		target, _ := filepath.Rel(path.Dir(link), name)
		h.Link(link, target)
	}
}

// outcome returns everything about the pairs of a command line that a report depends on.
func outcome(command string) []string {
	var lines []string
	inInfra := strings.NewReplacer("../", "", "copy/", "")
	for p := range pairsOf(command) {
		if p.Skip != "" {
			p.Old.Src, p.New.Src = nil, nil
		}
		if !p.IsUnchanged {
			lines = append(lines, inInfra.Replace(fmt.Sprintf("%s → %s: %q %q %v %q %v", filepath.ToSlash(p.Old.Path),
				filepath.ToSlash(p.New.Path), p.Old.Src, p.New.Src, p.IsRenamed, p.Skip, p.Err)))
		}
	}
	return lines
}

func TestEveryWayOfNamingTwoVersionsGivesTheSamePairs(t *testing.T) {
	seeds := uint64(12)
	if os.Getenv("CFNFMT_SWEEP") != "" {
		seeds = 200
	}
	for seed := range seeds {
		t.Run(fmt.Sprint(seed), func(t *testing.T) {
			h := &history{
				Repo: gittest.New(t), Rand: rand.New(rand.NewPCG(seed, 0)),
				templates: map[string]content{}, origins: map[string]string{},
			}
			h.Write(".gitignore", "*.gen.yaml\n/copy\n")
			h.Write("infra/.cfnfmt.yaml", "exclude: [legacy]\n")
			for range 6 {
				h.add()
				h.change()
			}
			h.Commit()
			for name := range h.templates {
				h.origins[name] = name
			}
			h.Git("clone", "-q", ".", "copy")
			for range 10 {
				h.change()
			}
			uncommitted := outcome("HEAD infra")
			h.Commit()
			want := outcome("HEAD~1 HEAD")
			expect := func(state string, got []string) {
				t.Helper()
				if !slices.Equal(got, want) {
					t.Fatalf("%s:\ngot  %s\nwant %s", state, strings.Join(got, "\n     "), strings.Join(want, "\n     "))
				}
			}
			expect("before the commit", uncommitted)
			checkAgainstHistory(t, h)

			checkSpellings := func(state string) {
				t.Helper()
				for _, command := range append(spellings, "copy/infra PATH", "HEAD~1 .", "-since HEAD~1 .") {
					command = strings.ReplaceAll(command, "PATH", "infra")
					expect(command+state, outcome(command))
				}
			}
			checkSpellings("")
			h.Git("config", "core.symlinks", "false")
			h.Remove("infra")
			h.Git("checkout", "-q", ".")
			h.Git("sparse-checkout", "set", "--no-cone", "/*", "!/infra/a/")
			checkSpellings(" in a sparse checkout without links")
		})
	}
}

// checkAgainstHistory expects the pairs to name the files that git says have changed, and to follow each renamed
// template. Links are left out, because git does not look at their targets.
func checkAgainstHistory(t *testing.T, h *history) {
	t.Helper()
	isLink := func(name string) bool { return name == "" || slices.Contains(h.links, name) }
	var got []string
	for p := range pairsOf("HEAD~1 HEAD") {
		oldName, newName := filepath.ToSlash(p.Old.Path), filepath.ToSlash(p.New.Path)
		got = append(got, oldName, newName)
		origin := h.origins[newName]
		if strings.Contains(origin, "legacy") || p.Skip != "" || isLink(newName) || isLink(oldName) && oldName != "" {
			continue
		}
		if oldName != origin {
			t.Errorf("%s is paired with %q, but was %q", newName, oldName, origin)
		}
	}
	want := strings.Fields(h.Git("diff", "--name-only", "--no-renames", "HEAD~1", "HEAD"))
	slices.Sort(got)
	got, want = slices.DeleteFunc(slices.Compact(got), isLink), slices.DeleteFunc(want, isLink)
	if !slices.Equal(got, want) {
		t.Errorf("got  %q\ngit has %q", got, want)
	}
}
