package cli

import (
	"context"
	"errors"
	"fmt"
	"os"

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
	project, jsonFiles := readProject(c)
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

// readProject reads the YAML templates for -init, and reports the inputs that are skipped or have an error. It also
// counts the JSON templates, but searches folders for them only if there is no YAML template.
func readProject(c *console) (project initconfig.Project, jsonFiles int) {
	var paths []string
	inOrder(c.workers(), inputs(context.Background(), c.options, nil), func(in input) input {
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
	project.Options, project.Prettier = c.config, initconfig.FindPrettier(paths)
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
