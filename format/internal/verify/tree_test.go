package verify_test

import (
	"testing"

	"github.com/cfnfmt/cfnfmt/format/internal/edit"
	"github.com/cfnfmt/cfnfmt/style"
)

func TestQuoteEdits(t *testing.T) {
	const src = "\uFEFFA: \"yes\"\nB: 'one' # note\nC: [x, z]\nD: '20'\nE: !Ref 012\nF: &f f\nG: '*'\n" +
		"H: |\n  h\nI:\n" +
		"Parameters: {P: {MinValue: '5', MaxValue: 'true', MinLength: '1.5'}}\nJ: '1:30' # last\n"
	checkEdits(t, src, []editCase{
		{"a string unquoted", "'one'", "one", style.PlainString, accepted},
		{"an unquoted number where one is declared", "'5'", "5", style.PlainLiteral, accepted},
		{"a changed value", "'one'", "two", style.PlainString, changedValue},
		{"a string made a boolean", `"yes"`, "yes", style.PlainString, changedType},
		{"a string made base 60", "'1:30'", "1:30", style.PlainString, changedType},
		{"a number unquoted by the wrong rule", "'5'", "5", style.PlainString, changedType},
		{"a tagged number quoted", "012", `"012"`, style.IntrinsicQuote, changedType},
		{"a null made a string", "I:", `I: ""`, style.QuotedString, changedType},
		{"a boolean unquoted where none is declared", `"yes"`, "yes", style.PlainLiteral, notConverted},
		{"a number unquoted where none is declared", "'20'", "20", style.PlainLiteral, notConverted},
		{"a boolean for a number", "'true'", "true", style.PlainLiteral, notConverted},
		{"a decimal for an integer", "'1.5'", "1.5", style.PlainLiteral, notConverted},
		{"a lost entry", "D: '20'\n", "", style.PlainString, changedStructure},
		{"a lost item", ", z", "", style.PlainString, changedStructure},
		{"a lost tag", "!Ref ", "", style.PlainString, changedProperty},
		{"a lost anchor", "&f ", "", style.PlainString, changedProperty},
		{"a lost comment", " # note", "", style.PlainString, changedGap},
		{"a lost last comment", " # last", "", style.PlainString, changedGap},
		{"changed spacing", "[x, z]", "[x,z]", style.PlainString, changedGap},
		{"a moved block scalar", "  h", "    h", style.PlainString, changedGap},
		{"a second BOM", "A:", "\uFEFFA:", style.PlainString, "inside the file; delete it)"},
		{"a new document", "# last\n", "# last\n---\n", style.PlainString, "number of documents changed"},
		{"a wildcard made plain", "'*'", "*", style.PlainString, "the quotes that it needs"},
		{"a block scalar put in quotes", "|\n  h", `"h\n"`, style.QuotedString, "a block scalar changed its form"},
	})
}

func TestLiteralEdits(t *testing.T) {
	const src = "AWSTemplateFormatVersion: '2010-09-09'\n" +
		"Metadata: {Version: 2012-10-17, A: 1, B: yes, C: TRUE, False: D}\n" +
		"Parameters: {P: {Type: String, Default: 2, NoEcho: off, MinValue: 3}}\nConditions: {C: !Equals [4, 0.50]}\n" +
		"Outputs: {O: {Value: !Equals [5, !!str True]}}\n"
	checkEdits(t, src, []editCase{
		{"a declared string", "2,", `"2",`, style.QuotedLiteral, accepted},
		{"an operand", "4", `"4"`, style.QuotedLiteral, accepted},
		{"a boolean's case", "TRUE", "true", style.LowercaseBoolean, accepted},
		{"a declared boolean", "off", "false", style.LowercaseBoolean, accepted},
		{"an untyped number", "A: 1", `A: "1"`, style.QuotedLiteral, notConverted},
		{"an operand that is lossy", "0.50", `"0.50"`, style.QuotedLiteral, notConverted},
		{"an operand in no condition", "[5", `["5"`, style.QuotedLiteral, notConverted},
		{"a date with no policy", "2012-10-17", `"2012-10-17"`, style.QuoteVersion, notConverted},
		{"a version made a date", "'2010-09-09'", "2010-09-09", style.QuoteVersion, notConverted},
		{"an untyped boolean quoted", "TRUE", `"true"`, style.LowercaseBoolean, notConverted},
		{"an untyped yes", "yes", "true", style.LowercaseBoolean, changedValue},
		{"the other boolean", "off", "true", style.LowercaseBoolean, changedValue},
		{"a key", "False", "false", style.LowercaseBoolean, changedValue},
		{"a tagged string", "True", "true", style.LowercaseBoolean, changedValue},
		{"a boolean lowered by the wrong rule", "TRUE", "true", style.PlainString, changedValue},
	})
}

