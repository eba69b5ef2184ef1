// Package toolcomment recognizes the comments that other tools read, such as "# checkov:skip". Formatting must keep
// such a comment next to the same lines, and a comparison reports the ones that turn off a scanner's check.
package toolcomment

import (
	"slices"
	"strings"

	"github.com/cfnfmt/cfnfmt/format/internal/text/lex"
)

// A Reach says which lines are affected by a comment that is meant for another tool, such as "# checkov:skip".
type Reach uint8

const (
	// Nearby is the reach of a comment such as "# checkov:skip". Depending on the tool, it applies to its own line, the
	// line below, or the enclosing resource. The rules assume that it applies to all three.
	Nearby Reach = iota
	// NextLine is the reach of a comment that applies to the line below, such as "# lint-disable-next-line". The
	// formatter recognizes such a comment only by words like "next-line", and does not know which tool reads it. It
	// cannot tell which moves that tool would tolerate, so it never sorts a mapping with such a comment above a key.
	NextLine
	// Region is the reach of a comment that opens or closes a range of lines, such as "# yamllint disable" or
	// "# yamllint enable".
	Region
)

// markers lists the lower-case phrases, apart from the suppressions, that show that a comment is meant for another
// tool. Each phrase has a reach, which says which lines the comment applies to. If a comment contains several phrases,
// the first in this list wins.
var markers = []struct {
	text  string
	reach Reach
}{
	{"next line", NextLine},
	{"next-line", NextLine},
	{"nextline", NextLine},
	{"yamllint disable-line", Nearby},
	{"yamllint", Region},
	{"prettier-ignore", Nearby},
	{"x-release-please-start", Region},
	{"x-release-please-end", Region},
	{"x-release-please", Nearby},
}

// ReachOf says which lines a comment applies to, if the comment is meant for another tool. For an ordinary comment, the
// second result is false.
func ReachOf(comment string) (Reach, bool) {
	comment = strings.ToLower(comment)
	for _, marker := range markers {
		if strings.Contains(comment, marker.text) {
			return marker.reach, true
		}
	}
	return Nearby, IsSuppression(comment)
}

// These are the lower-case phrases with which a comment turns off a check of a security scanner. Checkov reads the first
// group.
var (
	resourceSuppressions = []string{"checkov:skip", "bridgecrew:skip", "cortex:skip"}
	lineSuppressions     = []string{"trivy:ignore", "tfsec:ignore", "kics-scan", "nosemgrep"}
)

// IsSuppression reports whether a comment turns off a check of a security scanner.
func IsSuppression(comment string) bool {
	return AppliesToResource(comment) || containsAny(comment, lineSuppressions)
}

// AppliesToResource reports whether a comment turns off a check for the whole resource that it is in.
func AppliesToResource(comment string) bool { return containsAny(comment, resourceSuppressions) }

func containsAny(comment string, phrases []string) bool {
	comment = strings.ToLower(comment)
	return slices.ContainsFunc(phrases, func(phrase string) bool { return strings.Contains(comment, phrase) })
}

// MayBeIn reports whether the text might contain a comment for another tool. This quick test avoids
// tokenizing most files. It treats every # as the start of a comment, even inside a string, so only a false result is
// certain.
func MayBeIn(body string) bool {
	for {
		_, rest, found := strings.Cut(body, "#")
		end := lex.LineEnd(rest, 0)
		if _, isForTool := ReachOf(rest[:end]); isForTool || !found {
			return isForTool
		}
		body = rest[end:]
	}
}
