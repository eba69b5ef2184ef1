package diagnose_test

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"github.com/cfnfmt/cfnfmt/format"
	"github.com/cfnfmt/cfnfmt/format/internal/formattest"
	"github.com/cfnfmt/cfnfmt/format/internal/yaml/preprocessor"
	"github.com/cfnfmt/cfnfmt/style"
)

func TestSyntaxErrors(t *testing.T) {
	filler := strings.Repeat("  Topic:\n    Type: AWS::SNS::Topic\n", 100)
	for _, c := range []struct{ name, src, at, cause string }{
		{"tab", "A:\n  B: 'b'\n\tC: c\n", "3:1", "tab"},
		{"tab after plain", "A:\n  B: b\n\n\tC: c\n", "4:1", "tab"},
		{"tab line", "A: 'a'\n\t\nB: b\n", "2:1", "tab"},
		{"tab after dash", "A:\n-\tb\n", "2:2", "tab"},
		{"two tags", "A:\n  B: !Base64 !Sub |\n    x\n", "2:7", "Fn::Base64:"},
		{"two tags in a list", "- !ImportValue !Sub x\n", "1:4", "Fn::ImportValue:"},
		{"two tags in a flow", "A: [!Base64 !Sub x]\n", "1:6", "Fn::Base64:"},
		{"unknown alias", "A: &a a\nB: [*a, *b]\n", "2:10", `quote it: "*b"`},
		{"alias with a dot", "A: *logs.test\n", "1:4", "quote"},
		{"star and text", "A: *\nB: * b\n", "2:4", "quote"},
		{"star and wide comment", "A: *\u3000# all\n", "1:4", "quote"},
		{"error after a repair", "A: *\nB: {{resolve:a}}-b\nC: c: d\n", "3:5", "quote the whole value"},
		{"colon", "A: note: this\n", "1:8", `": "`},
		{"over-indented", "A:\n  B: b\n    C: c\n", "3:5", "indentation"},
		{"far down", "Resources:\n" + filler + "   Bad: {}\n" + filler, "202:4", "indentation"},
		{"after many comments", "A:\n  B: b\n C: c\n" + strings.Repeat("# note\n", 500), "3:2", "indentation"},
		{"no colon", "A: a\nB\nC: c\n", "2:1", "colon"},
		{"no-break space", "A:\n  Type:\u00a0B\n  C: c\n", "2:8", "no-break space"},
		{"no-break space later", "A:\n  B: b\n  Type:\u00a0B\n  C: c\n", "3:8", "no-break space"},
		{"ideographic space", "A: a\nB:\u3000b\n", "2:3", "ideographic space"},
		{"wide indentation", "A:\n  B: b\n\u3000\u3000- c\n", "3:1", "ideographic space"},
		{"innocent wide space", "A: 注:\u3000文\nB: b: c\n", "2:5", "quote"},
		{"opening fence", "```yaml\nA: a\n```\n", "1:1", "Markdown"},
		{"closing fence", "A: a\n```\n", "2:1", "Markdown"},
		{"conflict", "A: a\n<<<<<<< HEAD\nB: b\n", "2:1", "merge conflict"},
		{"open quote", "A: \"a\nB: b\nC: c\n", "1:4", "never closed"},
		{"open quote closed above a key", "Z:\n A: \"a\n B: \"b\"\n  C: c\n", "3:2", "opens on line 2"},
		{"open quote above a backslash", "A: \"a\nB: \\d\n", "2:4", "opens on line 1"},
		{"open quote closed later", "Z: z\nA: \"a\nB: b\nC: \"c\"\n", "4:1", "opens on line 2"},
		{"text after quotes", "A: 'it's'\n", "1:8", "text follows"},
		{"open bracket", "A: a\nB: [b, c\nC: d\n", "2:1", "bracket"},
		{"missing comma", "A: [\n  'a',\n  'b'\n  'c',\n]\n", "3:3", "comma"},
		{"variable in a flow", "A: [a, b${C}]\n", "1:9", "quote"},
		{"query in a flow", "A: [a?b]\n", "1:6", "cannot hold ?"},
		{"colon in a flow", "A: [a, ::/0]\n", "1:8", "start with a colon"},
		{"colon before a list", "A: !Join [:, [a, b]]\n", "1:11", "start with a colon"},
		{"colon and a space", "A: !Join [: , [a, b]]\n", "1:11", "start with a colon"},
		{"colon after a list", "A: !Join ['[:', [[a], :]]\n", "1:23", "start with a colon"},
		{"colon in braces", "- {Fn::Join: [:, [a, b]]}\n", "1:15", "start with a colon"},
		{"colon below the bracket", "A: !Join [\n  :, [a, b]]\nB: b\n", "2:3", "start with a colon"},
		{"colon below a comma", "A: [\n  a,\n  :b,\n  c]\n", "3:3", "start with a colon"},
		{"comma before a list", "A: !Join [,, [a, b]]\n", "1:11", "cannot start with ,"},
		{"missing item before a list", "A: [a,, [b]]\n", "1:1", "a value is missing"},
		{"text after a list item", "- [a] b\n", "1:7", "text follows"},
		{"missing item", "A: [a,, b]\n", "1:1", "a value is missing"},
		{"unknown directive", "%OTHER x\n---\n", "1:1", "directive"},
		{"indented first line", "  A: 'a'\nB: b\n", "2:1", "indentation"},
		{"at sign", "A: @team\n", "1:4", "cannot start with @"},
		{"YAML 1.2", "%YAML 1.2\n---\nA: a\n", "1:1", "%YAML 1.1"},
		{"unknown escape after a slash", "A: \"a\\/b\\d\"\n", "1:9", `\d is not`},
		{"unknown escape", "A: \"\\\\d \\d\"\n", "1:9", `\d is not an escape`},
		{"surrogates", "A: \"\\ud83d\\ude9a\"\n", "1:5", "surrogate"},
		{"inner BOM", "A: a\n\uFEFFB: b\n", "2:1", "byte order mark"},
		{"control", "A: a\nB: b\x1b\n", "2:5", "U+001B"},
		{"UTF-16 without BOM", "A\x00:\x00", "1:2", "UTF-16"},
		{"UTF-32", "\xFF\xFE\x00\x00A\x00\x00\x00", "1:1", "UTF-32"},
		{"half of UTF-16", string(formattest.UTF16LE("A: a\nB: ")) + "\x3d\xd8", "2:4", "UTF-16"},
		{"Latin-1", "A: \uFFFD\r\nB: caf\xe9\r\n", "2:7", "UTF-8"},
		{"lines as editors count them", "A: \"a\u2028b\"\rB: b: c\r", "2:5", "quote"},
		{"dash as a value", "A: - a\n", "1:4", "quote the value"},
		{"variable of SSM", "A:\n  Type: AWS::SSM::Document\n  Role: {{ Role }}-a\n", "3:9", "quote"},
		{"text that looks like entries", "A:\n  B: |\n  usage: a\n  echo b\n", "4:3", "opened on line 2"},
		{"function after a key", "A: Fn::GetAtt: [B, Arn]\n", "1:8", "write !GetAtt with no colon, or move"},
		{"function in an item", "- aws:A: 'Fn::Sub': arn:${B}\n", "1:15", "write !Sub"},
		{"function after a function", "Fn::Base64: Fn::Sub: |\n  b\n", "1:17", "write !Sub"},
		{"Ref after a key", "A: Ref: AWS::Region # note\n", "1:4", "write !Ref"},
		{"Ref above its operand", "A: Ref:\n  B\n", "1:4", "Ref: cannot follow a key on its line; move it"},
		{"function of a tag", "A: Fn::Base64: !Sub b\n", "1:4",
			"Fn::Base64: cannot follow a key on its line; move it"},
		{"function above a tag", "A: Fn::Base64:\n  !Sub b\n", "1:4", "; move it"},
		{"function of a function", "A: Fn::ImportValue: Fn::Sub: b\n", "1:4", "; move it"},
		{"function under a tag", "A: !Base64 Fn::Sub: b\n", "1:12", "Fn::Sub: cannot follow"},
		{"loop after a key", "A: Fn::ForEach::B: [c, [d], {}]\n", "1:4", "Fn::ForEach::B: cannot follow"},
		{"function in braces", "A: {B: Ref: C}\n", "1:8", "{Ref: ...}"},
		{"text that starts like Ref", "A: Ref: see the manual\n", "1:7", "quote the whole value"},
		{"text that names a function", "A: note: Fn::Sub: b\n", "1:8", "quote the whole value"},
		{"broken JSON", "{\n  \"A\": 1\n  \"B\": 2\n}\n", "2:3", "comma"},
	} {
		t.Run(c.name, func(t *testing.T) {
			out, err := format.Source([]byte(c.src), style.Style{})
			var syntax *format.SyntaxError
			if out != nil || !errors.As(err, &syntax) || syntax.Position.String() != c.at ||
				!strings.Contains(syntax.Message, c.cause) {
				t.Errorf("got %v, want %s with %q", err, c.at, c.cause)
			}
		})
	}
}

