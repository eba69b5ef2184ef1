package cli

import (
	"fmt"

	"github.com/cfnfmt/cfnfmt/cmd/cfnfmt/internal/config"
	"github.com/cfnfmt/cfnfmt/cmd/cfnfmt/internal/display"
)

// manyFindings is the number of needed changes above which a team probably writes in another style than the default.
const manyFindings = 50

// printSummary ends a run of the formatting task by saying what happened, and what to do next. After -w, the summary
// appears only on a terminal, because a script expects silence.
func (r *formatRun) printSummary(unreadStdin bool) {
	switch {
	case unreadStdin:
		fmt.Fprintln(r.err, r.summary(), "(standard input was not read; the path - reads it)")
	case r.check, r.write && r.errIsTerminal:
		fmt.Fprintln(r.err, r.summary())
	}
	switch {
	case r.check && r.edits > manyFindings && !r.isConfigured:
		fmt.Fprintln(r.err, "cfnfmt: no "+config.FileName+" was found, so this is the default style; "+
			"-init finds the style of your templates, and -format counts sums up the findings")
	case r.check && r.edits > 0 && r.errIsTerminal:
		fmt.Fprintln(r.err, "cfnfmt: in place of -check, -w makes the changes and -d shows them")
	}
}

// summary returns a line such as:
//
//	cfnfmt: 3 changes needed in 1 of 2 files, spanning 40 lines, 1 warning
func (r *formatRun) summary() string {
	files := display.Count(r.templates, "file")
	line := "cfnfmt: " + files + " checked"
	switch {
	case r.write && r.edits > 0:
		line = fmt.Sprintf("cfnfmt: rewrote %d of %s", r.changedFiles, files)
	case r.edits > 0:
		// Give the number of lines too, because a single change can rewrite most of a file.
		line = fmt.Sprintf("cfnfmt: %s needed in %d of %s, spanning %s",
			display.Count(r.edits, "change"), r.changedFiles, files, display.Count(r.changedLines, "line"))
	case r.errors == 0 && r.templates > 0:
		// After an error, or if every file was skipped, nobody knows whether there is something to change.
		line += ", nothing to change"
	case r.errors+r.jsonFiles+r.preprocessed == 0 && !r.verbose:
		line += "; " + skipHint
	}
	for _, part := range []struct {
		count      int
		noun, rest string
	}{
		{r.warnings, "warning", ""},
		{r.preprocessed, "preprocessed file", " skipped"},
		{r.jsonFiles, "JSON file", " skipped (only YAML is formatted; see -to-yaml)"},
		{r.errors, "error", ""},
	} {
		if part.count > 0 {
			line += ", " + display.Count(part.count, part.noun) + part.rest
		}
	}
	return line
}
