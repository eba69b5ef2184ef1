package initconfig_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/cfnfmt/cfnfmt/cmd/cfnfmt/internal/initconfig"
)

func TestTheStyleSuitsPrettier(t *testing.T) {
	const (
		defaults = "spacing: braces, comments: keep, width: 80"
		unread   = "comments: keep"
		nothing  = "nothing added"
	)
	for _, test := range []struct {
		name, flags string
		files       map[string]string
		want, note  string
	}{
		{"no configuration", "", map[string]string{"package.json": `{"name": "a"}`}, nothing, "changed lines"},
		{"an empty configuration", "", map[string]string{".prettierrc": "{}"}, defaults, "run prettier --write"},
		{
			"options in YAML", "",
			map[string]string{".prettierrc.yaml": "singleQuote: true\ntabWidth: 4\nbracketSpacing: false\nprintWidth: 120\n"},
			"quote: single, indent: 4, comments: keep, width: 120", "run prettier --write",
		},
		{
			"options in package.json", "", map[string]string{"package.json": `{"prettier": {"singleQuote": true}}`},
			"quote: single, " + defaults, "package.json",
		},
		{
			"only the override for YAML applies", "",
			map[string]string{".prettierrc.json": `{"overrides": [{"files": ["*.yaml"], "options": {"singleQuote": true}},
				{"files": "*.js", "options": {"tabWidth": 4}}]}`},
			"quote: single, " + defaults, "run prettier --write",
		},
		{
			"an indent that cfnfmt does not offer", "", map[string]string{".prettierrc": `{"tabWidth": 3}`},
			"indent: keep, " + defaults, "run prettier --write",
		},
		{"-set wins", "width=100", map[string]string{".prettierrc": "{}"}, "spacing: braces, comments: keep", "run prettier"},
		{"JavaScript", "", map[string]string{"prettier.config.js": "export default {};"}, unread, "cannot read that file"},
		{"a shared configuration", "", map[string]string{"package.json": `{"prettier": "a"}`}, unread, "cannot read that file"},
		{
			"the templates are ignored", "", map[string]string{".prettierrc": "{}", ".prettierignore": "infra/\n"},
			nothing, "changed lines",
		},
	} {
		t.Run(test.name, func(t *testing.T) {
			root := t.TempDir()
			test.files[".git"] = ""
			for name, text := range test.files {
				if err := os.WriteFile(filepath.Join(root, name), []byte(text), 0o600); err != nil {
					t.Fatal(err)
				}
			}
			choice, err := initconfig.Choose(initconfig.Project{
				Templates: templatesOf(unformatted),
				Options:   optionsOf(t, "preset=2027 "+test.flags),
				Prettier:  initconfig.FindPrettier([]string{filepath.Join(root, "infra", "a.yaml")}),
			})
			if want := "the preset, with " + test.want; err != nil || choice.Summary != want {
				t.Errorf("got %q and the error %v, want %q", choice.Summary, err, want)
			}
			if last := choice.Notes[len(choice.Notes)-1]; !strings.Contains(last, test.note) {
				t.Errorf("the last note is %q, which lacks %q", last, test.note)
			}
		})
	}
}
