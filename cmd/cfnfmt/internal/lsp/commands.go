package lsp

import (
	"context"

	"github.com/sourcegraph/jsonrpc2"
)

// applyCommand is the name of the server's command that applies an edit. Some clients accept a code action only in the
// form of a command, so those clients are sent this command. Its one argument is the WorkspaceEdit to apply.
const applyCommand = "cfnfmt.applyEdit"

// needsCommands reports whether code actions must be sent to the client as commands. Normally a code action contains
// its own edits, but some clients accept only commands. When the user picks a command, the server sends the edits in a
// workspace/applyEdit request, so the client must support that request too.
func (s *server) needsCommands() bool { return !s.actionLiterals && s.appliesEdits }

// addCodeActionCapabilities adds code actions to the capabilities that the server announces. Depending on the client,
// they are announced either as actions that contain their edits or as commands. If the client supports neither form,
// nothing is added.
func (s *server) addCodeActionCapabilities(capabilities object) {
	switch {
	case s.actionLiterals:
		capabilities["codeActionProvider"] = object{"codeActionKinds": []string{kindQuickFix, kindFixAll}}
	case s.needsCommands():
		capabilities["codeActionProvider"] = true
		capabilities["executeCommandProvider"] = object{"commands": []string{applyCommand}}
	}
}

// encodeActions returns the code actions in a form that the client supports. A client that accepts actions with edits
// in them gets the actions unchanged. Otherwise each action is converted to a command. A client that supports neither
// form gets an empty list.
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
	// Do not wait for the client's response. This handler runs on the goroutine that reads the client's messages, so
	// waiting here would deadlock.
	_, err := conn.DispatchCall(ctx, "workspace/applyEdit", object{"edit": c.Arguments[0]})
	return err
}
