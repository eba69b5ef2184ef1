package format

import (
	"strings"
	"testing"

	"github.com/cfnfmt/cfnfmt/format/internal/edit"
	"github.com/cfnfmt/cfnfmt/format/internal/yaml/syntax"
	"github.com/cfnfmt/cfnfmt/style"
)

func TestAWrongConversionIsRefused(t *testing.T) {
	for replacement, want := range map[string]string{`"2"`: "a value changed", "1": "does not convert it", `"1`: "does not parse"} {
		spoil := func(f *syntax.File, _ style.Style) ([]edit.Edit, error) {
			return []edit.Edit{{Span: f.Roots[0].Content[1].Span, Replacement: replacement}}, nil
		}
		if _, err := toYAML(`{"A": "1"}`, style.Style{}, spoil); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v", replacement, err)
		}
	}
}
