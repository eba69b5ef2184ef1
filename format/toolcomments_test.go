package format_test

import (
	"bytes"
	"cmp"
	"fmt"
	"hash/crc32"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/cfnfmt/cfnfmt/format"
	"github.com/cfnfmt/cfnfmt/format/internal/formattest"
	"github.com/cfnfmt/cfnfmt/format/internal/text"
	"github.com/cfnfmt/cfnfmt/format/internal/text/lex"
	"github.com/cfnfmt/cfnfmt/format/internal/yaml/syntax"
	"github.com/cfnfmt/cfnfmt/style"
)

// toolComments has a comment for each row of the table in the scope package.
var toolComments = []string{
	"# checkov:skip=CKV_AWS_18:why", "#bridgecrew:skip=BC_AWS_S3_13", "# cortex:skip=CKV_AWS_18",
	"#trivy:ignore:AVD-AWS-0095", "# tfsec:ignore:aws-sns-enable-topic-encryption", "# kics-scan ignore-line",
	"# NOSEMGREP", "# yamllint disable-line", "# yamllint disable", "# prettier-ignore",
	"# x-release-please-version", "# x-release-please-start-version", "# x-release-please-end",
	"# pragma: allowlist nextline secret", "# lint-disable-next-line", "# nosec on the next line",
}

func TestEachToolCommentIsRecognized(t *testing.T) {
	for _, comment := range toolComments {
		t.Run(comment, func(t *testing.T) {
			formattest.CheckEdges(t, "width: 40", "", map[string]string{
				comment + "\nA:\n  b\nC:\n  d\n": comment + "\nA:\n  b\nC: d\n",
			})
		})
	}
}

// An exampleOfComments is a text after some head, and what a style makes of it.
type exampleOfComments struct{ keys, head, src, want string }

func checkExamplesOfComments(t *testing.T, examples map[string]exampleOfComments) {
	t.Helper()
	for name, c := range examples {
		t.Run(name, func(t *testing.T) {
			for _, newline := range []string{"\n", "\r\n"} {
				saved := strings.NewReplacer("\n", newline).Replace
				formattest.CheckEdges(t, c.keys, saved(c.head), map[string]string{saved(c.src): saved(c.want)})
			}
		})
	}
}

func TestToolCommentsKeepTheirLines(t *testing.T) {
	const short, spaced = "functions: short", "blank-lines: spaced"
	checkExamplesOfComments(t, map[string]exampleOfComments{
		"own line is not joined": {short, formattest.InTemplate, "  A:\n    Ref: b # nosemgrep\n", formattest.Stays},
		"own line is not split":  {"functions: long", "", "A: !Ref b # x-release-please-version\n", formattest.Stays},
		"last item of GetAtt":    {short, formattest.InTemplate, "  A: !GetAtt\n    - B\n    - C # nosemgrep\n", formattest.Stays},
		"closing bracket":        {"flow: one-line", "", "A: [b,\n  c] # yamllint disable-line\n", formattest.Stays},
		"item below its dash":    {"indent: 2", "", "-\n  a # kics-scan ignore-line\n", formattest.Stays},
		"form changes within the line": {
			short, formattest.InTemplate, "  A: {Ref: b} # nosemgrep\n", "  A: !Ref b # nosemgrep\n",
		},
		"form changes around the line": {
			short, formattest.InTemplate, "  A:\n    Fn::Not:\n      - b # nosemgrep\n", "  A: !Not\n    - b # nosemgrep\n",
		},
		"quotes and indentation change": {
			"indent: 2", "", "A:\n    # nosemgrep\n    B: 'c'\n", "A:\n  # nosemgrep\n  B: c\n",
		},
		"text of a string is no comment": {
			"width: 40", "", "A: a#nosemgrep\nB:\n  c\n", "A: a#nosemgrep\nB: c\n",
		},
		"no blank line above a note":   {spaced, "", "A:\n  a: a\n  # nosemgrep\n# note\nB: b\n", formattest.Stays},
		"blank line below a key stays": {spaced, "", "Resources: # nosemgrep\n\n  A: a\n", formattest.Stays},
		"blank line above the own line": {
			spaced, "", "A:\n  a: a\nB: b # nosemgrep\n", "A:\n  a: a\n\nB: b # nosemgrep\n",
		},
	})
}

