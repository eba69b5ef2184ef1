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

// HasTemplateExtension reports whether the file name has an extension that YAML templates use, such as .yaml. Letter
// case is ignored.
func HasTemplateExtension(name string) bool { return hasExtension(name, templateExtensions) }

func hasExtension(name string, extensions []string) bool {
	return slices.Contains(extensions, strings.ToLower(filepath.Ext(name)))
}

// isMarkdown reports whether a file is Markdown, judging by its extension or by a code fence (```) in src. The test is
// needed because a README that shows a template as an example can look like a template itself.
//
// A file with an extension such as .yaml never counts as Markdown. A code fence in a .yaml file was pasted by mistake,
// and the user should see the syntax error.
func isMarkdown(name string, src []byte) bool {
	if HasTemplateExtension(name) {
		return false
	}
	if hasExtension(name, markdownExtensions) {
		return true
	}
	// format.Decode does not recognize UTF-16 text that has no byte order mark. In such text, each ASCII character has
	// a NUL byte beside it, so remove the NUL bytes before searching for a code fence.
	text := bytes.ReplaceAll(format.Decode(src), []byte{0}, nil)
	for line := range bytes.FieldsFuncSeq(text, isLineEnd) {
		if bytes.HasPrefix(line, []byte("```")) || bytes.HasPrefix(line, []byte("~~~")) {
			return true
		}
	}
	return false
}

func isLineEnd(r rune) bool { return r == '\n' || r == '\r' }
