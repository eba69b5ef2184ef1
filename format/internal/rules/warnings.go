package rules

import (
	"fmt"

	"github.com/cfnfmt/cfnfmt/format/internal/cfn"
	"github.com/cfnfmt/cfnfmt/format/internal/scalar"
	"github.com/cfnfmt/cfnfmt/format/internal/schema"
	"github.com/cfnfmt/cfnfmt/format/internal/source"
	"github.com/cfnfmt/cfnfmt/style"
)

// warn reports a plain scalar that probably does not deploy as its author meant.
func warn(s subject, st style.Style) (Finding, bool) {
	if s.Form != source.Plain || s.Repair {
		return Finding{}, false
	}
	if value, comment, found := scalar.CutWideComment(s.text); found {
		return warnOfComment(s, value, comment, st), true
	}
	rule, reading := misreading(s)
	if rule == "" {
		return Finding{}, false
	}
	spelling := s.enclose(s.text, st)
	message := fmt.Sprintf("%s is read as %s; if it is text, write %s", excerpt(s.text), reading, excerpt(spelling))
	if !s.file.Fits(s.Scalar, spelling) {
		spelling = ""
	}
	return Finding{s.Span, rule, true, message, spelling}, true
}

// misreading returns the warning for s, and what the service takes s for.
func misreading(s subject) (rule style.RuleID, reading string) {
	if s.Tagged {
		return "", ""
	}
	if s.Type == schema.String {
		switch s.text {
		case "yes", "Yes", "YES", "on", "On", "ON":
			return style.YesNo, "true"
		case "no", "No", "NO", "off", "Off", "OFF":
			return style.YesNo, "false"
		}
	}
	if reading, ok := scalar.ReadLeadingZero(s.text); ok {
		return style.LeadingZero, reading
	}
	if reading, ok := scalar.ReadLossyNumber(s.text); ok && s.Type != schema.Integer && s.Type != schema.Number {
		return style.LossyNumber, reading
	}
	return "", ""
}

func warnOfComment(s subject, value, comment string, st style.Style) Finding {
	message := fmt.Sprintf("%s is part of the value, because the space before it is not an ordinary one; "+
		"write an ordinary space before #, or quote the value", excerpt(comment))
	finding := Finding{s.Span, style.WideSpaceComment, true, message, ""}
	// Elsewhere a real comment would swallow the rest of the line.
	if value != "" && !s.InFlow && s.Use != cfn.Key && !source.SpansLines(s.text) {
		if spelling := s.enclose(value, st); s.file.Fits(s.Scalar, spelling) {
			finding.Replacement = spelling + " " + comment
		}
	}
	return finding
}

var serviceLimits = []struct {
	size   int
	advice string
}{
	{1_000_000, "1,000,000 bytes for a template in S3; split the template"},
	{51_200, "51,200 bytes for a direct upload; deploy it from S3"},
}

// warnOfSize reports that the edits take f past a limit of the service.
func warnOfSize(f *source.File, findings []Finding) (Finding, bool) {
	before, after := len(f.Raw), len(f.Raw)
	for _, finding := range findings {
		if !finding.Warning {
			after += f.Size(finding.Replacement) - f.Size(f.Slice(finding.Span))
		}
	}
	for _, limit := range serviceLimits {
		if before <= limit.size && after > limit.size {
			message := fmt.Sprintf("formatting grows the template from %d to %d bytes, past the limit of %s", before, after, limit.advice)
			return Finding{Rule: style.SizeLimit, Warning: true, Message: message}, true
		}
	}
	return Finding{}, false
}