// The diagnosis must not depend on the surrounding text, so each bad value is tried in several documents.
func TestCausesHoldInEveryPlace(t *testing.T) {
	places := []string{
		"A: VALUE\n", "A: VALUE", "- VALUE\n- b\n", "A:\n  B: b\n  C: VALUE\n  D: d\nE: e\n",
		"A:\n- B: 'b'\n  C: VALUE\n- D: |\n    {{ d }} ${#e} {% f %}\n", "A: !If\n  - a\n  - VALUE\n  - [b]\n",
		"A: * # repaired\nB: \"\\/\"\nC:\r\n    D: VALUE\r\nE: e: e\n",
	}
	for _, c := range []struct {
		name, value string
		line        int // the line of the error, counted from 0 at the value's first line
		cause       string
	}{
		{"unindented block", "|\necho one\necho two", 1, "block that | opened"},
		{"unindented script", "!Sub >-\n#!/bin/sh\necho ${A}", 2, "block that >- opened"},
		{"unindented line in a block", "| # note\n  cat <<E\ntext\n  E", 2, "block that | opened"},
		{"comment line in a value", "one\n  # two\n  three", 1, "comment ends"},
		{"trailing comment in a value", "one # two\n  three", 0, "comment ends"},
		{"comma after a string", `"x",`, 0, "comma between them; delete it"},
		{"comma before a comment", "!Ref 'x' , # note", 0, "comma between them; delete it"},
		{"comma after a list", "[\n  a, {b: c}\n ],", 2, "comma between them; delete it"},
		{"tag before a list", `!Join["", [a]]`, 0, "space must follow the tag !Join"},
		{"tag before single quotes", "!Join['', [a]]", 0, "space must follow the tag !Join"},
		{"tag before a long list", "!Join[\n  '',\n  [a]\n ]", 0, "space must follow the tag !Join"},
		{"tag before a string", `!Sub"x"`, 0, "space must follow the tag !Sub"},
		{"tag in a list", `[a, !Sub"x"]`, 0, "space must follow the tag !Sub"},
		{"tag before a block", "!Sub|\n  x", 0, "space must follow the tag !Sub"},
		{"version range", ">=1.0", 0, "quote the value"},
		{"zero after a folded header", ">0", 0, "quote the value"},
		{"text after a header", "| echo", 0, "quote the value"},
		{"version range in a list", "[a, >=1.0]", 0, "start with >; quote"},
		{"dash in a list", "[a, - b]", 0, "start with -; quote"},
		{"dash after a tag", "!Sub - a", 0, "quote the value"},
		{"extra bracket", "[a, b]]", 0, "bracket ] has no partner"},
		{"extra bracket in a mapping", "{a: [b]], c: d}", 0, "bracket ] has no partner"},
		{"extra brace", "[\n  {a: b}}\n ]", 1, "bracket } has no partner"},
		{"extra brace on a later line", "[\n  {a: b\n  }, {c: d\n  }},\n ]", 3, "bracket } has no partner"},
		{"extra bracket on its own line", "[\n  a\n ]\n ]", 3, "bracket ] has no partner"},
		{"Jinja expression", "{{ name }}-a", 0, "preprocessed, by Jinja"},
		{"Jinja statement", "a\n{% if b %}\n{% endif %}", 1, "preprocessed, by Jinja"},
		{"Jinja comment", "'a'\n{#\n  note\n#}", 1, "preprocessed, by Jinja"},
		{"inline Jinja statement", "{% if a %}b{% endif %}", 0, "preprocessed, by Jinja"},
		{"quotes in a Go expression", `"{{ index .A "b" }}"`, 0, "preprocessed, by Go"},
		{"Go statement", "a\n{{- if .B }}\n{{- end }}", 1, "preprocessed, by Go"},
		{"ERB statement", "a\n<% if b %>\n<% end %>", 1, "preprocessed, by ERB"},
		{"ERB expression", "[<%= a ? b : c %>]", 0, "preprocessed, by ERB"},
		{"delimited name", "%%NAME%%", 0, "preprocessed, by %%NAME%%"},
		{"delimited name in a list", "[a, %%NAME%%-b]", 0, "preprocessed, by %%NAME%%"},
		{"apostrophe before braces", "'it's {{ name }}'", 0, "text follows"},
		{"spaced dynamic reference", "{{ resolve:ssm:/a }}-b", 0, "quote"},
		{"Step Functions expression", "{% $states.input %}", 0, "quote"},
	} {
		t.Run(c.name, func(t *testing.T) {
			for _, place := range places {
				before, after, _ := strings.Cut(place, "VALUE")
				lineStart := before[strings.LastIndex(before, "\n")+1:]
				indent := strings.Repeat(" ", len(lineStart)-len(strings.TrimLeft(lineStart, " ")))
				src := before + strings.ReplaceAll(c.value, "\n", "\n"+indent) + after
				line := 1 + strings.Count(before, "\n") + c.line
				_, err := format.Parse([]byte(src))
				syntax, ok := errors.AsType[*format.SyntaxError](err)
				if !ok || syntax.Position.Line != line || !strings.Contains(syntax.Message, c.cause) ||
					(syntax.Preprocessor != "") != strings.Contains(c.cause, "preprocessed") {
					t.Errorf("%q: got %v, want line %d with %q", src, err, line, c.cause)
				}
			}
		})
	}
}

