package lsp

import (
	"context"

	"github.com/sourcegraph/jsonrpc2"
)

// applyCommand is the name of the command that applies a code action for clients that accept only commands. Its one
// argument is the WorkspaceEdit to apply.
const applyCommand = "cfnfmt.applyEdit"

// needsCommands reports whether code actions must be sent as commands. That is the case if the client does not accept
// code actions that contain their edits, but can apply an edit that the server sends later.
func (s *server) needsCommands() bool { return !s.actionLiterals && s.appliesEdits }

// addCodeActionCapabilities announces code actions in the server's capabilities, in the form that the client supports.
// It adds nothing if the client supports neither form.
func (s *server) addCodeActionCapabilities(capabilities object) {
	switch {
	case s.actionLiterals:
		capabilities["codeActionProvider"] = object{"codeActionKinds": []string{kindQuickFix, kindFixAll}}
	case s.needsCommands():
		capabilities["codeActionProvider"] = true
		capabilities["executeCommandProvider"] = object{"commands": []string{applyCommand}}
	}
}

// encodeActions returns the actions in the form that the client supports: unchanged, or converted to commands. A client
// that supports neither form gets an empty list.
func (s *server) encodeActions(actions []codeAction) any {
	if s.actionLiterals {
		return actions
	}
	commands := []command{} // A nil slice would be encoded as null instead of [].
	if s.needsCommands() {
		for _, a := range actions {
			commands = append(commands, command{Title: a.Title, Command: applyCommand, Arguments: []object{a.Edit}})
		}
	}
	return commands
}

// executeCommand answers workspace/executeCommand by asking the client to apply the edit in the command's argument.
func executeCommand(ctx context.Context, conn *jsonrpc2.Conn, req *jsonrpc2.Request) error {
	var c command
	if err := decodeParams(req, &c); err != nil {
		return err
	}
	if c.Command != applyCommand || len(c.Arguments) != 1 {
		return errorf(jsonrpc2.CodeInvalidParams, "the only command is %s, with one edit", applyCommand)
	}
	// Do not wait for the client's response: this handler runs on the goroutine that would have to read it.
	_, err := conn.DispatchCall(ctx, "workspace/applyEdit", object{"edit": c.Arguments[0]})
	return err
}
