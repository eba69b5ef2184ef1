package warnings_test

import (
	"testing"

	"github.com/cfnfmt/cfnfmt/style"
)

const statement = "Statement:\n- Effect: Allow\n  "

func TestSplitAction(t *testing.T) {
	mistakes := []mistake{
		{"an item", "Action:\n  - sqs: Send # note", "Action:\n  - sqs:Send # note"},
		{"NotAction", "NotAction:\n  - execute-api:  Get*", "NotAction:\n  - execute-api:Get*"},
		{"the whole value", "Action:\n    SQS: Send", "Action:\n    SQS:Send"},
		{"an unquoted wildcard", "Action:\n  - s3: *", "Action:\n  - s3:*"},
		{"a quoted wildcard", "Action:\n  - s3: '*'", "Action:\n  - \"s3:*\""},
		{"a flow list", "Action: [sqs: Send, a]", `Action: ["sqs:Send", a]`},
		{"braces on two lines", "Action: [{sqs:\n    Send}]", `Action: ["sqs:Send"]`},
		{"a branch of If", "Action: !If [A, [sqs: Send], b]", `Action: !If [A, ["sqs:Send"], b]`},
		{"a comment inside", "Action:\n  - sqs: # note\n      Send", ""},
		{"a block scalar", "Action:\n  - sqs: |-\n      Send", ""},
	}
	for i, m := range mistakes {
		mistakes[i].src = statement + m.src
		if m.fixed != "" {
			mistakes[i].fixed = statement + m.fixed
		}
	}
	checkMistakes(t, style.NotAString, append(mistakes, []mistake{
		{"a lone statement", "Statement: {Action: [a: B]}", `Statement: {Action: ["a:B"]}`},
		{"SAM's statements", "CustomStatements: [Action: [a: B]]", `CustomStatements: [Action: ["a:B"]]`},
		{
			"a conditional statement", "Statement:\n- Fn::If:\n  - A\n  - Action: [a: B]\n  - c",
			"Statement:\n- Fn::If:\n  - A\n  - Action: [\"a:B\"]\n  - c",
		},
	}...))
}

func TestSplitActionAcceptsIntendedText(t *testing.T) {
	checkIntended(t, map[string]string{
		"functions":             statement + "Action: [Ref: A, Fn::Sub: B, Fn::ImportValue: C, Condition: D]",
		"a mistyped Ref":        statement + "Action: [ref: A]",
		"the key of a macro":    statement + "Action: [Include: A]",
		"a variable of Sub":     statement + "Action: !Sub ['sqs:${a}', {a: Send}]",
		"a function as a value": statement + "Action: [a: !Ref B]",
		"a boolean":             statement + "Action: {enabled: true}",
		"several keys":          statement + "Action: {a: B, c: D}",
		"a principal":           statement + "Principal: {AWS: '*'}",
		"a condition's key":     statement + "Condition: {StringEquals: {Action: {a: B}}}",
		"a WAF rule":            "Rules:\n- Action: {type: BLOCK}\n  Statement: {A: b}",
		"a listener":            "Actions:\n- type: forward",
	})
}
