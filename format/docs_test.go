package format_test

import (
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/cfnfmt/cfnfmt/format"
	"github.com/cfnfmt/cfnfmt/format/internal/formattest"
	"github.com/cfnfmt/cfnfmt/style"
)

func readPage(t *testing.T, path string) string {
	t.Helper()
	text, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

// An example is the two sides of a diff block in the manual. The block names its style after the word diff, as
// key=value.
type example struct {
	before, after string
	style         style.Style
}

func examplesIn(t *testing.T, markdown string) (examples []example) {
	t.Helper()
	for _, block := range regexp.MustCompile("(?s)```diff(.*?)\n(.*?)```").FindAllStringSubmatch(markdown, -1) {
		e := example{style: formattest.ParseStyle(t, []byte(strings.NewReplacer(" ", "\n", "=", ": ").Replace(block[1])))}
		for line := range strings.Lines(block[2]) {
			switch line[0] {
			case '\n':
				line = " \n"
			case '\\':
				e.before = strings.TrimSuffix(e.before, "\n")
				continue
			}
			if line[0] != '+' {
				e.before += line[1:]
			}
			if line[0] != '-' {
				e.after += line[1:]
			}
		}
		examples = append(examples, e)
	}
	return examples
}

// checkExample expects the first side to break the rule and no other, and the second to be clean.
func checkExample(t *testing.T, rule style.Rule, e example) {
	t.Helper()
	template, found := formattest.MustCheck(t, []byte(e.before), e.style)
	_, left := formattest.MustCheck(t, []byte(e.after), e.style)
	if len(found) == 0 || formattest.CountRule(found, rule.ID) != len(found) || len(left) > 0 {
		t.Fatalf("%s: got %+v, then %+v", rule.ID, found, left)
	}
	if rule.Kind == style.KindStyle && !isGovernedByItsKeys(t, rule, e) {
		t.Errorf("%s: no value of %q allows %q", rule.ID, rule.Keys, e.before)
	}
	got := string(formattest.CheckPromises(t, []byte(e.before), e.style))
	if rule.ID == style.DuplicateKey || rule.ID == style.WideSpaceKey {
		return // it has no suggestion
	}
	for _, edit := range slices.Backward(template.Suggest(found[0])) {
		got = got[:edit.Start.Offset] + edit.Replacement + got[edit.End.Offset:]
	}
	if got != e.after {
		t.Errorf("%s gives %q", rule.ID, got)
	}
}

// isGovernedByItsKeys reports whether the example is right under some other values of the keys that the rule names.
func isGovernedByItsKeys(t *testing.T, rule style.Rule, e example) bool {
	t.Helper()
	s := e.style
	for _, setting := range style.Settings() {
		if !slices.Contains(rule.Keys, setting.Key) {
			continue
		}
		for _, value := range slices.Backward(setting.Values) {
			if err := s.Set(setting.Key, value); err != nil {
				t.Fatal(err)
			}
			if _, found := formattest.MustCheck(t, []byte(e.before), s); formattest.CountRule(found, rule.ID) == 0 {
				return true
			}
		}
	}
	return false
}

func TestEveryRuleIsDocumentedTruly(t *testing.T) {
	pages, _ := filepath.Glob("../docs/*.md")
	var sections []string
	for _, page := range append(pages, "../README.md") {
		sections = append(sections, regexp.MustCompile(`\n##+ `).Split(readPage(t, page), -1)...)
	}
	for _, rule := range style.Rules() {
		i := slices.IndexFunc(sections, func(s string) bool { return strings.HasPrefix(s, "`"+string(rule.ID)+"`\n") })
		if i < 0 {
			t.Fatalf("%s has no section", rule.ID)
		}
		examples := examplesIn(t, sections[i])
		if sections = slices.Delete(sections, i, i+1); rule.ID == style.SizeLimit {
			continue
		}
		if len(examples) == 0 {
			t.Fatalf("%s has no example", rule.ID)
		}
		for _, e := range append(examples, example{rule.Before, rule.After, examples[0].style}) {
			checkExample(t, rule, e)
		}
	}
	for _, e := range examplesIn(t, strings.Join(sections, "\n")) {
		if got, err := format.Source([]byte(e.before), e.style); err != nil || string(got) != e.after {
			t.Errorf("got %v and:\n%s\nwant:\n%s", err, got, e.after)
		}
	}
}

func TestEverySettingIsDocumented(t *testing.T) {
	page := readPage(t, "../docs/configuration.md")
	for _, setting := range style.Settings() {
		if row := "| `" + setting.Key + "` | `" + strings.Join(setting.Values, "`, `") + "` |"; !strings.Contains(page, row) {
			t.Errorf("no row starts with %s", row)
		}
	}
}

// An editor would show a suggestion without a FixTitle as a nameless item in its menu.
func TestAWarningHasAFixTitleIfItHasASuggestion(t *testing.T) {
	for _, rule := range style.Rules() {
		template, findings := formattest.MustCheck(t, []byte(rule.Before), style.Style{})
		hasSuggestion := slices.ContainsFunc(findings, func(f format.Finding) bool {
			return f.Rule == rule.ID && template.Suggest(f) != nil
		})
		if hasSuggestion != (rule.FixTitle != "") {
			t.Errorf("%s: its example has a suggestion: %t, but its FixTitle is %q", rule.ID, hasSuggestion, rule.FixTitle)
		}
	}
}
