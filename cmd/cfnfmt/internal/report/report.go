// Package report prints findings in the output formats that -format selects, for people and for CI services.
//
// [New] starts a [Report]. Each format has its own source file, such as sarif.go, and the JSON-based formats share the
// streaming writer in array.go.
//
// A report accepts only findings, and [Describe] converts an error to a finding. [NewReview] starts the report of
// -compare, which also accepts a [Change].
//
// All text from a user's files is escaped before it is printed, so that it cannot act as a command in a terminal or a
// CI log.
package report

import (
	"bufio"

	"github.com/cfnfmt/cfnfmt/format"
)

// Formats returns the names of the output formats that [New] accepts. The first name is the default format.
func Formats() []string { return []string{"text", "counts", "json", "github", "gitlab", "sarif"} }

// ReviewFormats returns the names of the further output formats that [NewReview] accepts.
func ReviewFormats() []string { return []string{"summary", "markdown"} }

// A Report prints findings in one output format. Its methods return no errors. If a write fails, the bufio.Writer that
// was given to [New] remembers the error, and returns it when the caller flushes that writer.
type Report interface {
	// File adds the findings of one file. src is the content of the file, or nil if the file was not read.
	File(path string, src []byte, findings []format.Finding)
	// Close prints whatever must follow the last file. It does not flush the writer.
	Close()
}

// New starts a report that is written to w. The name selects the output format, and must be one of [Formats]. The
// version is cfnfmt's own version, which only SARIF reports include.
func New(name string, w *bufio.Writer, version string) Report {
	switch name {
	case "counts":
		return newCounts(w)
	case "json":
		return newJSON(w)
	case "github":
		return &gitHubReport{w: w}
	case "gitlab":
		return newGitLab(w)
	case "sarif":
		return newSARIF(w, version)
	}
	return textReport{w: w}
}
