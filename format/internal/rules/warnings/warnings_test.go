package warnings_test

import (
	"fmt"
	"slices"
	"testing"

	"github.com/cfnfmt/cfnfmt/format/internal/cfn"
	"github.com/cfnfmt/cfnfmt/format/internal/edit"
	"github.com/cfnfmt/cfnfmt/format/internal/rules/warnings"
	"github.com/cfnfmt/cfnfmt/format/internal/yaml/syntax"
	"github.com/cfnfmt/cfnfmt/style"
)

// queue starts a template that ends with the properties of a queue. QueueName is declared as a string, DelaySeconds as
// an integer and FifoQueue as a boolean.
const queue = "Resources:\n  Q:\n    Type: AWS::SQS::Queue\n    Properties:\n      "

func mustRead(t *testing.T, src string) cfn.Template {
	t.Helper()
	f, err := syntax.Parse(src)
	if err != nil {
		t.Fatal(err)
	}
	return cfn.Read(f)
}

// describe returns "rule: text → suggestion" for each warning.
func describe(src string, found []edit.Edit) []string {
	var lines []string
	for _, w := range found {
		line := fmt.Sprintf("%s: %s", w.Rule, src[w.Start:w.End])
		if w.Replacement != "" {
			line += " → " + w.Replacement
		}
		lines = append(lines, line)
	}
	return lines
}

func TestFindGivesThePlaceAndTheSuggestion(t *testing.T) {
	for _, c := range []struct{ name, src, want string }{
		{"leading zero", "A: 0755", `leading-zero: 0755 → "0755"`},
		{"leading zero in a declared number", queue + "DelaySeconds: 010", `leading-zero: 010 → "010"`},
		{"no suggestion where quotes are unsafe", "A: 0755\t# note", "leading-zero: 0755"},
		{"lossy number", "A: 3.10", `lossy-number: 3.10 → "3.10"`},
		{"yes in a string property", queue + "QueueName: yes", `yes-no: yes → "yes"`},
		{"yes in an unknown property", queue + "Other: yes", `yes-no: yes → "yes"`},
		{"boolean key", "on: a", `non-string-key: on → "on"`},
		{"null key", "Null: a", `non-string-key: Null → "Null"`},
		{"number key", "200: a", `non-string-key: 200 → "200"`},
		{"duplicate key", "A: 1\n'A': 2", "duplicate-key: 'A'"},
		{"key after a no-break space", "\u00a0A: a", "wide-space-key: \u00a0A"},
		{"comment after a wide space", "A: b\u3000# c", "wide-space-comment: b\u3000# c → \"b\" # c"},
		{"comment after a wide space in flow style", "A: [b\u3000# c]", "wide-space-comment: b\u3000# c"},
		{"comment after a wide space in a key", "b\u3000# c: d", "wide-space-comment: b\u3000# c"},
		{"comment after a wide space on two lines", "A: a\n  b\u3000# c", "wide-space-comment: a\n  b\u3000# c"},
		{"curly double quotes", "A: “*”", `curly-quotes: “*” → "*"`},
		{"curly single quotes", "A: ‘b’", `curly-quotes: ‘b’ → "b"`},
		{"quoted reference", "A: '{{ resolve:a }}'", "spaced-reference: '{{ resolve:a }}' → '{{resolve:a}}'"},
		{"reference in text", "A: b{{\tresolve:a}}", "spaced-reference: b{{\tresolve:a}} → b{{resolve:a}}"},
		{"reference read as a mapping", "A: {{ resolve:a }}", `spaced-reference: {{ resolve:a }} → "{{resolve:a}}"`},
		{"colon after a function's tag", "A: &a !Ref: B", "tag-colon: !Ref: → !Ref"},
		{"colon after another tag", "A: !Fn::Sub: b", "tag-colon: !Fn::Sub:"},
		{"list in a string property", queue + "QueueName: [a, b]", `not-a-string: [a, b] → "[a, b]"`},
		{"mapping in a string property", queue + "QueueName: {a: b}", `not-a-string: {a: b} → "{a: b}"`},
		{"list on two lines", queue + "QueueName: [a,\n        b]", "not-a-string: [a,\n        b]"},
		{"anchor in a string property", queue + "QueueName: &a", `not-a-string: &a → "&a"`},
		{"comment in a string property", queue + "QueueName: #a b  # note", `not-a-string: #a b → "#a b"`},
		{"argument that ends in a colon", "A: !Join\n- a:\n- b", `not-a-string: a: → "a:"`},
		{"flow argument that ends in a colon", "A: !Join [a:, b]", `not-a-string: a: → "a:"`},
	} {
		t.Run(c.name, func(t *testing.T) {
			got := describe(c.src, warnings.Find(mustRead(t, c.src), style.Style{}))
			if !slices.Equal(got, []string{c.want}) {
				t.Errorf("got %q, want %q", got, c.want)
			}
		})
	}
}

