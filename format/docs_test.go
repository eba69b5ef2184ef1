package format_test

import (
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/cfnfmt/cfnfmt/format"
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

// examplesIn returns the two sides of each diff block.
func examplesIn(markdown string) (examples [][2]string) {
	for _, block := range regexp.MustCompile("(?s)```diff\n(.*?)```").FindAllStringSubmatch(markdown, -1) {
		var sides [2]string
		for line := range strings.Lines(block[1]) {
			if line[0] != '+' {
				sides[0] += line[1:]
			}
			if line[0] != '-' {
				sides[1] += line[1:]
			}
		}
		examples = append(examples, sides)
	}
	return examples
}

// checkExample expects before to break the rule and no other, and after to be clean.
func checkExample(t *testing.T, rule style.Rule, before, after string) {
	t.Helper()
	var s style.Style
	if rule.ID == style.QuotedString {
		s.Strings = style.StringsQuoted
	}
	want := after
	if rule.Kind == style.KindWarning {
		want = before
	}
	_, found := mustCheck(t, []byte(before), s)
	_, left := mustCheck(t, []byte(after), s)
	if got := checkPromises(t, []byte(before), s); string(got) != want || len(found) == 0 || countRule(found, rule.ID) != len(found) || len(left) > 0 {
		t.Errorf("%s: got %q and %+v, then %+v", rule.ID, got, found, left)
	} else if f := found[0]; isWarning(f) && before[:f.Start.Offset]+f.Replacement+before[f.End.Offset:] != after {
		t.Errorf("%s suggests %s", rule.ID, f.Replacement)
	}
}

func TestEveryRuleIsDocumentedTruly(t *testing.T) {
	sections := regexp.MustCompile(`\n##+ `).Split(readPage(t, "../docs/rules.md"), -1)
	for _, rule := range style.Rules() {
		i := slices.IndexFunc(sections, func(s string) bool { return strings.HasPrefix(s, "`"+string(rule.ID)+"`\n") })
		if i < 0 {
			t.Fatalf("%s has no section", rule.ID)
		}
		examples := examplesIn(sections[i])
		if sections = slices.Delete(sections, i, i+1); rule.ID == style.SizeLimit {
			continue
		}
		if len(examples) == 0 {
			t.Errorf("%s has no example", rule.ID)
		}
		for _, example := range append(examples, [2]string{rule.Before, rule.After}) {
			checkExample(t, rule, example[0], example[1])
		}
	}
	for _, example := range examplesIn(strings.Join(sections, "\n") + readPage(t, "../README.md")) {
		if got, err := format.Source([]byte(example[0]), style.Style{}); err != nil || string(got) != example[1] {
			t.Errorf("got %v and:\n%s\nwant:\n%s", err, got, example[1])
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
