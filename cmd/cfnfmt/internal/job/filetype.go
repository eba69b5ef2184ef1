package job

import (
	"bytes"
	"path/filepath"
	"slices"
	"strings"

	"github.com/cfnfmt/cfnfmt/format"
)

var (
	templateExtensions = []string{".yaml", ".yml", ".template", ".cfn"}
	markdownExtensions = []string{".md", ".markdown", ".mdx"}
)

// HasTemplateExtension reports whether name has an extension that YAML templates use, such as .yaml, in any letter
// case.
func HasTemplateExtension(name string) bool { return hasExtension(name, templateExtensions) }

func hasExtension(name string, extensions []string) bool {
	return slices.Contains(extensions, strings.ToLower(filepath.Ext(name)))
}

// isMarkdown reports whether a file is Markdown, judging by its extension or by a code fence in src. Such a file may
// look like a template because it quotes one. A file with a template's extension is never Markdown: a code fence there
// was pasted by mistake, and the user should see the syntax error.
func isMarkdown(name string, src []byte) bool {
	if HasTemplateExtension(name) {
		return false
	}
	if hasExtension(name, markdownExtensions) {
		return true
	}
	// Decode does not recognize UTF-16 without a byte order mark. Removing the NUL bytes makes its ASCII characters
	// searchable.
	text := bytes.ReplaceAll(format.Decode(src), []byte{0}, nil)
	for line := range bytes.FieldsFuncSeq(text, isLineEnd) {
		if bytes.HasPrefix(line, []byte("```")) || bytes.HasPrefix(line, []byte("~~~")) {
			return true
		}
	}
	return false
}

func isLineEnd(r rune) bool { return r == '\n' || r == '\r' }
