package lsp

import (
	"context"

	"github.com/sourcegraph/jsonrpc2"
)

// applyCommand makes the edit that is its one argument.
const applyCommand = "cfnfmt.applyEdit"

// needsCommands reports whether the client can take a code action only as a command.
func (s *server) needsCommands() bool { return !s.actionLiterals && s.appliesEdits }

// offerActions adds the form of code action that the client takes, if there is one.
func (s *server) offerActions(capabilities object) {
	switch {
	case s.actionLiterals:
		capabilities["codeActionProvider"] = object{"codeActionKinds": []string{kindQuickFix, kindFixAll}}
	case s.needsCommands():
		capabilities["codeActionProvider"] = true
		capabilities["executeCommandProvider"] = object{"commands": []string{applyCommand}}
	}
}

// inClientsForm returns actions in the form that offerActions chose.
func (s *server) inClientsForm(actions []codeAction) any {
	if s.actionLiterals {
		return actions
	}
	commands := []command{} // never null in JSON
	if s.needsCommands() {
		for _, a := range actions {
			commands = append(commands, command{Title: a.Title, Command: applyCommand, Arguments: []object{a.Edit}})
		}
	}
	return commands
}

func executeCommand(ctx context.Context, conn *jsonrpc2.Conn, req *jsonrpc2.Request) error {
	var c command
	if err := decodeParams(req, &c); err != nil {
		return err
	}
	if c.Command != applyCommand || len(c.Arguments) != 1 {
		return errorf(jsonrpc2.CodeInvalidParams, "the only command is %s, with one edit", applyCommand)
	}
	// Waiting for the answer would block the loop that reads it.
	_, err := conn.DispatchCall(ctx, "workspace/applyEdit", object{"edit": c.Arguments[0]})
	return err
}