func TestAShortFormIsAdvisedOnlyWhereTheFormatterWritesOne(t *testing.T) {
	const names = "And Base64 Cidr Contains EachMemberEquals EachMemberIn Equals FindInMap GetAZs GetAtt " +
		"GetStackOutput If ImportValue Join Length Not Or RefAll Select Split Sub ToJsonString Transform ValueOf " +
		"ValueOfAll Other"
	for name := range strings.FieldsSeq(names) {
		t.Run(name, func(t *testing.T) {
			const above = "Resources:\n  A:\n    Type: A::B::C\n    Properties:\n      D:"
			call := "Fn::" + name + ": [e, f]\n"
			out, err := format.Source([]byte(above+"\n        "+call), style.Style{Functions: style.FunctionsShort})
			if err != nil {
				t.Fatal(err)
			}
			_, err = format.Parse([]byte(above + " " + call))
			advice := fmt.Sprint(err)
			if strings.Contains(advice, "!"+name) != strings.Contains(string(out), "!"+name) ||
				!strings.Contains(advice, "next line") {
				t.Errorf("%s is formatted as %q, but the advice is %s", name, out, advice)
			}
		})
	}
}

// inSeveralTemplates returns templates that have lines as the properties of a resource: small ones with LF and CRLF,
// one with other properties around the lines, and a large one. A line that starts with ^ is not indented.
func inSeveralTemplates(resourceType, lines string) []string {
	const start = "Description: >\n  {{ project }}\n\n  For {{ project }}\nResources:\n"
	resource := "  R:\n    Type: " + resourceType + "\n    Properties:\n"
	properties := strings.ReplaceAll("\n"+lines, "\n", "\n      ")[1:] + "\n"
	properties = strings.ReplaceAll(properties, "      ^", "")
	others := formattest.Repeat(100, func(i int) string { return fmt.Sprintf("      P%d: %0400d\n", i, i) })
	small := start + resource + properties
	return []string{
		small,
		strings.ReplaceAll(small+"Outputs: {}\n", "\n", "\r\n"),
		start + resource + "      Z: z\n" + properties + "      Y: y\n",
		start + resource + others + properties + others,
	}
}

