package initconfig_test

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/cfnfmt/cfnfmt/cmd/cfnfmt/internal/initconfig"
)

func TestAnySignOfPrettierIsFound(t *testing.T) {
	for _, test := range []struct {
		name, text string
		isSign     bool
	}{
		{"repository/.prettierrc", "{}", true},
		{"repository/.prettierignore", "dist", true},
		{"repository/infra/prettier.config.js", "export default {};", true},
		{"repository/package.json", `{"devDependencies": {"prettier": "3"}}`, true},
		{"repository/package.yaml", "prettier: {}", true},
		{"repository/package.json", `{"name": "a"}`, false},
		{"repository/web/.prettierrc", "{}", false},
		{".prettierrc", "{}", false},
	} {
		root := t.TempDir()
		for name, text := range map[string]string{"repository/.git": "", test.name: test.text} {
			path := filepath.Join(root, name)
			if err := errors.Join(os.MkdirAll(filepath.Dir(path), 0o755), os.WriteFile(path, []byte(text), 0o600)); err != nil {
				t.Fatal(err)
			}
		}
		got := initconfig.FindPrettier([]string{filepath.Join(root, "repository/infra/a.yaml")})
		if (got == filepath.Join(root, test.name)) != test.isSign || (got != "") != test.isSign {
			t.Errorf("with %s, got %q", test.name, got)
		}
	}
}

func TestWithPrettierTheTemplatesStillVote(t *testing.T) {
	const pinned = "comments: keep, width: keep"
	for _, test := range []struct{ flags, template, want string }{
		{"preset=2027", "A: 1\n", "spacing: braces, " + pinned},
		{"preset=2027", "A:\n- a\n", "spacing: braces, " + pinned},
		{"preset=2027", "A:\n    B: !Sub '${C}'\n    D: {e: f}\n", "quote: single, indent: 4, " + pinned},
		{"preset=2027 width=100", "A: 1\n", "spacing: braces, comments: keep"},
		{"", "A: !Sub '${C}'\n", "quote: single"},
	} {
		choice, err := initconfig.Choose(initconfig.Project{
			Templates: templatesOf(test.template, unformatted), Options: optionsOf(t, test.flags), Prettier: ".prettierrc",
		})
		if err != nil || !strings.HasSuffix(choice.Summary, ", with "+test.want) ||
			!strings.Contains(choice.Notes[len(choice.Notes)-1], "run prettier --write") {
			t.Errorf("%q: got %+v and the error %v, want %q", test.template, choice, err, test.want)
		}
	}
}
