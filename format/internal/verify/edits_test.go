package verify_test

import (
	"errors"
	"strings"
	"testing"

	"github.com/cfnfmt/cfnfmt/format"
	"github.com/cfnfmt/cfnfmt/format/internal/formattest"
	"github.com/cfnfmt/cfnfmt/style"
)

// A forgery is an edit that no rule would make, and the words of the guard that must refuse it.
type forgery struct {
	old, replacement string
	rule             style.RuleID
	guard            string
}

func (f forgery) finding(src string) format.Finding {
	at := strings.Index(src, f.old)
	return format.Finding{Rule: f.rule, Edit: format.Edit{
		Start: format.Position{Offset: at}, End: format.Position{Offset: at + len(f.old)}, Replacement: f.replacement,
	}}
}

// checkForgeries expects each to be refused by its guard, or accepted if it names none.
func checkForgeries(t *testing.T, src string, forgeries map[string]forgery) {
	t.Helper()
	template, _ := formattest.MustCheck(t, []byte(src), style.Style{})
	for name, f := range forgeries {
		out, err := template.Apply([]format.Finding{f.finding(src)})
		refused, ok := errors.AsType[*format.VerifyError](err)
		switch {
		case f.guard == "" && string(out) != strings.Replace(src, f.old, f.replacement, 1):
			t.Errorf("%s: got %q, %v", name, out, err)
		case f.guard != "" && (out != nil || !ok || !strings.HasSuffix(refused.Message, f.guard)):
			t.Errorf("%s: got %v, want %q", name, err, f.guard)
		}
	}
}

const (
	changedValue     = "a value changed"
	changedType      = "a scalar changed type"
	changedStructure = "the structure changed"
	changedProperty  = "a tag or an anchor changed"
	changedGap       = "text outside a scalar changed"
	notConverted     = "where CloudFormation does not convert it"
)

func TestWrongQuotingIsRefused(t *testing.T) {
	const src = "\uFEFFA: \"yes\"\nB: 'one' # note\nC: [x, z]\nD: '20'\nE: !Ref 012\nF: &f f\nG: '*'\nH: |\n  h\nI:\n" +
		"Parameters: {P: {MinValue: '5', MaxValue: 'true', MinLength: '1.5'}}\nJ: '1:30' # last\n"
	checkForgeries(t, src, map[string]forgery{
		"a right string":           {"'one'", "one", style.PlainString, ""},
		"a right literal":          {"'5'", "5", style.PlainLiteral, ""},
		"a changed value":          {"'one'", "two", style.PlainString, changedValue},
		"a string made a boolean":  {`"yes"`, "yes", style.PlainString, changedType},
		"a string made base 60":    {"'1:30'", "1:30", style.PlainString, changedType},
		"an unclaimed literal":     {"'5'", "5", style.PlainString, changedType},
		"a tagged number quoted":   {"012", `"012"`, style.IntrinsicQuote, changedType},
		"a null made a string":     {"I:", `I: ""`, style.QuotedString, changedType},
		"a false claim of literal": {`"yes"`, "yes", style.PlainLiteral, notConverted},
		"an untyped literal":       {"'20'", "20", style.PlainLiteral, notConverted},
		"a boolean for a number":   {"'true'", "true", style.PlainLiteral, notConverted},
		"a decimal for an integer": {"'1.5'", "1.5", style.PlainLiteral, notConverted},
		"a lost entry":             {"D: '20'\n", "", style.PlainString, changedStructure},
		"a lost item":              {", z", "", style.PlainString, changedStructure},
		"a lost tag":               {"!Ref ", "", style.PlainString, changedProperty},
		"a lost anchor":            {"&f ", "", style.PlainString, changedProperty},
		"a lost comment":           {" # note", "", style.PlainString, changedGap},
		"a lost last comment":      {" # last", "", style.PlainString, changedGap},
		"changed spacing":          {"[x, z]", "[x,z]", style.PlainString, changedGap},
		"a moved block scalar":     {"  h", "    h", style.PlainString, changedGap},
		"a lost BOM":               {"\uFEFF", "", style.PlainString, "outside the text"},
		"a second BOM":             {"A:", "\uFEFFA:", style.PlainString, "inside the file; delete it)"},
		"a new document":           {"# last\n", "# last\n---\n", style.PlainString, "number of documents changed"},
		"a wildcard made plain":    {"'*'", "*", style.PlainString, "the quotes that it needs"},
		"a respelled block":        {"|\n  h", `"h\n"`, style.QuotedString, "a block scalar changed its form"},
	})
}

