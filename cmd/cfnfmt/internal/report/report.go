// Package report prints findings in the output formats that -format selects, for people and for CI services.
//
// [New] starts a [Report]. Each format is implemented in the file of its name, and the JSON-based formats share the
// streaming writer in array.go. A report accepts only findings, so [Describe] converts an error, and [FindingOf]
// converts a difference that -compare found. All text from a user's files is escaped before it is printed, so that it
// cannot act as a command in a terminal or a CI log.
package report

import (
	"bufio"

	"github.com/cfnfmt/cfnfmt/format"
)

// Formats returns the names of the output formats that [New] accepts. The first name is the default format.
func Formats() []string { return []string{"text", "counts", "json", "github", "gitlab", "sarif"} }

// A Report prints findings in one output format. Its methods return no errors: the bufio.Writer that was given to [New]
// remembers a failed write, and returns the error from Flush.
type Report interface {
	// File adds the findings of one file. src is the content of the file, or nil if the file was not read.
	File(path string, src []byte, findings []format.Finding)
	// Close prints whatever must follow the last file. It does not flush the writer.
	Close()
}

// New starts a report on w in the named format, which is one of [Formats]. version is the version of cfnfmt, which a
// SARIF report includes.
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
