package format_test

import (
	"errors"
	"strings"
	"testing"

	"github.com/cfnfmt/cfnfmt/format"
	"github.com/cfnfmt/cfnfmt/format/internal/formattest"
	"github.com/cfnfmt/cfnfmt/style"
)

func TestCorpus(t *testing.T) {
	for name, src := range formattest.FilesUnder(t, "CFNFMT_CORPUS") {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			for _, s := range append(sampledStyles(25, src), style.Preset2027()) {
				formattest.CheckPromises(t, src, s)
			}
		})
	}
}

func TestYAMLTestSuite(t *testing.T) {
	valid, refused, refusedByYAML := 0, 0, 0
	for name, src := range formattest.FilesUnder(t, "CFNFMT_YAML_SUITE") {
		_, err := format.Parse(src)
		if _, yamlErr := formattest.ReadWithYAMLv3(src); strings.Contains(name, "/valid/") {
			valid++
			if yamlErr != nil {
				refusedByYAML++
			}
			if err != nil {
				refused++
			}
			if err != nil && yamlErr == nil {
				t.Errorf("%s: yaml.v3 reads it, but: %v", name, err)
			}
		}
		var syntax *format.SyntaxError
		switch {
		case err == nil:
			for _, s := range sampledStyles(2, src) {
				formattest.CheckPromises(t, src, s)
			}
		case !errors.As(err, &syntax) || syntax.Message == "" || strings.TrimLeft(syntax.Text, " ") == "":
			t.Errorf("%s: refused without a line and a cause: %v", name, err)
		}
	}
	t.Logf("of %d valid files, %d are refused; yaml.v3 refuses %d", valid, refused, refusedByYAML)
}