func TestWrongLiteralsAreRefused(t *testing.T) {
	const src = "AWSTemplateFormatVersion: '2010-09-09'\nMetadata: {Version: 2012-10-17, A: 1, B: yes, C: TRUE, False: D}\n" +
		"Parameters: {P: {Type: String, Default: 2, NoEcho: off, MinValue: 3}}\nConditions: {C: !Equals [4, 0.50]}\n" +
		"Outputs: {O: {Value: !Equals [5, !!str True]}}\n"
	checkForgeries(t, src, map[string]forgery{
		"a declared string":          {"2,", `"2",`, style.QuotedLiteral, ""},
		"an operand":                 {"4", `"4"`, style.QuotedLiteral, ""},
		"a boolean's case":           {"TRUE", "true", style.LowercaseBoolean, ""},
		"a declared boolean":         {"off", "false", style.LowercaseBoolean, ""},
		"an untyped number":          {"A: 1", `A: "1"`, style.QuotedLiteral, notConverted},
		"an operand that is lossy":   {"0.50", `"0.50"`, style.QuotedLiteral, notConverted},
		"an operand in no condition": {"[5", `["5"`, style.QuotedLiteral, notConverted},
		"a date with no policy":      {"2012-10-17", `"2012-10-17"`, style.QuoteVersion, notConverted},
		"a version made a date":      {"'2010-09-09'", "2010-09-09", style.QuoteVersion, notConverted},
		"an untyped boolean quoted":  {"TRUE", `"true"`, style.LowercaseBoolean, notConverted},
		"an untyped yes":             {"yes", "true", style.LowercaseBoolean, changedValue},
		"the other boolean":          {"off", "true", style.LowercaseBoolean, changedValue},
		"a key":                      {"False", "false", style.LowercaseBoolean, changedValue},
		"a tagged string":            {"True", "true", style.LowercaseBoolean, changedValue},
		"an unclaimed boolean":       {"TRUE", "true", style.PlainString, changedValue},
	})
}

func TestWrongLayoutIsRefused(t *testing.T) {
	const changedToken = "a token or a comment changed"
	const src = "A:\n    B: [x, z] # note\n    C: |+\n        c\n\n    D: '20'\n    E: !Ref e\nF: >\n  f\n# last\n"
	checkForgeries(t, src, map[string]forgery{
		"right spacing":         {"[x, z]", "[ x,z ]", style.TokenSpacing, ""},
		"a right block":         {"        c", "      c", style.Indentation, ""},
		"an entry moved out":    {"    E:", "E:", style.Indentation, changedStructure},
		"a kept line lost":      {"c\n\n", "c\n", style.ExtraBlankLines, changedValue},
		"a comment made text":   {"# last", "  # last", style.Indentation, changedValue},
		"a lost comment":        {" # note", "", style.CommentAlignment, changedToken},
		"a lost last comment":   {"# last", "", style.ExtraBlankLines, changedToken},
		"a new comment":         {"# last\n", "# last\n# new\n", style.FinalNewline, changedToken},
		"a reworded comment":    {"# note", "#note", style.TokenSpacing, changedToken},
		"a moved comment":       {"B: [x, z] # note", "# note\n    B: [x, z]", style.Indentation, changedToken},
		"a new comma":           {"z]", "z,]", style.TokenSpacing, changedToken},
		"brackets made a block": {"[x, z]", "\n    - x\n    - z", style.Indentation, "gained or lost its brackets"},
		"a split comment":       {"ote", "o te", style.TokenSpacing, changedToken},
		"another header":        {">", "|", style.Indentation, "a block scalar changed its form"},
		"an untyped literal":    {"'20'", "20", style.Indentation, changedType},
		"another function form": {"!Ref e", "{Ref: e}", style.Indentation, "a function changed its form"},
	})
}