func TestFindAcceptsIntendedText(t *testing.T) {
	for _, c := range []struct{ name, src string }{
		{"quoted digits", `A: "0755"`},
		{"tagged digits", "A: !!str 0755"},
		{"lossy number in a declared number", queue + "DelaySeconds: 1_000"},
		{"yes in a boolean property", queue + "FifoQueue: yes"},
		{"yes outside properties", "A: yes"},
		{"true in a string property", queue + "QueueName: true"},
		{"number in a placeholder", "A: {{ 1 }}"},
		{"similar keys", "Ab: 1\nAc: 2"},
		{"keys with different tags", "!X a: 1\n!Y a: 2"},
		{"several merge keys", "<<: {a: 1}\n<<: {b: 2}"},
		{"wide space inside a key", "A\u3000B: c"},
		{"two pairs of curly quotes", "A: “a” or “b”"},
		{"unclosed curly quote", "A: “a"},
		{"curly quotes in a key", "“a”: b"},
		{"placeholder in a string property", queue + "QueueName: {{ name }}"},
		{"function in a string property", queue + "QueueName: {Ref: A}"},
		{"short function in a string property", queue + "QueueName: !GetAtt [A, B]"},
		{"list in an unknown property", queue + "Other: [a]"},
		{"list that a macro reads", "Transform: M\n" + queue + "QueueName: [a]"},
		{"real comment in a string property", queue + "QueueName: # note"},
		{"empty key outside a function", "A:\n- a:"},
		{"mapping as an argument", "A: !If\n- a: b"},
		{"empty function as an argument", "A: !If\n- Ref:"},
		{"scalar that will be repaired", "A: {{resolve:a}}-{{ resolve:b}}"},
	} {
		t.Run(c.name, func(t *testing.T) {
			if got := warnings.Find(mustRead(t, c.src), style.Style{}); len(got) > 0 {
				t.Errorf("got %q", describe(c.src, got))
			}
		})
	}
}

// The passes rely on both properties: they search the warnings by offset, and skip the text of disabled warnings too.
func TestFindSortsWarningsAndIncludesHiddenOnes(t *testing.T) {
	const src = "A: 01 # cfnfmt: ignore\nA: 02\n"
	got := describe(src, warnings.Find(mustRead(t, src), style.Style{Disable: []style.RuleID{style.DuplicateKey}}))
	want := []string{`leading-zero: 01 → "01"`, "duplicate-key: A", `leading-zero: 02 → "02"`}
	if !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestFindChecksTheKeysOfJSON(t *testing.T) {
	const src = `{"A": 3.10, "B": "{{ resolve:a }}", "A": 1}`
	f, err := syntax.ParseJSON(src)
	if err != nil {
		t.Fatal(err)
	}
	got := describe(src, warnings.Find(cfn.Read(f), style.Style{}))
	if !slices.Equal(got, []string{`duplicate-key: "A"`}) {
		t.Errorf("got %q", got)
	}
}
