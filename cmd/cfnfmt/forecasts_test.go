package main

import (
	"encoding/json"
	"regexp"
	"slices"
	"strings"
	"testing"
)

// TestForecastExamples runs the cases of testdata/forecasts.txt, whose first lines describe its format.
func TestForecastExamples(t *testing.T) {
	edit, expectation := regexp.MustCompile(`«(.*?)\|(.*?)»`), regexp.MustCompile(`(?m)^(want|says) (.*)\n`)
	for _, example := range strings.Split(read(t, "../../testdata/forecasts.txt"), "\n== ")[1:] {
		name, text, _ := strings.Cut(example, "\n")
		t.Run(name, func(t *testing.T) {
			template := expectation.ReplaceAllString(text, "")
			dir := folderWith(t, map[string]string{
				"old.yaml": edit.ReplaceAllString(template, "$1"), "new.yaml": edit.ReplaceAllString(template, "$2"),
			})
			report := func(format string) string {
				out, _ := run(t, 1, command(t, dir, "cfnfmt", "-compare", "-format", format, "old.yaml", "new.yaml"))
				return out
			}
			var listed struct{ Resources []map[string]any }
			must(t, json.Unmarshal([]byte(report("json")), &listed))
			for _, line := range expectation.FindAllStringSubmatch(text, -1) {
				if line[1] == "want" {
					checkWanted(t, strings.Fields(line[2]), listed.Resources)
					continue
				}
				for _, format := range []string{"summary", "markdown"} {
					if out := report(format); !strings.Contains(strings.ToLower(out), strings.ToLower(line[2])) {
						t.Errorf("the report lacks %s:\n%s", line[2], out)
					}
				}
			}
		})
	}
}

// checkWanted checks the words of a line "want ID EFFECT[/EFFECT] [+FIELD] [-FIELD]".
func checkWanted(t *testing.T, words []string, resources []map[string]any) {
	t.Helper()
	got := map[string]any{"effect": "none"}
	if i := slices.IndexFunc(resources, func(r map[string]any) bool { return r["id"] == words[0] }); i >= 0 {
		got = resources[i]
	}
	isWrong := func(field string) bool { return got[field[1:]] != (field[0] == '+') }
	if !slices.Contains(strings.Split(words[1], "/"), got["effect"].(string)) || slices.ContainsFunc(words[2:], isWrong) {
		t.Errorf("got %v, want %v", got, words)
	}
}