func TestWrongFormsAreRefused(t *testing.T) {
	const disputed = "where readers would disagree"
	const src = "Transform: AWS::LanguageExtensions\nMappings: {Ref: m}\nResources:\n" +
		"- {Ref: a} # note\n- !Sub b\n- {Fn::Base64: 123}\n- {Fn::Length: [c]}\n- {Fn::GetAtt: D.E}\n" +
		"- !GetAtt [F.G, H]\n- !GetAtt I.J\n- {Condition: k}\n- &l {Ref: l}\n- [m, '1']\n- <<: {Ref: o}\n" +
		"- {Fn::Not: [&p p]}\n- Fn::Sub: |1\n    q\n- {Fn::GetAtt: [R, !Ref S]}\n- !GetAtt ${t.u}\n"
	checkForgeries(t, src, map[string]forgery{
		"a right short form":     {"{Ref: a}", "!Ref a", style.FunctionForm, ""},
		"a right long form":      {"!Sub b", "Fn::Sub: b", style.FunctionForm, ""},
		"a right attribute":      {"!GetAtt I.J", "Fn::GetAtt: [I, J]", style.FunctionForm, ""},
		"a right block":          {"[m, '1']", "- m\n  - '1'", style.FlowLines, ""},
		"another function":       {"{Ref: a}", "!Sub a", style.FunctionForm, changedStructure},
		"another operand":        {"{Ref: a}", "!Ref z", style.FunctionForm, changedValue},
		"a lost comment":         {"{Ref: a} # note", "!Ref a", style.FunctionForm, "a comment changed"},
		"a string made a number": {"[m, '1']", "- m\n  - 1", style.FlowLines, changedType},
		"data made a function":   {"{Ref: m}", "!Ref m", style.FunctionForm, disputed},
		"a number under a tag":   {"{Fn::Base64: 123}", "!Base64 123", style.FunctionForm, disputed},
		"a tag that is dropped":  {"{Fn::Length: [c]}", "!Length [c]", style.FunctionForm, disputed},
		"a hashed attribute":     {"{Fn::GetAtt: D.E}", "!GetAtt D.E", style.FunctionForm, disputed},
		"a string made a list":   {"D.E", "[D, E]", style.FunctionForm, changedStructure},
		"a list made a string":   {"!GetAtt I.J", "Fn::GetAtt: I.J", style.FunctionForm, "an attribute changed"},
		"a dot in a resource":    {"[F.G, H]", "F.G.H", style.FunctionForm, "an attribute changed"},
		"a condition of no And":  {"{Condition: k}", "!Condition k", style.FunctionForm, disputed},
		"an anchor and a tag":    {"{Ref: l}", "!Ref l", style.FunctionForm, disputed},
		"an anchor under a tag":  {"{Fn::Not: [&p p]}", "!Not [&p p]", style.FunctionForm, disputed},
		"a digit under a tag":    {"Fn::Sub: |1\n    q", "!Sub |1\n  q", style.FunctionForm, disputed},
		"a function in GetAtt":   {"{Fn::GetAtt: [R, !Ref S]}", "!GetAtt [R, !Ref S]", style.FunctionForm, disputed},
		"a variable cut in two":  {"!GetAtt ${t.u}", "Fn::GetAtt: ['${t', 'u}']", style.FunctionForm, "an attribute changed"},
		"another resource":       {"!GetAtt I.J", "Fn::GetAtt: [Z, J]", style.FunctionForm, "an attribute changed"},
		"another attribute":      {"!GetAtt I.J", "Fn::GetAtt: [I, Z]", style.FunctionForm, "an attribute changed"},
		"a tag on the attribute": {"!GetAtt I.J", "Fn::GetAtt: !Sub [I, J]", style.FunctionForm, "an attribute changed"},
		"an anchor on the list":  {"!GetAtt I.J", "Fn::GetAtt: &z [I, J]", style.FunctionForm, "an attribute changed"},
		"a new anchor":           {"!Sub b", "&z {Fn::Sub: b}", style.FunctionForm, disputed},
		"a form under flow":      {"{Ref: a}", "!Ref a", style.FlowLines, "a function changed its form"},
		"a block under forms":    {"[m, '1']", "- m\n  - '1'", style.FunctionForm, "gained or lost its brackets"},
		"a merge of no mapping":  {"{Ref: o}", "!Ref o", style.FunctionForm, disputed},
	})
}

func TestEachEditIsJudgedByItsOwnFinding(t *testing.T) {
	const src = "Parameters:\n  P: {MinValue: '5'} # note\n  Q: [a,  b]\nResources:\n  A: {Ref: a}\n  B: {Ref: b} # other\n"
	template, _ := formattest.MustCheck(t, []byte(src), style.Style{})
	right := []forgery{
		{old: "{Ref: a}", replacement: "!Ref a", rule: style.FunctionForm},
		{old: "Parameters:", replacement: "Parameters :", rule: style.TokenSpacing},
	}
	for _, wrong := range []forgery{
		{"P: {MinValue: '5'} # note", "# note\n  P: {MinValue: '5'}", style.Indentation, "a comment changed"},
		{"[a,  b]", "[a, b]", style.PlainString, changedGap},
		{"'5'", "5", style.TokenSpacing, changedType},
		{"{Ref: b}", "!Ref b", style.PlainString, "a function changed its form"},
	} {
		_, err := template.Apply([]format.Finding{right[0].finding(src), right[1].finding(src), wrong.finding(src)})
		if err == nil || !strings.HasSuffix(err.Error(), wrong.guard) {
			t.Errorf("%q: got %v, want %q", wrong.replacement, err, wrong.guard)
		}
	}
	// Each of these may move comments inside itself, and neither may hand one to the other.
	_, err := template.Apply([]format.Finding{
		forgery{old: "{Ref: a}", replacement: "!Ref a # other", rule: style.FunctionForm}.finding(src),
		forgery{old: "{Ref: b} # other", replacement: "!Ref b", rule: style.FunctionForm}.finding(src),
	})
	if err == nil || !strings.HasSuffix(err.Error(), "a comment changed") {
		t.Errorf("a comment that changes its finding: got %v", err)
	}
	literal := forgery{old: "'5'", replacement: "5", rule: style.TokenSpacing}.finding(src)
	literal.Folded = style.PlainLiteral
	formattest.MustApply(t, template, []format.Finding{literal})
}

