package warnings_test

import (
	"fmt"
	"testing"

	"github.com/cfnfmt/cfnfmt/format/internal/formattest"
)

func TestMessages(t *testing.T) {
	for _, c := range []struct{ name, style, src, want string }{
		{
			"an octal number", "", "A: 0755",
			`leading-zero: 0755 is read as the number 493 (octal); if it is text, write "0755"`,
		},
		{
			"a lossy number", "quote: single", "A: 3.10",
			"lossy-number: 3.10 is read as the number 3.1; if it is text, write '3.10'",
		},
		{"a word for false", "", "A: !Equals [1, Off]", `yes-no: Off is read as false; if it is text, write "Off"`},
		{
			"an account id", "", "A: 012345678901",
			`leading-zero: 012345678901 is read as the number 1.2345678901E10; if it is text, write "012345678901"`,
		},
		{
			"a number that gains an exponent", "", "A: 0.0001",
			`lossy-number: 0.0001 is read as the number 1.0E-4; if it is text, write "0.0001"`,
		},
		{
			"a duplicate key", "", "A: 1\nB: 2\n'A': 3",
			"duplicate-key: 'A' is already a key on line 1, and only one of the values counts",
		},
		{
			"a duplicate empty key", "", "\"\": 1\n? [a]\n: 2\n? [a]\n: 3\n\"\": 4",
			`duplicate-key: "" is already a key on line 1, and only one of the values counts`,
		},
		{
			"a colon after a tag", "", "A: !Fn::Sub: a",
			"tag-colon: the colon is part of the tag !Fn::Sub:, which calls no function; " +
				"delete either the ! or the colon",
		},
		{
			"a wide space before a key", "", "\u3000A: a",
			"wide-space-key: a no-break or ideographic space is part of the key A, and no indentation; " +
				"replace it with ordinary spaces",
		},
		{"a number as a key", "", "200: a", `non-string-key: 200 is read as a number; if it is text, write "200"`},
		{
			"an argument that ends in a colon", "", "A: !Join [a:, 1]",
			`not-a-string: a: is read as a mapping; if it is text, write "a:"`,
		},
		{
			"a quoted reference", "", `A: "{{ resolve:ssm:${B} }}"`,
			`spaced-reference: a dynamic reference with a space after {{ is never resolved; ` +
				`write "{{resolve:ssm:${B}}}"`,
		},
		{
			"an unquoted reference", "", "A: {{ resolve:a }}",
			`spaced-reference: a dynamic reference with a space after {{ is never resolved; write "{{resolve:a}}"`,
		},
		{
			"a quoted function", "quote: single", `A: "!Ref B"`,
			`quoted-function: "!Ref B" is deployed as text, because its tag is inside the quotes; ` +
				"to call the function, write !Ref 'B'",
		},
		{
			"an ARN in a block", "", "A: >+\n  arn:aws:s3:::b\n",
			"trailing-newline: the ARN ends in a line break, so it matches nothing; write >- in place of >+",
		},
		{
			"an action with a space", "", "Statement:\n  Action:\n  - sqs: Send",
			"not-a-string: the space after sqs: makes the action a mapping; write sqs:Send",
		},
		{
			"curly quotes", "", "A: !Sub ‘it’s’",
			`curly-quotes: typographic quotes are deployed with the value; write "it’s"`,
		},
	} {
		t.Run(c.name, func(t *testing.T) {
			_, findings := formattest.MustCheck(t, []byte(c.src), formattest.ParseStyle(t, []byte(c.style)))
			if len(findings) != 1 || fmt.Sprintf("%s: %s", findings[0].Rule, findings[0].Message) != c.want {
				t.Errorf("got %+v, want %s", findings, c.want)
			}
		})
	}
}