func TestPreprocessedFilesAreKnown(t *testing.T) {
	for tool, cases := range map[string]map[string]string{
		"Jinja": {
			"if and else":                        "{%- if a %}\nA: a\n{%- else %}\nA: b\n{%- endif %}",
			"loop at the margin":                 "^{% for a in b -%}\n{{ a }}: c\n^{% endfor %}",
			"macro":                              "^{% macro tag(a) %}\n^- Key: {{ a }}\n^{% endmacro %}",
			"statement of several lines":         "{% set a = {\n  'b': [1, 2],\n} %}",
			"raw block":                          "{%+ raw %}\nA: '{{ a }}'\n{% endraw %}",
			"statement after a tab":              "^\t{% if a %}\nA: a\n^\t{% endif %}",
			"comment of several lines":           "{# a note:\n^it's long #}\nA: a",
			"if as a value":                      "A: {% if a %}'b'{% else %}'c'{% endif %}",
			"if in a list":                       "A: [{% if a %}'b'{% else %}'c'{% endif %}]",
			"optional item":                      "A: [\n  'a'\n  {% if b %}, 'b'{% endif %}\n]",
			"if around entries":                  "^{% if a %}      A: a{% else %}      A: b{% endif %}",
			"expression":                         "A: {{ a[b].c }}",
			"expression after a tag":             "A: !Ref {{ a[b].c }}",
			"expression in a list":               "A: [a, {{ a[b].c }}]",
			"second expression":                  "A: {{ a }}\nB: {{ a[b].c }}",
			"expression on its own line":         "A:\n  {{ a[b].c }}\nB: b",
			"expression in a Join":               "A: !Join\n  - {{ a }}\n  - [{{ a }}, {{ a['b'].c }}]",
			"expression of several lines":        "A: {{ join(a,\n  b[c].d) }}",
			"expression in a Sub variable":       "A: !Sub '${{{ a['b'] }}}'",
			"expression in a dynamic reference":  "A: \"{{resolve:ssm:{{ a[\"b\"] }}}}\"",
			"filter with a mapping":              "A: a-{{ b | default({'c': 1}) }}",
			"expression before items":            "A: {{ tags | indent(8) }}\n  - Key: a",
			"two expressions and a comment":      "{{ a() }} {{ b() }} # both\nA: a",
			"expression at the margin":           "^{{ a | indent(6) }}\nA: a",
			"statement at the margin of a block": "A: |\n  a\n^{% if b %}\n  b\n^{% endif %}",
			"statement indented in a block":      "A: |\n    {% if b %}\n  b\n    {% endif %}",
			"expression after a block":           "A: |\n  {{ a }}\n    b\n  c\nB: \"{{ d[\"e\"] }}\"",
		},
		"Go": {
			"range after a key":         "Tags:{{range .Tags}}\n  - Key: {{.Key}}{{end}}",
			"range before an entry":     "Tags:{{range .Tags}}\n  - {{.}}{{end}}\nA: a",
			"expression after a key":    "Tags:{{toYaml .Tags | nindent 8}}\nA: a",
			"if after a key":            "Tags: {{- if .A}}\n  - a\n{{- end}}",
			"assignment after a string": "A: 'text'{{$x := 1}}",
			"comment after a string":    "A: 'a'{{/* a note:\n^it's long */}}",
			"if as a value":             "A: {{if .A}}'a'{{else}}'b'{{end}}",
			"range in a list":           "A: [{{range $i, $a := .A}}{{if $i}},{{end}}'{{$a}}'{{end}}]",
			"if around a comment":       "A:\n  {{if .A}}\n\n  # a note\n  B: b\n  {{end}}",
			"if after a value":          "A: a\n  {{if .B}}\nB: b\n{{end}} {{/* B */}}",
			"includes at the margin":    "^{{include \"a\" . | indent 6}}\n^{{- include \"b\" . | indent 6}}",
			"trimmed if":                "{{if .A -}}\nA: a\n{{end -}}",
			"if around an entry":        "{{if .A}}A: a{{end}}",
			"quotes in a condition":     "A: \"{{if eq .A \"a\"}}b{{end}}\"",
		},
		"ERB": {
			"loop":                    "<% a.each do |b| -%>\n<%= b %>: c\n<% end -%>",
			"comment":                 "<%# a note %>\nA: a",
			"code of several lines":   "^<%\n^a = {b: 1}\n^%>\nA: a",
			"quotes in an expression": "A: \"<%= a[\"b\"] %>\"",
			"expression as a line":    "<%= render 'a' %>\nA: a",
		},
		"Terraform": {"loop": "^%{ for a in b ~}\n${a}: c\n^%{ endfor ~}"},
		"%NAME%": {
			"before an entry": "%MORE%\nA: a",
			"after an entry":  "A: a\n^%MORE%",
			"after a block":   "A: |\n  a\n^%more%",
		},
		"%%NAME%%": {"as a line": "^%%MORE%%", "in a value": "A: %%A%%-%%B%%"},
		"@NAME@":   {"as a line": "@MORE@"},
		"@@NAME@@": {"as a value": "A: @@A@@"},
		"__NAME__": {"as a line": "__MORE_TAGS__\nA: a"},
	} {
		for name, lines := range cases {
			t.Run(tool+"/"+name, func(t *testing.T) {
				for i, src := range inSeveralTemplates("AWS::SSM::Parameter", lines) {
					_, err := format.Parse([]byte(src))
					syntax, ok := errors.AsType[*format.SyntaxError](err)
					if !ok || !strings.HasPrefix(syntax.Preprocessor, tool) {
						t.Errorf("%q in template %d: got %v, want %s", lines, i, err, tool)
					}
				}
			})
		}
	}
}

