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
	examples := formattest.Examples{}
	for _, comment := range toolComments {
		// Only the value that is not directly below the comment moves up beside its key.
		examples[comment] = formattest.Example{
			Src: comment + "\nA:\n  b\nC:\n  d\n", Want: comment + "\nA:\n  b\nC: d\n",
		}
	}
	formattest.CheckExamples(t, "width: 40", "", examples)
}

func TestAHashInsideAScalarStartsNoToolComment(t *testing.T) {
	formattest.CheckExamplesWithLFAndCRLF(t, "width: 40", "", formattest.Examples{
		"unquoted scalar": {Src: "A: a#nosemgrep\nB:\n  c\n", Want: "A: a#nosemgrep\nB: c\n"},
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
		return 0 // a comment landed inside a multi-line scalar, or the file is JSON
	}
	for _, s := range styles {
		out := formattest.CheckPromises(t, src, s)
		if got, err := neighboursOfPlanted(out); err != nil || !slices.Equal(got, want) {
			t.Fatalf("%+v: got %+v, %v\nwant %+v\n%q\n%q", s, got, err, want, src, out)
		}
		if c, err := format.NewComparison(src, out); err == nil && c.Suppressions() != nil {
			t.Fatalf("%+v: formatting counts as %+v\n%s\n%s", s, c.Suppressions(), src, out)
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

// neighbours describes the code around a planted comment, in a way that ignores quotes, indentation and spacing.
type neighbours struct {
	comment      string
	own, below   string // the words of the code on the comment's line, and on the first line of code below it
	isAboveBlank bool   // a blank line lies between the comment and that code
	isAboveFirst bool   // that code is the first key of a block mapping
}

var (
	plantedNumber = regexp.MustCompile(`planted\d+`)
	// notAWord matches what the rules may change within a line: Fn::, booleans, escapes and punctuation.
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
	firstKeys, blockTexts := map[int]bool{}, map[int]bool{} // both are keyed by the start offset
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
