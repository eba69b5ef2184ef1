package report

import (
	"bufio"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/cfnfmt/cfnfmt/cmd/cfnfmt/internal/display"
	"github.com/cfnfmt/cfnfmt/format"
	"github.com/cfnfmt/cfnfmt/style"
)

// reportOn checks some templates and returns the report in the named format. files alternates paths and contents.
func reportOn(t *testing.T, name string, files ...string) string {
	t.Helper()
	t.Chdir(t.TempDir()) // Outside a repository, a report shows each path as it is given.
	var out strings.Builder
	w := bufio.NewWriter(&out)
	r := New(name, w, "1.0.0")
	for file := range slices.Chunk(files, 2) {
		findings, err := format.Check([]byte(file[1]), style.Style{})
		if err != nil {
			findings = []format.Finding{Describe(file[0], err).Placed()}
		}
		r.File(file[0], []byte(file[1]), findings)
	}
	r.Close()
	if err := w.Flush(); err != nil {
		t.Fatal(err)
	}
	return out.String()
}

func TestPathsAndMessagesCannotActAsCommands(t *testing.T) {
	const path = "::stop-commands::x\n::error::\x1b[2J\u009b##[group].yaml"
	outputs := map[string]string{
		"an error":       Describe(path, errors.New(path)).String(),
		"a syntax error": Describe(path, &format.SyntaxError{Position: format.Position{Line: 1}, Text: path}).String(),
	}
	for _, name := range Formats() {
		outputs[name] = reportOn(t, name, path, "A: !Sub a\n\n  ::warning::b\u202e##[error]%0A\n")
	}
	for name, out := range outputs {
		t.Run(name, func(t *testing.T) {
			commands := 0
			for line := range strings.Lines(out) {
				if strings.HasPrefix(strings.TrimSpace(line), "::") {
					commands++
				}
				line = strings.TrimSuffix(line, "\n")
				if strings.ContainsFunc(line, display.IsUnsafe) || strings.Contains(line, "##[") {
					t.Errorf("the line %q is not escaped", line)
				}
			}
			if want := map[string]int{"github": 1}[name]; commands != want {
				t.Errorf("%d commands in %q", commands, out)
			}
		})
	}
	var decoded struct{ Findings []struct{ Path string } }
	if err := json.Unmarshal([]byte(outputs["json"]), &decoded); err != nil || decoded.Findings[0].Path != path {
		t.Errorf("JSON gives back %+v, %v", decoded, err)
	}
}

func TestAnUnsafeEditHasItsIDAndNoFix(t *testing.T) {
	t.Chdir(t.TempDir())
	err := &format.VerifyError{Position: format.Position{Line: 7, Column: 4}, Message: "discarded"}
	for name, want := range map[string]string{
		"json":   `"line":7,"column":4,"endLine":7,"endColumn":4,"rule":"unsafe-edit","severity":"error"`,
		"github": "::error file=t.yaml,line=7,col=4,endLine=7,endColumn=4,title=unsafe-edit::discarded",
		"gitlab": `"check_name":"unsafe-edit"`,
		"sarif":  `"ruleId":"unsafe-edit"`,
	} {
		t.Run(name, func(t *testing.T) {
			var out strings.Builder
			w := bufio.NewWriter(&out)
			r := New(name, w, "1.0.0")
			r.File("t.yaml", nil, []format.Finding{Describe("t.yaml", err).Placed()})
			r.Close()
			if w.Flush() != nil || !strings.Contains(out.String(), want) || strings.Contains(out.String(), `"fixes"`) {
				t.Errorf("got %s", &out)
			}
		})
	}
}

func TestGitHubShowsTenFiles(t *testing.T) {
	var files []string
	for i := range 12 {
		files = append(files, fmt.Sprintf("%d.yaml", i), strings.Repeat("- 'a'\n", 3))
	}
	lines := slices.Collect(strings.Lines(reportOn(t, "github", files...)))
	if len(lines) != 36 {
		t.Fatalf("%d lines", len(lines))
	}
	for i, line := range lines[:maxShownAnnotations] {
		if !strings.HasPrefix(line, fmt.Sprintf("::error file=%d.yaml,line=1,", i)) {
			t.Errorf("line %d is %s", i, line)
		}
	}
}