// The patterns that recognize a statement repeat the opening delimiters of [preprocessor.Code]. This test fails if a
// delimiter is added to that list but not to the patterns.
func TestEveryCodeDelimiterIsRecognized(t *testing.T) {
	for _, p := range preprocessor.Code {
		t.Run(p.Open, func(t *testing.T) {
			_, err := format.Parse([]byte("A: 'a'\n" + p.Open + " if b " + p.Close + "\nB: b\n"))
			if syntax, ok := errors.AsType[*format.SyntaxError](err); !ok || syntax.Preprocessor == "" {
				t.Errorf("got %v, want an error that names a preprocessor", err)
			}
		})
	}
}

func TestAMistakeIsNotBlamedOnAPreprocessor(t *testing.T) {
	for _, c := range []struct{ name, resourceType, lines, cause string }{
		{"variable in an SSM document", "AWS::SSM::Document", "A: {{ a }}-b", "quote"},
		{"variable in an SSM association", "AWS::SSM::Association", "A: a\n{{ b }}\nC: c", "expected a key"},
		{"variable in SSM steps", "A::B", "mainSteps:\n  - A: {{ a }}-b", "quote"},
		{"dynamic reference", "A::B", "A: {{resolve:ssm:a}}: b: c", "quote"},
		{"Step Functions variable", "A::B", "A: {% $a %}", "quote"},
		{"Step Functions literal", "A::B", "A: {% true %}", "quote"},
		{"Step Functions string", "A::B", "A: {% 'a' & $b %}", "quote"},
		{"quotes in a Step Functions expression", "A::B", "A: '{% ($a = 'b') %}'", "text follows"},
		{"Windows variable", "A::B", "A: %TEMP%", "quote"},
		{"Grok pattern", "A::B", "A: %{IP:client}", "quote"},
		{"shell variable", "A::B", "A: |\n  a\n$B\nC: c", "not indented"},
		{"at signs", "A::B", "A: @a@b", "quote"},
		{"unescaped quotes", "A::B", "A: \"say \"{{ a }}\"\"", "text follows"},
		{"open quote before an expression", "A::B", "A: \"a\nB: \" {{ b }}\"", "runs on"},
		{"open quote before a statement", "A::B", "A: \"a\nB: \"{% raw %}\"", "runs on"},
		{"open single quote before a statement", "A::B", "A: 'a\nB: '{% raw %}'\nC: 'c'", "runs on"},
		{"open quote above a nested expression", "A::B", "A: 'a\nB:\n  - C: '{{ c }}'\n    D: d", "runs on"},
		{"tab after an expression", "A::B", "A: '{{ a }}'\n^\t\nB: b", "tab"},
		{"tab before a comment", "A::B", "A: |\n^\t# {{ a }}", "tab"},
		{"misaligned key", "A::B", "A: '{{ a }}'\n B: '{{ b }}'", "line up"},
		{"braces in separate strings", "A::B", "A: '{{'\nB: b: c\nC: '}}'", "quote"},
		{"shell length", "A::B", "A: ${#a}\nB: b: c\nC: '#}'", "quote"},
		{"statement in a comment", "A::B", "A: b: c # {% if d %}", "quote"},
		{"missing comma", "A::B", "A: ['{{ a }}' '{% if b %}']", "comma"},
		{"unindented text after an expression", "A::B", "A: |\n  {{ a }}\n b", "not indented"},
		{"unindented text with a statement", "A::B", "A: |\n  a\n b {% if c %}", "not indented"},
		{"misaligned key after a block", "A::B", "A: |\n  a\n b: {{ c }}", "line up"},
		{"unindented Sub variable", "A::B", "A: !Sub |\n  a\n${B}\nC: c", "not indented"},
		{"statements in an earlier block", "A::B", "A: |\n  {% if a %}\n  {{ b }}\n  {% endif %}\nB: b: c", "quote"},
	} {
		t.Run(c.name, func(t *testing.T) {
			for i, src := range inSeveralTemplates(c.resourceType, c.lines) {
				_, err := format.Parse([]byte(src))
				syntax, ok := errors.AsType[*format.SyntaxError](err)
				if !ok || syntax.Preprocessor != "" || !strings.Contains(syntax.Message, c.cause) {
					t.Errorf("%q in template %d: got %v, want %q", c.lines, i, err, c.cause)
				}
			}
		})
	}
}