func TestFunctionFormEdits(t *testing.T) {
	const src = "Transform: AWS::LanguageExtensions\nMappings: {Ref: m}\nResources:\n" +
		"- {Ref: a} # note\n- !Sub b\n- {Fn::Base64: 123}\n- {Fn::Length: [c]}\n- {Fn::GetAtt: D.E}\n" +
		"- !GetAtt [F.G, H]\n- !GetAtt I.J\n- {Condition: k}\n- &l {Ref: l}\n- [m, '1']\n- <<: {Ref: o}\n" +
		"- {Fn::Not: [&p p]}\n- Fn::Sub: |1\n    q\n- {Fn::GetAtt: [R, !Ref S]}\n- !GetAtt ${t.u}\n"
	checkEdits(t, src, []editCase{
		{"long form to short form", "{Ref: a}", "!Ref a", style.FunctionForm, accepted},
		{"short form to long form", "!Sub b", "Fn::Sub: b", style.FunctionForm, accepted},
		{"a dotted GetAtt to a list", "!GetAtt I.J", "Fn::GetAtt: [I, J]", style.FunctionForm, accepted},
		{"a list made a block", "[m, '1']", "- m\n  - '1'", style.FlowLines, accepted},
		{"another function", "{Ref: a}", "!Sub a", style.FunctionForm, changedStructure},
		{"another operand", "{Ref: a}", "!Ref z", style.FunctionForm, changedValue},
		{"a lost comment", "{Ref: a} # note", "!Ref a", style.FunctionForm, changedToken},
		{"a string made a number", "[m, '1']", "- m\n  - 1", style.FlowLines, changedType},
		{"data made a function", "{Ref: m}", "!Ref m", style.FunctionForm, disputed},
		{"a number under a tag", "{Fn::Base64: 123}", "!Base64 123", style.FunctionForm, disputed},
		{"a tag that is dropped", "{Fn::Length: [c]}", "!Length [c]", style.FunctionForm, disputed},
		{"a GetAtt that SAM hashes", "{Fn::GetAtt: D.E}", "!GetAtt D.E", style.FunctionForm, disputed},
		{"a string made a list", "D.E", "[D, E]", style.FunctionForm, changedStructure},
		{"a list made a string", "!GetAtt I.J", "Fn::GetAtt: I.J", style.FunctionForm, changedAttribute},
		{"a dot in a resource", "[F.G, H]", "F.G.H", style.FunctionForm, changedAttribute},
		{"Condition outside And", "{Condition: k}", "!Condition k", style.FunctionForm, disputed},
		{"an anchor and a tag", "{Ref: l}", "!Ref l", style.FunctionForm, disputed},
		{"an anchor under a tag", "{Fn::Not: [&p p]}", "!Not [&p p]", style.FunctionForm, disputed},
		{"an indentation indicator under a tag", "Fn::Sub: |1\n    q", "!Sub |1\n  q", style.FunctionForm, disputed},
		{"a function in GetAtt", "{Fn::GetAtt: [R, !Ref S]}", "!GetAtt [R, !Ref S]", style.FunctionForm, disputed},
		{
			"a variable cut in two",
			"!GetAtt ${t.u}", "Fn::GetAtt: ['${t', 'u}']", style.FunctionForm, changedAttribute,
		},
		{"another resource", "!GetAtt I.J", "Fn::GetAtt: [Z, J]", style.FunctionForm, changedAttribute},
		{"another attribute", "!GetAtt I.J", "Fn::GetAtt: [I, Z]", style.FunctionForm, changedAttribute},
		{
			"a tag on the attribute",
			"!GetAtt I.J", "Fn::GetAtt: !Sub [I, J]", style.FunctionForm, changedAttribute,
		},
		{"an anchor on the list", "!GetAtt I.J", "Fn::GetAtt: &z [I, J]", style.FunctionForm, changedAttribute},
		{"a new anchor", "!Sub b", "&z {Fn::Sub: b}", style.FunctionForm, disputed},
		{"a form changed by the wrong rule", "{Ref: a}", "!Ref a", style.FlowLines, "a function changed its form"},
		{
			"brackets removed by the wrong rule",
			"[m, '1']", "- m\n  - '1'", style.FunctionForm, "gained or lost its brackets",
		},
		{"a tag after a merge key", "{Ref: o}", "!Ref o", style.FunctionForm, disputed},
	})
}

