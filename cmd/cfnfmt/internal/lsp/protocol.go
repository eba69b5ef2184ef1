package lsp

// The parts of the Language Server Protocol 3.17 that the server uses.

const codeServerNotInitialized = -32002

const (
	severityError   = 1
	severityWarning = 2
	severityHint    = 4
)

const (
	incrementalSync = 2
	messageError    = 1
	messageInfo     = 3
)

const (
	kindQuickFix = "quickfix"
	kindFixAll   = "source.fixAll.cfnfmt"
)

type object = map[string]any

type position struct {
	Line      uint32 `json:"line"`
	Character uint32 `json:"character"`
}

type textRange struct {
	Start position `json:"start"`
	End   position `json:"end"`
}

type textEdit struct {
	Range   textRange `json:"range"`
	NewText string    `json:"newText"`
}

type diagnostic struct {
	Range    textRange `json:"range"`
	Severity int       `json:"severity"`
	Code     string    `json:"code"`
	Source   string    `json:"source"`
	Message  string    `json:"message"`
}

type codeAction struct {
	Title       string       `json:"title"`
	Kind        string       `json:"kind"`
	Diagnostics []diagnostic `json:"diagnostics,omitempty"`
	IsPreferred bool         `json:"isPreferred,omitempty"`
	Edit        object       `json:"edit"`
}

type command struct {
	Title     string   `json:"title"`
	Command   string   `json:"command"`
	Arguments []object `json:"arguments"`
}

type initializeParams struct {
	RootURI          string
	WorkspaceFolders []struct{ URI string }
	Capabilities     struct {
		General      struct{ PositionEncodings []string }
		TextDocument struct {
			CodeAction struct{ CodeActionLiteralSupport *struct{} }
		}
		Workspace struct {
			ApplyEdit             bool
			WorkspaceEdit         struct{ DocumentChanges bool }
			DidChangeWatchedFiles struct{ DynamicRegistration, RelativePatternSupport bool }
		}
	}
}

// documentParams is the union of the parameters of the textDocument methods.
type documentParams struct {
	TextDocument struct {
		URI        string
		LanguageID string
		Version    int32
		Text       string
	}
	ContentChanges []struct {
		Range *textRange
		Text  string
	}
	Range   *textRange
	Context struct{ Only []string }
}