func TestToolCommentsLimitKeyOrder(t *testing.T) {
	const (
		order      = "order: conventional"
		skip       = "    # checkov:skip=CKV_AWS_18\n"
		kind       = "    Type: t\n"
		condition  = "    Condition: c\n"
		dependsOn  = "    DependsOn: d\n"
		policy     = "    UpdatePolicy: u\n"
		metadata   = "    Metadata: m\n"
		properties = "    Properties:\n  " + skip + "      A: a\n"
		nested     = "    Metadata:\n  " + skip + "      B: b\n"
		start, end = "    # yamllint disable\n", "    # yamllint enable\n"
	)
	checkExamplesOfComments(t, map[string]exampleOfComments{
		"from the first line":  {order, formattest.InResource, skip + condition + kind, formattest.Stays},
		"to the first line":    {order, formattest.InResource, condition + skip + kind, formattest.Stays},
		"to the last line":     {order, formattest.InResource, kind + "    Metadata: m # nosemgrep\n" + condition, formattest.Stays},
		"from the last line":   {order, formattest.InResource, kind + metadata + condition + "  " + skip, formattest.Stays},
		"past another":         {order, formattest.InResource, kind + properties + nested, formattest.Stays},
		"from the line below":  {order, formattest.InResource, kind + condition + "  " + skip + metadata + dependsOn, formattest.Stays},
		"on the mapping's key": {order, formattest.InTemplate, "  A: # nosemgrep\n" + condition + kind, formattest.Stays},
		"in the file's header": {order, "", "# nosemgrep\nResources: {}\nDescription: d\n", formattest.Stays},
		"across a region's end": {
			order, formattest.InResource, start + kind + metadata + dependsOn + end + policy + condition, formattest.Stays,
		},
		"out of a region": {
			order, formattest.InResource, kind + "    Metadata:\n  " + start + "      B: b\n" + condition, formattest.Stays,
		},
		"beside a next-line": {
			order, formattest.InResource, "    Type: t # next-line\n" + condition + metadata + dependsOn, formattest.Stays,
		},
		"below the first line": {
			order, formattest.InResource, skip + kind + metadata + condition, skip + kind + condition + metadata,
		},
		"inside a moving entry": {order, formattest.InResource, properties + kind, kind + properties},
		"between two entries":   {order, formattest.InResource, kind + metadata + skip + condition, formattest.Stays},
		"above the next resource": {
			order, formattest.InResource, condition + kind + "  # nosemgrep\n  B: b\n",
			kind + condition + "  # nosemgrep\n  B: b\n",
		},
		"handed to the next entry by indentation": {
			order + ", lists: flush", formattest.InResource, kind + "    Metadata:\n      - m\n  " + skip + condition,
			kind + "    Metadata:\n    - m\n" + skip + condition,
		},
		"within a region": {
			order, formattest.InResource, start + kind + dependsOn + condition + metadata + end,
			start + kind + condition + dependsOn + metadata + end,
		},
	})
}

func TestABannerStaysApartFromTheHeader(t *testing.T) {
	const (
		order    = "order: conventional"
		unsorted = "Resources: {}\n\n# banner\nDescription: d\n"
		sorted   = "# banner\nDescription: d\n\nResources: {}\n"
	)
	checkExamplesOfComments(t, map[string]exampleOfComments{
		"header":                  {order, "# header\n", unsorted, "\n" + sorted},
		"header and a blank line": {order, "# header\n\n", unsorted, sorted},
		"header and a marker":     {order, "# header\n---\n", unsorted, sorted},
		"no header":               {order, "", unsorted, sorted},
		"no banner": {
			order, "# header\n", "Resources: {}\nDescription: d\n", "Description: d\nResources: {}\n",
		},
	})
}

func TestToolCommentsKeepTheirNeighboursInGeneratedTemplates(t *testing.T) {
	t.Parallel()
	planted := 0
	for g, src := range formattest.GeneratedTemplates() {
		planted += checkPlantedComments(t, g, src, formattest.WithJoins(style.Preset2027()), g.Style())
	}
	if planted < formattest.GeneratedCount() {
		t.Errorf("only %d comments were planted", planted)
	}
}

func TestToolCommentsKeepTheirNeighboursInTheCorpus(t *testing.T) {
	t.Parallel()
	planted := 0
	for name, src := range formattest.FilesUnder(t, "CFNFMT_CORPUS") {
		if formattest.IsSampled(8, name) {
			g := formattest.NewGenerator(int(crc32.ChecksumIEEE(src)))
			planted += checkPlantedComments(t, g, src, style.Preset2027(), formattest.Far, g.Style())
		}
	}
	if planted == 0 {
		t.Error("no comment was planted")
	}
}