func TestLiteralBlockAndJoinEdits(t *testing.T) {
	const src = "Metadata: !Join [m, [m]]\nResources:\n- \"a\\nb\"\n- !Sub \" c\\nd\"\n- |\n  e\n- [f]\n" +
		"- !Join ['-', [g, !Ref H]]\n- !Join ['', [$, '{I}']]\n- !Join ['', [1, 2]]\n- !Join ['', [&j j]]\n" +
		"- !Join ['', ['*']]\n- !Join [\"\\n\", [' k', !Ref L]]\n- !Join ['', [n, !Ref 'AWS::NoValue']]\n"
	const form, another = "a block scalar changed its form", "a Join gives another string"
	const elsewhere = "where something else may read it"
	const join = "!Join ['-', [g, !Ref H]]"
	checkEdits(t, src, []editCase{
		{"a literal block", `"a\nb"`, "|-\n  a\n  b", style.LiteralBlock, accepted},
		{"an extra line break", `"a\nb"`, "|\n  a\n  b", style.LiteralBlock, changedValue},
		{"a folded block", `"a\nb"`, ">-\n  a\n\n  b", style.LiteralBlock, form},
		{"a block made by the wrong rule", `"a\nb"`, "|-\n  a\n  b", style.LineWidth, form},
		{"an indentation indicator under a tag", `" c\nd"`, "|2-\n   c\n  d", style.LiteralBlock, form},
		{"a block back in quotes", "|\n  e", `"e\n"`, style.LiteralBlock, form},
		{"a list made a block", "[f]", "- f", style.LineWidth, accepted},
		{"a type changed by the width rule", "[1, 2]", "['1', 2]", style.LineWidth, changedType},

		{"an equivalent Sub", join, "!Sub g-${H}", style.JoinAsSub, accepted},
		{"an equivalent string", "!Join ['', [1, 2]]", "'12'", style.JoinAsSub, accepted},
		{"a Sub made by the wrong rule", join, "!Sub g-${H}", style.FunctionForm, changedStructure},
		{"a lost separator", join, "!Sub g${H}", style.JoinAsSub, another},
		{"a lost end", join, "!Sub g-", style.JoinAsSub, another},
		{"a reference as text", join, "g-${H}", style.JoinAsSub, another},
		{"an escaped reference", join, "!Sub g-${!H}", style.JoinAsSub, another},
		{"text as a reference", "!Join ['', [$, '{I}']]", "!Sub ${I}", style.JoinAsSub, another},
		{"a dropped value", "!Join ['', [n, !Ref 'AWS::NoValue']]", "!Sub n${AWS::NoValue}", style.JoinAsSub, another},
		{"a number", "!Join ['', [1, 2]]", "12", style.JoinAsSub, another},
		{"an unquoted wildcard", "!Join ['', ['*']]", "*", style.JoinAsSub, another},
		{
			"a Sub with an indentation indicator",
			"!Join [\"\\n\", [' k', !Ref L]]", "!Sub |2-\n   k\n  ${L}", style.JoinAsSub, another,
		},
		{"a lost anchor", "!Join ['', [&j j]]", "j", style.JoinAsSub, elsewhere},
		{"a new anchor", join, "&z !Sub g-${H}", style.JoinAsSub, elsewhere},
		{"metadata", "!Join [m, [m]]", "m", style.JoinAsSub, elsewhere},
	})
}

func TestEditsThatChangeTheKindOfNode(t *testing.T) {
	const src = "Resources:\n- !Ref a\n- []\n- {Fn::Sub: b}\n- 'True'\n- >-\n  g\n" +
		"- z\n...\n"
	checkEdits(t, src, []editCase{
		{"an anchor on a function", "!Ref a", "&a !Ref a", style.FunctionForm, changedProperty},
		{"a list made a mapping", "[]", "{}", style.FlowLines, changedStructure},
		{"a string made a list", "{Fn::Sub: b}", "!Sub [b, c]", style.FunctionForm, changedStructure},
		{"a quoted boolean's case", "'True'", "'true'", style.LowercaseBoolean, changedValue},
		{"a folded block", ">-", "|-", style.LiteralBlock, "a block scalar changed its form"},
		{"a lost end of document", "z\n...\n", "z\n", style.FunctionForm, changedToken},
	})
}

