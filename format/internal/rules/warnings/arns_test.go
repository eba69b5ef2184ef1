package warnings_test

import (
	"testing"

	"github.com/cfnfmt/cfnfmt/style"
)

func TestTrailingNewline(t *testing.T) {
	const arn = "\n    arn:aws:s3:::b"
	const variables = "\n    arn:${AWS::Partition}:sqs:${AWS::Region}:${AWS::AccountId}:${B}"
	checkMistakes(t, style.TrailingNewline, []mistake{
		{"a literal block", "A: |" + arn, "A: |-" + arn},
		{"a folded block with a comment", "A: > # note" + arn, "A: >- # note" + arn},
		{"a header that keeps every line break", "A: |+4" + arn, "A: |4-" + arn},
		{"an item", "A:\n- |" + arn, "A:\n- |-" + arn},
		{"Sub", "A: !Sub |" + variables, "A: !Sub |-" + variables},
		{"Sub in long form", "A:\n  Fn::Sub: |" + variables, "A:\n  Fn::Sub: |-" + variables},
		{"Sub with a variable map", "A: !Sub\n- |" + variables + "\n- B: c", "A: !Sub\n- |-" + variables + "\n- B: c"},
		{"an Arn attribute", "A: !Sub |\n  ${B.Arn}/*", "A: !Sub |-\n  ${B.Arn}/*"},
		{"a branch of If", "A: !If\n- B\n- c\n- |" + arn, "A: !If\n- B\n- c\n- |-" + arn},
		{"a field of a body", "Body:\n  uri: |" + arn, "Body:\n  uri: |-" + arn},
	})
}

func TestTrailingNewlineAcceptsIntendedText(t *testing.T) {
	const arn = "\n      arn:aws:s3:::b"
	checkIntended(t, map[string]string{
		"a header that strips":         "A: >-" + arn,
		"a quoted line break":          `A: "arn:aws:s3:::b\n"`,
		"an empty block":               "A: |",
		"two ARNs":                     "A: |" + arn + arn,
		"two folded ARNs":              "A: >" + arn + arn,
		"a comma-separated list":       "A: |" + arn + ",arn:aws:s3:::c",
		"prose":                        "A: |" + arn + " is the bucket",
		"an assignment":                "A: |\n  B=arn:aws:s3:::b",
		"too few fields":               "A: !Sub |\n  arn:${AWS::Partition}:s3:${AWS::Region}",
		"an Arn attribute without Sub": "A: |\n  ${B.Arn}",
		"another attribute":            "A: !Sub |\n  ${B.Name}",
		"a placeholder":                "A: |" + arn + "{{name}}",
		"a key":                        "? |" + arn + "\n: a",
		"a name":                       "A:\n  Ref: |" + arn,
		"Base64":                       "A: !Base64 |" + arn,
		"Sub under Base64":             "A:\n  Fn::Base64: !Sub |" + arn,
		"an item of Join":              "A: !Join\n- ''\n- - |" + arn + "\n  - c",
		"the only item of Join":        "A: !Join\n- ''\n- - |" + arn,
		"a variable of Sub":            "A: !Sub\n- ${B}c\n- B: !Sub |" + arn,
		"the content of a file":        "Content: !Sub |" + arn,
	})
}
