//go:build integration

package main

import (
	"regexp"
	"strings"
	"testing"
)

// recipe returns the first code block under the given heading of a page in the docs folder, so that the tests run
// exactly what the documentation recommends.
func recipe(t *testing.T, page, heading string) string {
	t.Helper()
	match := regexp.MustCompile("(?s)\n## " + heading + "\n.*?```\\w+\n(.*?)```").
		FindStringSubmatch(read(t, "../../docs", page))
	if match == nil {
		t.Fatalf("%s has no recipe for %s", page, heading)
	}
	return match[1]
}

// waitForServer is a Neovim command that waits for the language server to attach, and fails after 30 seconds.
const waitForServer = `lua if not vim.wait(30000, function() return #vim.lsp.get_clients({ bufnr = 0 }) > 0 end) ` +
	`then vim.cmd.cquit() end`

func TestDocumentedEditorsFormatOnSave(t *testing.T) {
	crlf := strings.NewReplacer("\n", "\r\n", "Name\n", "Name # 🚚\r\n", "\"\n", "\" # 🚚\r\n")
	for heading, editor := range map[string]struct {
		config string
		args   []string
	}{
		"Neovim": {"init.lua", []string{
			"nvim", "--headless", "-n", "-i", "NONE", "-u", "init.lua", "-c", waitForServer,
		}},
		"Vim": {"vimrc", []string{
			"vim", "-N", "-n", "-i", "NONE", "-u", "vimrc", "--not-a-term", "--cmd", "set encoding=utf-8",
		}},
	} {
		for name, c := range map[string]struct{ before, after string }{
			"good":   {messy + "Outputs: {A: [🚚, 'é', *]}\n\n", tidy + "Outputs: {A: [🚚, é, \"*\"]}\n\n"},
			"CRLF":   {crlf.Replace(messy), crlf.Replace(tidy)},
			"warned": {messy + "Version: 3.10\n", tidy + "Version: 3.10\n"},
			"broken": {messy + "Note: a: b\n", messy + "Note: a: b\n"},
			"more lines": {
				messy + "      A: [!Ref B,\n        c]\nD: d\n",
				tidy + "      A:\n        - !Ref \"B\"\n        - c\nD: d\n",
			},
			"fewer lines": {
				messy + "      A:\n        Ref: B\n\n\n\nD: d\n\n",
				tidy + "      A: !Ref \"B\"\n\nD: d\n",
			},
			"preprocessed": {messy + "{% if a %}\n", messy + "{% if a %}\n"},
			"no template":  {"on: 'push'\n", "on: 'push'\n"},
		} {
			t.Run(heading+"/"+name, func(t *testing.T) {
				// The editor deletes the extra first line before it writes the file, which proves that the file was
				// saved.
				files := map[string]string{
					editor.config: recipe(t, "editors.md", heading),
					"a b.yaml":    "# gone\r\n" + c.before,
				}
				if strings.HasSuffix(name, " lines") {
					files[".cfnfmt.yaml"] = "preset: canonical"
				}
				dir := folderWith(t, files)
				cmd := command(t, dir, editor.args[0],
					append(editor.args[1:], "-c", "1delete", "-c", "write", "-c", "qall!", "a b.yaml")...)
				cmd.Env = append(cmd.Environ(), "XDG_STATE_HOME="+dir)
				run(t, 0, cmd)
				if got := read(t, dir, "a b.yaml"); got != c.after {
					t.Errorf("saved %q, want %q", got, c.after)
				}
			})
		}
	}
}

func TestNeovimTakesEveryExtension(t *testing.T) {
	for _, name := range []string{"t.template", "t.cfn"} {
		dir := folderWith(t, map[string]string{"init.lua": recipe(t, "editors.md", "Neovim"), name: messy})
		cmd := command(t, dir, "nvim", "--headless", "-n", "-i", "NONE", "-u", "init.lua", "-c", waitForServer,
			"-c", "wq", name)
		cmd.Env = append(cmd.Environ(), "XDG_STATE_HOME="+dir)
		run(t, 0, cmd)
		if got := read(t, dir, name); got != tidy {
			t.Errorf("%s: saved %q", name, got)
		}
	}
}
