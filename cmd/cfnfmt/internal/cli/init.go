package cli

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"

	"github.com/cfnfmt/cfnfmt/cmd/cfnfmt/internal/atomicfile"
	"github.com/cfnfmt/cfnfmt/cmd/cfnfmt/internal/config"
	"github.com/cfnfmt/cfnfmt/cmd/cfnfmt/internal/display"
	"github.com/cfnfmt/cfnfmt/cmd/cfnfmt/internal/fsys"
	"github.com/cfnfmt/cfnfmt/cmd/cfnfmt/internal/git"
	"github.com/cfnfmt/cfnfmt/cmd/cfnfmt/internal/initconfig"
	"github.com/cfnfmt/cfnfmt/cmd/cfnfmt/internal/job"
	"github.com/cfnfmt/cfnfmt/cmd/cfnfmt/internal/walk"
	"github.com/cfnfmt/cfnfmt/format"
)

const ignoredNotice = "cfnfmt: git ignores %[1]s; run git add -f %[1]s to share it, " +
	"or git check-ignore -v %[1]s to see why\n"

// writeInitialConfig implements -init, and returns the exit status. It writes a .cfnfmt.yaml with the style that is
// closest to how the templates are already written.
func writeInitialConfig(o *options, streams Streams) int {
	if _, err := os.Lstat(config.FileName); err == nil {
		return exitWithError(streams, fmt.Errorf("%s already exists; edit it, or delete it first", config.FileName))
	}
	if len(o.paths) == 0 {
		o.paths = []string{"."}
	}
	c := newConsole(o, streams)
	parent, err := findParentConfig()
	if err != nil {
		c.reportError(config.FileName, nil, err)
		c.finish(false)
		return c.exit(streams, nil)
	}
	project, jsonFiles := readProject(c, parent)
	choice, err := initconfig.Choose(project)
	count := len(project.Templates)
	for _, t := range project.Templates {
		if t.Err != nil {
			count--
			c.progress.step(func() { c.reportError(t.Path, t.Src, t.Err) })
		}
	}
	c.allowEmpty = jsonFiles > 0
	c.finish(false)
	if err == nil && count+jsonFiles == 0 {
		err = errors.New("no template was read, so " + config.FileName + " was not written")
	}
	if err != nil {
		return c.exit(streams, err)
	}
	if parent.extends != "" {
		choice.Values[config.ExtendsKey] = []string{parent.extends}
		choice.Reasons[config.ExtendsKey] = "That file governed this folder, and its exclude and include still apply."
	} else if parent.path != "" {
		choice.Notes = append(choice.Notes, shortPath(parent.path)+" no longer applies here; "+
			"it is outside the repository, so the new file does not extend it")
	}
	// Catch signals while the file is written, so that they cannot leave a temporary file behind.
	_, stop := c.catchSignals(streams)
	err = atomicfile.Create(config.FileName, config.Marshal(choice.Values, choice.Reasons))
	stop()
	if err != nil {
		return c.exit(streams, err)
	}
	if count > 0 {
		fmt.Fprintf(c.out, "wrote %s from %s: %s\n", config.FileName, display.Count(count, "template"), choice.Summary)
	} else {
		fmt.Fprintf(c.out, "wrote %s: %s\n", config.FileName, choice.Summary)
		fmt.Fprintln(c.out, "the templates are JSON, which has no YAML style to learn from; cfnfmt -to-yaml -w converts them")
	}
	for _, note := range choice.Notes {
		fmt.Fprintln(c.out, note)
	}
	if git.IsIgnored(config.FileName) {
		fmt.Fprintf(c.err, ignoredNotice, config.FileName)
	}
	return c.exit(streams, nil)
}

// A parentConfig is the configuration that governs the working directory until -init writes a file there.
type parentConfig struct {
	configs *config.Resolver // ignores -set
	workDir string
	path    string // the nearest configuration file above workDir, or ""

	// The new file extends that file unless it is outside the repository, where other clones would not find it.
	extends string
	values  map[string][]string
}

func findParentConfig() (parentConfig, error) {
	at, err := fsys.PlaceOf(config.FileName)
	if err != nil {
		return parentConfig{}, err
	}
	p := parentConfig{configs: config.NewResolver(config.Options{}), workDir: filepath.Dir(at.Real)}
	p.path = p.configs.Origin(at).Nearest
	if root, isInRepository := git.Root(p.workDir); p.path == "" || isInRepository && !git.Contains(root, p.path) {
		return p, nil
	}
	rel, _ := filepath.Rel(p.workDir, p.path) // both paths are absolute
	p.extends = filepath.ToSlash(rel)
	p.values, err = p.configs.Values(at)
	return p, err
}

// reasonToSkip returns why the new file will not govern the given input, or "" if it will.
func (p parentConfig) reasonToSkip(in input) string {
	switch {
	case git.Contains(p.workDir, in.job.Origin().Nearest):
		return "governed by " + shortPath(in.job.Origin().Nearest)
	case p.extends != "" && p.configs.Excluded(in.Place):
		return walk.SkipExcluded // -set exclude hides the inherited list now, but will add to it in the file
	}
	return ""
}

// readProject reads the YAML templates for -init, and reports the inputs that are skipped or have an error. It also
// counts the JSON templates, but searches folders for them only if there is no YAML template.
func readProject(c *console, parent parentConfig) (project initconfig.Project, jsonFiles int) {
	var paths []string
	governed := func(yield func(input) bool) {
		for in := range inputs(context.Background(), c.options, nil) {
			if in.Pending() {
				in.Skip = parent.reasonToSkip(in)
			}
			if !yield(in) {
				return
			}
		}
	}
	inOrder(c.workers(), governed, input.size, func(in input) input {
		in.load(c.options, job.Job.Parse)
		return in
	}, func(in input) {
		c.handle(in, func() {
			if in.isJSON {
				jsonFiles++
				return
			}
			paths = append(paths, in.Real)
			project.Templates = append(project.Templates, &initconfig.Template{Path: in.Path, Src: format.Decode(in.src)})
			project.UsesTaskcat = project.UsesTaskcat || in.job.Style().KeepParameterQuotes
		})
	})
	project.Options, project.Inherited, project.Prettier = c.config, parent.values, initconfig.FindPrettier(paths)
	if len(paths)+jsonFiles > 0 {
		return project, jsonFiles
	}
	for e := range walk.Entries(c.paths, jsonFilter{Resolver: config.NewResolver(c.config)}) {
		if !e.Pending() {
			continue
		}
		if src, _ := (fsys.Disk{}).ReadFile(e.Path); format.Detect(src) == format.JSON {
			jsonFiles++
		}
	}
	return project, jsonFiles
}