func TestALargeFileGetsTheSameDiagnosis(t *testing.T) {
	resources := func(n int, lineEnd string) string {
		const resource = "  Q%d:\n    # é\n    Type: 'AWS::SQS::Queue'\n" +
			"    Script: |\n      echo\n    List:\n    - a: [b,\n        c]\n"
		all := formattest.Repeat(n, func(i int) string { return fmt.Sprintf(resource, i) })
		return strings.ReplaceAll(all, "\n", lineEnd)
	}
	for i, c := range []struct{ name, mistake string }{
		{"open double quote", `  A: "open`},
		{"open single quote", `  A: 'open`},
		{"misaligned key", "   A: a"},
		{"trailing comma", `  A: "a",`},
		{"unknown alias", "  A: *none"},
		{"Jinja statement", "{% if a %}"},
		{"extra bracket", "  A: [a, b]]"},
	} {
		t.Run(c.name, func(t *testing.T) {
			lineEnd := []string{"\n", "\r\n"}[i%2]
			diagnose := func(n int) (*format.SyntaxError, string) {
				others := resources(n, lineEnd)
				src := "\uFEFFResources:" + lineEnd + others + c.mistake + lineEnd + others
				_, err := format.Parse([]byte(src))
				syntax, _ := errors.AsType[*format.SyntaxError](err)
				return syntax, src
			}
			n := 700 + i
			small, _ := diagnose(1)
			large, src := diagnose(n)
			message := strings.Replace(small.Message, "line 10", fmt.Sprint("line ", 2+8*n), 1)
			if large.Position.Line != small.Position.Line+8*(n-1) || large.Position.Column != small.Position.Column ||
				large.Message != message || strings.Count(src[:large.Position.Offset], "\n") != large.Position.Line-1 {
				t.Errorf("got %v, and for a small file %v", large, small)
			}
		})
	}
}