func TestGitLabFingerprints(t *testing.T) {
	fingerprints := func(src string) (all []string) {
		var issues []struct{ Fingerprint string }
		if err := json.Unmarshal([]byte(reportOn(t, "gitlab", "a.yaml", src, "b.yaml", src)), &issues); err != nil {
			t.Fatal(err)
		}
		for _, issue := range issues {
			all = append(all, issue.Fingerprint)
		}
		return slices.Compact(slices.Sorted(slices.Values(all)))
	}
	const src = "- 'a'\n- 'a'\n- 'b'\n- 012\n"
	before, after := fingerprints(src), fingerprints("# moved\n- x\n"+src)
	if len(before) != 8 || !slices.Equal(before, after) {
		t.Errorf("before %v\nafter %v", before, after)
	}
}

func TestSARIFLocationsAreURIs(t *testing.T) {
	out := reportOn(t, "sarif", "./a b/注#.yaml", "A: !Sub ${B}")
	if !strings.Contains(out, `"uri":"a%20b/%E6%B3%A8%23.yaml"`) ||
		!strings.Contains(out, `"message":{"text":"use \"${{B}}\""}`) {
		t.Error(out)
	}
}

type sarifLog struct {
	Runs []struct {
		AutomationDetails struct{ ID string }
		Tool              struct {
			Driver struct {
				Rules []struct{ Help struct{ Text string } }
			}
		}
		Results []struct {
			Level               string
			PartialFingerprints struct{ PrimaryLocationLineHash string }
		}
	}
}

func readSARIF(t *testing.T, src string) (log sarifLog) {
	t.Helper()
	if err := json.Unmarshal([]byte(reportOn(t, "sarif", "t.yaml", src)), &log); err != nil {
		t.Fatal(err)
	}
	return log
}

func TestSARIFHasWhatGitHubRequires(t *testing.T) {
	const src = "A: a\nB: 'b'\n"
	run := readSARIF(t, "# moved\n"+src).Runs[0]
	for i, rule := range run.Tool.Driver.Rules {
		if rule.Help.Text == "" {
			t.Errorf("%s has no help", Rules()[i].ID)
		}
	}
	got, want := run.Results[0].PartialFingerprints.PrimaryLocationLineHash, lineHashes([]byte(src))[1]
	if got != want.String() {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestLineHashesMatchGitHub(t *testing.T) {
	abcd := []string{"271789c17abda88f:1", "54703d4cd895b18:1", "180aee12dab6264:1", "a23a3dc5e078b07b:1"}
	for _, c := range []struct {
		name, src string
		want      []string
	}{
		{name: "empty file", src: "", want: []string{"c129715d7a2bc9a3:1"}},
		{name: "four lines", src: "a\nb\nc\nd", want: abcd},
		{name: "white space and line breaks are ignored", src: " a\r\nb \r\t\tc\n d", want: abcd},
	} {
		t.Run(c.name, func(t *testing.T) {
			if got := lineHashes([]byte(c.src)); fmt.Sprint(got) != fmt.Sprint(c.want) {
				t.Errorf("got %v, want %v", got, c.want)
			}
		})
	}
	if got := lineHashes([]byte(strings.Repeat("a\n", 99))); got[1] != (lineHash{got[0].hash, 2}) {
		t.Errorf("equal lines give %v", got[:2])
	}
}

func TestSARIFHasNoMoreResultsInARunThanGitHubShows(t *testing.T) {
	runs := readSARIF(t, strings.Repeat("- 'a'\n", 5_000)+"- 012\n").Runs
	var got []string
	for _, run := range runs {
		got = append(got, fmt.Sprintf("%d %q %s", len(run.Results), run.AutomationDetails.ID, run.Results[0].Level))
	}
	if want := []string{`5000 "" warning`, `1 "cfnfmt-2/" error`}; !slices.Equal(got, want) {
		t.Errorf("got %v", got)
	}
}

func TestSARIFHasNoMoreRunsThanGitHubAccepts(t *testing.T) {
	var out strings.Builder
	r := &sarifReport{w: bufio.NewWriter(&out), tool: []byte("{}"), others: slices.Repeat([][]byte{[]byte("{}")}, 100_001)}
	r.Close()
	var log sarifLog
	if err := errors.Join(r.w.Flush(), json.Unmarshal([]byte(out.String()), &log)); err != nil {
		t.Fatal(err)
	}
	results := 0
	for _, run := range log.Runs {
		results += len(run.Results)
	}
	if len(log.Runs) != 20 || results != 100_001 {
		t.Errorf("got %d results in %d runs", results, len(log.Runs))
	}
}