func TestScalarValuesAreComparedExactly(t *testing.T) {
	const src = "A: 'a '\nB: ' b'\nC: c\nD: |\n  d \nE: &e 1\nF: &f 1\nG: *e\n"
	checkEdits(t, src, []editCase{
		{"a lost trailing space", "'a '", "a", style.PlainString, changedValue},
		{"a lost leading space", "' b'", "b", style.PlainString, changedValue},
		{"a new trailing space", "c", "'c '", style.QuotedString, changedValue},
		{"another letter case", "c", "'C'", style.QuotedString, changedValue},
		{"a trailing space lost from a block scalar", "d ", "d", style.TrailingSpace, changedValue},
		{"another alias", "*e", "*f", style.PlainString, changedValue},
	})
}

// No known value is a string to scalar.IsAmbiguous and another type to yaml.v3, so this test marks a word as one.
func TestTypeChangeThatOnlyTheParserSeesIsRejected(t *testing.T) {
	input := parse(t, "A: word\n")
	quote := editOf(t, input, "word", `"word"`, style.QuotedString)
	check(t, input, accepted, quote)
	input.Roots[0].Content[1].IsString = false
	check(t, input, changedType, quote)
}

func TestVersionMayGainQuotes(t *testing.T) {
	const src = "AWSTemplateFormatVersion: 2010-09-09\nPolicy: {Version: 2012-10-17, Statement: []}\n"
	checkEdits(t, src, []editCase{
		{"the template's version", "2010-09-09", `"2010-09-09"`, style.QuoteVersion, accepted},
		{"a policy's version", "2012-10-17", `"2012-10-17"`, style.QuoteVersion, accepted},
		{"the wrong rule", "2010-09-09", `"2010-09-09"`, style.QuotedString, changedType},
	})
}

func TestUnusualButSafeScalarEdits(t *testing.T) {
	const src = "Resources:\n- *\n- 'a'\n- {Ref: b}\n- \" c\\nd\"\n"
	checkEdits(t, src, []editCase{
		{"an edit beside a wildcard that is not repaired", "'a'", "a", style.PlainString, accepted},
		{"an operand that gains quotes with its tag", "{Ref: b}", `!Ref "b"`, style.FunctionForm, accepted},
		{"an indentation indicator with no tag", `" c\nd"`, "|2-\n   c\n  d", style.LiteralBlock, accepted},
	})
}

func TestGetAttOperandEdits(t *testing.T) {
	const src = "Resources:\n- !GetAtt A\n- !GetAtt [B, '']\n- Fn::GetAtt: !Sub C.D\n- !GetAtt {Fn::Sub: E.F}\n" +
		"- !GetAtt [G, H]\n- Fn::GetAtt: I.J\n"
	checkEdits(t, src, []editCase{
		{"a list made a dotted string", "[G, H]", "G.H", style.FunctionForm, accepted},
		{"a dotted string given its tag", "Fn::GetAtt: I.J", "!GetAtt I.J", style.FunctionForm, accepted},
		{"a Sub made short", "!GetAtt {Fn::Sub: E.F}", "Fn::GetAtt: !Sub E.F", style.FunctionForm, accepted},
		{"an empty attribute added", "!GetAtt A", "Fn::GetAtt: [A, '']", style.FunctionForm, changedAttribute},
		{"an empty attribute lost", "[B, '']", "B", style.FunctionForm, changedAttribute},
		{"a Sub lost", "Fn::GetAtt: !Sub C.D", "!GetAtt [C, D]", style.FunctionForm, changedAttribute},
	})
}

func TestJoinsInsideOtherValues(t *testing.T) {
	const src = "Resources:\n- {Name: !Join ['', [a, b]]}\n- !Join ['-', [!Join ['', [c, d]], !GetAZs '']]\n" +
		"- !Base64 {Fn::Join: ['', [e, f]]}\n"
	checkEdits(t, src, []editCase{
		{"in a mapping", "{Name: !Join ['', [a, b]]}", "{Name: ab}", style.JoinAsSub, accepted},
		{"in a Join that stays", "['-', [!Join ['', [c, d]],", "['-', [cd,", style.JoinAsSub, accepted},
		{"under another function's tag", "{Fn::Join: ['', [e, f]]}", "ef", style.JoinAsSub, accepted},
	})
}

func TestJoinMayBecomeANumberWhereItIsConverted(t *testing.T) {
	input := parse(t, "Resources: {Q: {Type: AWS::SQS::Queue, Properties: {DelaySeconds: !Join ['', [1]]}}}\n")
	e := editOf(t, input, "!Join ['', [1]]", "1", style.JoinAsSub)
	check(t, input, changedType, e)
	e.Merged = edit.ChangeType
	check(t, input, accepted, e)
}
