package lsp

// This file declares the parts of the Language Server Protocol 3.17 that the server uses.

// codeServerNotInitialized is the error code for any request that arrives before the "initialize" request.
const codeServerNotInitialized = -32002

// The values of the protocol's DiagnosticSeverity.
const (
	severityError   = 1
	severityWarning = 2
	severityHint    = 4
)

// incrementalSync is a value of the protocol's TextDocumentSyncKind. It tells the client to send only the changed
// ranges of a document, instead of the whole text.
const incrementalSync = 2

// The values of the protocol's MessageType, for pop-ups and log lines.
const (
	messageError = 1
	messageInfo  = 3
)

// The kinds of code action that the server offers.
const (
	kindQuickFix = "quickfix"
	kindFixAll   = "source.fixAll.cfnfmt"
)

// An object is a JSON object. It is used for the messages that have no struct type here.
type object = map[string]any

// A position is a line and a column, both counted from 0. Columns are counted in UTF-16 code units or in UTF-8 bytes,
// depending on the [encoding] that the client and the server agreed on.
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

// documentParams is one struct for the parameters of all the textDocument/* requests and notifications. Each kind of
// message sets only some of the fields.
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