func TestAnEditLendsNothingToTheTextBeforeIt(t *testing.T) {
	const src = "Parameters: {P: {Type: String, Default: 1}}"
	template, _ := formattest.MustCheck(t, []byte(src), style.Style{})
	quoteAt := func(offset int, rule style.RuleID) format.Finding {
		at := format.Position{Offset: offset}
		return format.Finding{Rule: rule, Edit: format.Edit{Start: at, End: at, Replacement: `"`}}
	}
	one := strings.Index(src, "1")
	_, err := template.Apply([]format.Finding{quoteAt(one, style.PlainString), quoteAt(one+1, style.QuotedLiteral)})
	if err == nil || !strings.HasSuffix(err.Error(), changedType) {
		t.Errorf("got %v", err)
	}
}

func TestRefusalsHaveAPlace(t *testing.T) {
	const src = "A: 'one'\nB: [x, z]\n"
	template, found := formattest.MustCheck(t, []byte(src), style.Style{})
	for want, findings := range map[string][]format.Finding{
		"2:8: the output differs":  {forgery{old: "z", replacement: "w"}.finding(src)},
		"it does not parse":        {forgery{old: "'one'", replacement: "'one"}.finding(src)},
		"bytes 4 to 7 overlaps":    {forgery{old: "one", replacement: "one"}.finding(src), found[0]},
		"bytes 0 to 99 overlaps a": {{Edit: format.Edit{End: format.Position{Offset: 99}}}},
	} {
		out, err := template.Apply(findings)
		if _, ok := errors.AsType[*format.VerifyError](err); out != nil || !ok || !strings.Contains(err.Error(), want) {
			t.Errorf("got %q, %v, want %q", out, err, want)
		}
	}
}

func TestWrongEditsAtTheEdgesAreRefused(t *testing.T) {
	const src = "Resources:\n- !Ref a\n- []\n- {Fn::Sub: b}\n- !Select [!Join ['', [1]], []]\n- 'True'\n- >-\n  g\n" +
		"- z\n...\n"
	checkForgeries(t, src, map[string]forgery{
		"an anchor on a function": {"!Ref a", "&a !Ref a", style.FunctionForm, changedProperty},
		"a Join made a number":    {"!Join ['', [1]]", "1", style.JoinAsSub, changedType},
		"a list made a mapping":   {"[]", "{}", style.FlowLines, changedStructure},
		"a string made a list":    {"{Fn::Sub: b}", "!Sub [b, c]", style.FunctionForm, changedStructure},
		"a quoted boolean's case": {"'True'", "'true'", style.LowercaseBoolean, changedValue},
		"a folded block":          {">-", "|-", style.LiteralBlock, "a block scalar changed its form"},
		"a lost end of document":  {"z\n...\n", "z\n", style.FunctionForm, "a comment changed"},
	})
}