// checkPlantedComments plants tool comments in src, and expects each style to keep their order and their
// neighbours. It returns how many comments it planted.
func checkPlantedComments(t *testing.T, g *formattest.Generator, src []byte, styles ...style.Style) int {
	t.Helper()
	src = plantToolComments(g, format.Decode(src))
	want, err := neighboursOfPlanted(src)
	if err != nil {
		return 0 // the comment broke a scalar of several lines, or the file is JSON
	}
	for _, s := range styles {
		out := formattest.CheckPromises(t, src, s)
		if got, err := neighboursOfPlanted(out); err != nil || !slices.Equal(got, want) {
			t.Fatalf("%+v: got %+v, %v\nwant %+v\n%q\n%q", s, got, err, want, src, out)
		}
	}
	return len(want)
}

// plantToolComments adds numbered comments to src: at the ends of lines, and on their own lines in various columns.
func plantToolComments(g *formattest.Generator, src []byte) []byte {
	lines := strings.SplitAfter(string(src), "\n")
	for number := range 1 + len(lines)/20 + g.IntN(3) {
		i := g.IntN(len(lines))
		code := strings.TrimRight(lines[i], "\r\n")
		newline := lines[i][len(code):]
		comment := fmt.Sprint(g.Pick(toolComments...), " planted", number)
		if g.OneIn(3) && !strings.Contains(code, "#") {
			lines[i] = code + " " + comment + newline
			continue
		}
		indent := len(code) - len(strings.TrimLeft(code, " ")) + max(0, 2*g.IntN(5)-4)
		lines[i] = strings.Repeat(" ", indent) + comment + cmp.Or(newline, "\n") + lines[i]
	}
	return []byte(strings.Join(lines, ""))
}

// The neighbours of a planted comment are described in terms that quotes, indentation and spacing do not change.
type neighbours struct {
	comment      string
	own, below   string // the words of the code on the comment's line, and on the first line of code below it
	isAboveBlank bool   // a blank line lies between the comment and that code
	isAboveFirst bool   // that code is the first key of a block mapping
}

var (
	plantedNumber = regexp.MustCompile(`planted\d+`)
	// notAWord matches what the rules may change within a line: a function's prefix, booleans, escapes and punctuation.
	notAWord = regexp.MustCompile(`Fn::|\b(?i:true|false|yes|no|on|off)\b|\\[ntu]|[^\pL\pN]`)
)

func neighboursOfPlanted(src []byte) ([]neighbours, error) {
	if _, err := format.Parse(src); err != nil {
		return nil, err
	}
	f, err := syntax.ParseYAML(text.FromUTF8(string(src)))
	if err != nil {
		return nil, err
	}
	// Each comment is blanked out, so that the lines of code hold only code.
	code := bytes.Clone(src)
	var planted []text.Span
	firstKeys, blockTexts := map[int]bool{}, map[int]bool{} // by their starts
	for _, token := range f.Tokens() {
		if n := token.Node; n != nil && n.IsKey && n.Parent.Form == syntax.Block && n.Parent.Content[0] == n {
			firstKeys[n.Head] = true
		}
		if token.Kind == syntax.BlockText {
			blockTexts[token.Start] = true
		}
		if token.Kind == syntax.Comment {
			copy(code[token.Start:], strings.Repeat("#", token.End-token.Start))
			if plantedNumber.MatchString(f.Slice(token.Span)) {
				planted = append(planted, token.Span)
			}
		}
	}
	words := func(line []byte) string { return strings.ToLower(string(notAWord.ReplaceAll(line, nil))) }
	var all []neighbours
	for _, comment := range planted {
		n := neighbours{comment: plantedNumber.FindString(f.Slice(comment))}
		lines := bytes.Split(code[f.LineAt(comment.Start).Start:], []byte("\n"))
		n.isAboveFirst = firstKeys[lex.NextToken(f.Body, comment.End)]
		n.own = words(lines[0])
		if blockTexts[lex.NextLine(f.Body, comment.End)] {
			lines = lines[:1] // the lines below are a value, and may be blank
		}
		isAboveBlank := false
		for _, line := range lines[1:] {
			if len(bytes.Trim(line, "# \t\r")) > 0 {
				n.below, n.isAboveBlank = words(line), isAboveBlank
				break
			}
			isAboveBlank = isAboveBlank || len(bytes.TrimSpace(line)) == 0
		}
		all = append(all, n)
	}
	return all, nil
}
