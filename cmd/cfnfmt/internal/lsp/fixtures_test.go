package lsp_test

import (
	"fmt"
	"strings"
	"testing"
)

// A template before and after formatting in the default style.
const (
	messy = "Resources:\n  Queue:\n    Type: 'AWS::SQS::Queue'\n    Properties:\n      QueueName: !Ref Name\n"
	tidy  = "Resources:\n  Queue:\n    Type: AWS::SQS::Queue\n    Properties:\n      QueueName: !Ref \"Name\"\n"
)

// Capabilities that a client can announce.
var (
	offersUTF8     = object{"general": object{"positionEncodings": []string{"utf-8", "utf-16"}}}
	actionLiterals = object{"codeAction": object{"codeActionLiteralSupport": object{}}}
	acceptsActions = object{"textDocument": actionLiterals}
)

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// templateOfSize returns a template of at least size bytes, in which every resource needs formatting.
func templateOfSize(size int) string {
	const resource = "  Queue%d:\n    Type: 'AWS::SQS::Queue'\n    Properties:\n" +
		"      QueueName: !Sub \"${AWS::StackName}-orders\"\n" +
		"      DelaySeconds: 20\n      KmsMasterKeyId: !Ref Key\n      Tags:\n" +
		"        - Key: team\n          Value: order intake\n"
	var text strings.Builder
	text.WriteString("Resources:\n")
	for i := 0; text.Len() < size; i++ {
		fmt.Fprintf(&text, resource, i)
	}
	return text.String()
}