func TestWrongOrderIsRefused(t *testing.T) {
	const src = "Resources:\n  A:\n    # why\n    Properties: {b: 1, c: 2}\n    Type: T\n      # how\n  D:\n    Metadata: &m m\n    Type: T\n" +
		"  E:\n    Condition: C\n    Type: T\n    Other: o\n"
	const entries = "    # why\n    Properties: {b: 1, c: 2}\n    Type: T\n      # how\n"
	const mayCount, leftEntry = "keys were moved where their order may count", "a comment left its entry"
	checkForgeries(t, src, map[string]forgery{
		"a right order":        {entries, "    Type: T\n      # how\n    # why\n    Properties: {b: 1, c: 2}\n", style.KeyOrder, ""},
		"a comment left above": {entries, "    # why\n    Type: T\n      # how\n    Properties: {b: 1, c: 2}\n", style.KeyOrder, leftEntry},
		"a comment left below": {entries, "    Type: T\n    # why\n    Properties: {b: 1, c: 2}\n      # how\n", style.KeyOrder, leftEntry},
		"a new comment":        {entries, "    Type: T\n      # how\n    # why\n    # why\n    Properties: {b: 1, c: 2}\n", style.KeyOrder, "a comment changed"},
		"another value":        {entries, "    Type: U\n      # how\n    # why\n    Properties: {b: 1, c: 2}\n", style.KeyOrder, changedValue},
		"another key":          {"Condition: C\n    Type: T", "Type: T\n    DependsOn: C", style.KeyOrder, "a key changed"},
		"a key twice":          {"Condition: C\n    Type: T", "Type: T\n    Type: T", style.KeyOrder, "a key changed"},
		"an unclaimed order":   {"Condition: C\n    Type: T", "Type: T\n    Condition: C", style.Indentation, changedValue},
		"properties":           {"b: 1, c: 2", "c: 2, b: 1", style.KeyOrder, mayCount},
		"beside an anchor":     {"Metadata: &m m\n    Type: T", "Type: T\n    Metadata: &m m", style.KeyOrder, mayCount},
	})
}

func TestWrongStringsAreRefused(t *testing.T) {
	const src = "Metadata: !Join [m, [m]]\nResources:\n- \"a\\nb\"\n- !Sub \" c\\nd\"\n- |\n  e\n- [f]\n" +
		"- !Join ['-', [g, !Ref H]]\n- !Join ['', [$, '{I}']]\n- !Join ['', [1, 2]]\n- !Join ['', [&j j]]\n" +
		"- !Join ['', ['*']]\n- !Join [\"\\n\", [' k', !Ref L]]\n- !Join ['', [n, !Ref 'AWS::NoValue']]\n"
	const form, another, elsewhere = "a block scalar changed its form", "a Join gives another string", "where something else may read it"
	const join = "!Join ['-', [g, !Ref H]]"
	checkForgeries(t, src, map[string]forgery{
		"a right block":          {`"a\nb"`, "|-\n  a\n  b", style.LiteralBlock, ""},
		"a line break more":      {`"a\nb"`, "|\n  a\n  b", style.LiteralBlock, changedValue},
		"a folded block":         {`"a\nb"`, ">-\n  a\n\n  b", style.LiteralBlock, form},
		"an unclaimed block":     {`"a\nb"`, "|-\n  a\n  b", style.LineWidth, form},
		"a digit under a tag":    {`" c\nd"`, "|2-\n   c\n  d", style.LiteralBlock, form},
		"a block back in quotes": {"|\n  e", `"e\n"`, style.LiteralBlock, form},
		"a right width":          {"[f]", "- f", style.LineWidth, ""},
		"a width that retypes":   {"[1, 2]", "['1', 2]", style.LineWidth, changedType},

		"a right Sub":          {join, "!Sub g-${H}", style.JoinAsSub, ""},
		"a right string":       {"!Join ['', [1, 2]]", "'12'", style.JoinAsSub, ""},
		"an unclaimed Sub":     {join, "!Sub g-${H}", style.FunctionForm, changedStructure},
		"a lost separator":     {join, "!Sub g${H}", style.JoinAsSub, another},
		"a lost end":           {join, "!Sub g-", style.JoinAsSub, another},
		"a reference as text":  {join, "g-${H}", style.JoinAsSub, another},
		"an escaped reference": {join, "!Sub g-${!H}", style.JoinAsSub, another},
		"text as a reference":  {"!Join ['', [$, '{I}']]", "!Sub ${I}", style.JoinAsSub, another},
		"a dropped value":      {"!Join ['', [n, !Ref 'AWS::NoValue']]", "!Sub n${AWS::NoValue}", style.JoinAsSub, another},
		"a number":             {"!Join ['', [1, 2]]", "12", style.JoinAsSub, another},
		"a bare wildcard":      {"!Join ['', ['*']]", "*", style.JoinAsSub, another},
		"a Sub with a digit":   {"!Join [\"\\n\", [' k', !Ref L]]", "!Sub |2-\n   k\n  ${L}", style.JoinAsSub, another},
		"a lost anchor":        {"!Join ['', [&j j]]", "j", style.JoinAsSub, elsewhere},
		"a new anchor":         {join, "&z !Sub g-${H}", style.JoinAsSub, elsewhere},
		"metadata":             {"!Join [m, [m]]", "m", style.JoinAsSub, elsewhere},
	})
}
