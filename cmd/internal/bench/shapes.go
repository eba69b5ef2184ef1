//go:build unix

package main

import (
	"bufio"
	"cmp"
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"strings"
)

// A shape is a recipe for a generated input that can have any size, together with the way to run cfnfmt on it.
type shape struct {
	// name labels the shape's row in the table.
	name string
	// head is written once, at the start of the file.
	head string
	// piece is repeated until the file is large enough. In each copy, NEXT is replaced by the number of the copy, LAST
	// by the number of the previous copy, and LEFT by a number that counts down. PADDED is replaced by the number of
	// the copy in six digits, and RANDOM by the same numbers in a random order.
	piece string
	// middle is written once, halfway through the file.
	middle string
	// laterPiece, if it is set, is repeated instead of piece after middle.
	laterPiece string
	// tail is written once, at the end of the file.
	tail string
	// oldPiece, if it is set, is repeated to make a second file, which is given to -compare as the old version.
	oldPiece string
	// flags are passed to cfnfmt.
	flags []string
	// status is the exit status that cfnfmt must return.
	status int
}

const resource = `  QueueNEXT:
    Type: 'AWS::SQS::Queue'
    Properties:
      QueueName: !Sub "${AWS::StackName}-orders-NEXT"
      DelaySeconds: '20'
      KmsMasterKeyId: !Ref Key
      # Billing reads this tag.
      Tags:
        - Key: team
          Value: order intake
`

// untidyResource has wrong indentation, spacing, quotes, blank lines and function forms, so that the passes of the
// preset have edits to make.
const untidyResource = `    QueueNEXT:
        Type:  'AWS::SQS::Queue'
        Properties:
            QueueName:
                Fn::Sub: "${AWS::StackName}-orders-NEXT"
            DelaySeconds: '20' # for the retries
            KmsMasterKeyId: {Ref: Key}


            Tags: [{Key: team,
              Value: order intake}]
`

// disorderedResource has Properties before Type, so the preset must reorder its keys and move their comments.
const disorderedResource = `  QueueNEXT:
    # What it holds.
    Properties: {}
    Type: AWS::SQS::Queue # standard
`

// paddingComment fills most of the input with deeply nested functions. Those functions become much larger when they are
// rewritten in block style, so a file that contained nothing else would exceed cfnfmt's size limit.
const paddingComment = "  # Nested functions are wider as blocks, so that most of this file is comments.\n"

// These two list items differ slightly, so -compare must pair them by similarity.
const (
	originalMapping = "- {Name: item-NEXT, Port: 80, Protocol: tcp}\n"
	editedMapping   = "- {Name: item-NEXT, Port: 81, Protocol: tcp}\n"
)

const joinsFlag = "-set=joins=sub"

// shapes lists the inputs for the scaling table. Most of them repeat one construct many times, which would expose any
// step whose time grows faster than the file's size.
var shapes = []shape{
	{name: "ordinary text", head: "Resources:\n", piece: resource},
	{name: "ordinary text, `-d`", head: "Resources:\n", piece: resource, flags: []string{"-d"}, status: 1},
	{name: "one long line", head: "Names: [", piece: "'item-NEXT', ", tail: "]\n"},
	{
		name: "one long line, `-d`", head: "Names: [", piece: "'item-NEXT', ", tail: "]\n",
		flags: []string{"-d", "-color", "always"}, status: 1,
	},
	{name: "many keys", piece: "'KeyNEXT': 'value'\n"},
	{name: "many repairs", piece: "ActionNEXT: * # or *\nValueNEXT: {{resolve:ssm:/a}}\n"},
	{name: "many warnings", piece: "AccountNEXT: 0NEXT\n", flags: []string{"-check"}},
	{name: "many directives", piece: "# cfnfmt: ignore\nKeyNEXT: 'a'\nOtherNEXT: 'b' # cfnfmt: ignore\n"},
	{name: "alias bomb", head: "a0: &a0 'x'\n", piece: "aNEXT: &aNEXT [*aLAST, *aLAST]\n"},
	{name: "syntax error at the end", head: "Resources:\n", piece: resource, tail: "   Bad: 1\n", status: 2},
	{name: "an unclosed quote halfway", head: "Resources:\n", piece: resource, middle: "  Bad: \"\n", status: 2},
	{
		name: "a long `Type`, then many `Properties`", head: "Resources:\n  A:\n    Type: ", piece: "a",
		middle: "\n", laterPiece: "    Properties: {}\n",
	},
	{name: "preset: ordinary text", head: "Resources:\n", piece: resource, flags: []string{presetFlag}},
	{name: "preset: work for every pass", head: "Resources:\n", piece: untidyResource, flags: []string{presetFlag}},
	{
		name:  "preset: deep wrong indentation",
		piece: "KeyNEXT:\n" + nestedLines(60, "   ", "a:"), flags: []string{presetFlag},
	},
	{
		name: "preset: nested functions", head: "Resources:\n", flags: []string{presetFlag},
		piece: "  KeyNEXT: " + strings.Repeat("{Fn::If: [a,\n   ", 5) + "b" + strings.Repeat("]}", 5) + "\n",
	},
	{name: "preset: many comments", piece: "KeyNEXT: # a\n   # b\n   - 'c' # d\n\n\n", flags: []string{presetFlag}},
	{
		name: "preset: functions 200 deep", head: "Resources:\n", flags: []string{presetFlag},
		piece: "  KeyNEXT: " + strings.Repeat("!Not [", 198) + "a" + strings.Repeat("]", 198) + "\n" +
			strings.Repeat(paddingComment, 200),
	},
	{
		name: "preset: one list of short lists",
		head: "Resources: !And\n", piece: "  - !Not [aaaaa]\n", flags: []string{presetFlag},
	},
	{
		name: "preset: one list in brackets",
		head: "Resources: !And [", piece: "!Ref ConditionNEXT, ", tail: "a]\n", flags: []string{presetFlag},
	},
	{
		name: "preset: resources out of order",
		head: "Resources:\n", piece: disorderedResource, tail: "Description: a\n", flags: []string{presetFlag},
	},
	{
		name: "the same, `-d`", head: "Resources:\n", piece: disorderedResource, tail: "Description: a\n",
		flags: []string{presetFlag, "-d"}, status: 1,
	},
	{
		name: "preset: one string of escaped lines",
		head: `Script: "`, piece: `echo \"step NEXT\"\n`, tail: "\"\n", flags: []string{presetFlag},
	},
	{
		name: "joins: one Join",
		head: "Resources: !Join [\"\\n\", [", piece: "echo, !Ref StepNEXT, ", tail: "end]]\n",
		flags: []string{joinsFlag},
	},
	{
		name: "joins: Joins 200 deep", head: "Resources:\n", flags: []string{joinsFlag},
		piece: "  KeyNEXT: " + strings.Repeat("!Join [a, [b, ", 99) + "!Ref C" + strings.Repeat("]]", 99) + "\n",
	},
	{name: "`-compare`, a list reversed", piece: "- item-NEXT\n", oldPiece: "- item-LEFT\n", status: 1},
	{name: "`-compare`, lists that share nothing", piece: "- item-NEXT\n", oldPiece: "- other-NEXT\n", status: 1},
	{name: "`-compare`, a list shuffled", piece: "- item-RANDOM\n", oldPiece: "- item-PADDED\n", status: 1},
	{
		name: "`-compare`, a list shuffled and extended", status: 1,
		piece: "- item-RANDOM\n", tail: "- new\n", oldPiece: "- item-PADDED\n",
	},
	{name: "`-compare`, mappings that all differ", piece: editedMapping, oldPiece: originalMapping, status: 1},
	{
		name:  "`-compare -d`, mappings that all differ",
		piece: editedMapping, oldPiece: originalMapping, flags: []string{"-d"}, status: 1,
	},
	{
		name: "`-compare`, a script whose lines all differ", status: 1,
		head: "Script: |\n", piece: "  echo step NEXT\n", oldPiece: "  echo stage NEXT\n",
	},
	{name: "`-to-json`", head: "Resources:\n", piece: resource, flags: []string{"-to-json"}},
	{
		name: "`-to-yaml`", head: `{"Resources": {`, tail: `"Last": {}}}`, flags: []string{"-to-yaml"},
		piece: `"QueueNEXT": {"Type": "AWS::SQS::Queue", "Properties": {"DelaySeconds": "20", ` +
			`"QueueName": {"Fn::Join": ["-", [{"Ref": "Stage"}, "orders"]]}}},` + "\n",
	},
}

// nestedLines returns the given number of lines of text, each indented by one more step than the line above.
func nestedLines(lines int, step, text string) string {
	var all strings.Builder
	for i := range lines {
		all.WriteString(strings.Repeat(step, i+1) + text + "\n")
	}
	return all.String()
}

// rejectedShapes lists inputs that exceed one of cfnfmt's limits. The benchmark shows how soon cfnfmt rejects them.
var rejectedShapes = []shape{
	{name: "`%TAG` lines", piece: "%TAG !tNEXT! tag:t,\n", tail: "---\n"},
	{name: "deep dashes, then comments", head: strings.Repeat("- ", 9000) + "a\n", piece: "#\n #\n"},
	{name: "the same, below `\"a: b\":`", head: "\"a: b\":\n " + strings.Repeat("- ", 9000) + "a\n", piece: "#\n #\n"},
	{name: "a long `%TAG` prefix, then tags", head: "%TAG ! t:", piece: "t", middle: "\n---\n", laterPiece: "- !a b\n"},
	{
		name: "brackets that would outgrow the limit", flags: []string{presetFlag},
		head: strings.Repeat("[", 199), piece: "an item that goes on a line of its own,\n",
		tail: strings.Repeat("]", 199),
	},
	{
		name: "a Join that would outgrow the limit", flags: []string{joinsFlag},
		head: "Resources: !Join [", piece: "a", middle: ", [",
		laterPiece: "an item that follows a separator, ", tail: "]]",
	},
	{
		name: "an alias bomb, `-to-json`",
		head: "a0: &a0 x\n", piece: "aNEXT: &aNEXT [*aLAST, *aLAST]\n", flags: []string{"-to-json"},
	},
	{name: "deep brackets", piece: "["},
	{name: "more than 4 MiB", piece: "- item\n", tail: strings.Repeat("- item\n", 50_000)},
}

// prepare writes an input of about size bytes, and returns the cfnfmt process to run on that input.
func (s shape) prepare(size int) (process, error) {
	path := fmt.Sprintf("%d.yaml", size)
	if s.oldPiece == "" {
		return cfnfmt(s.status, append([]string{path}, s.flags...)...), s.write(path, size)
	}
	oldPath := "old-" + path
	err := errors.Join(s.write(path, size), shape{head: s.head, piece: s.oldPiece}.write(oldPath, size))
	return cfnfmt(s.status, append([]string{"-compare", oldPath, path}, s.flags...)...), err
}

// write generates a file of about size bytes at path. It streams the text instead of building it in memory, because the
// peak memory reported for a child process is never lower than this process's own peak.
func (s shape) write(path string, size int) error {
	file, err := os.Create(path)
	if err != nil {
		return err
	}
	w := bufio.NewWriter(file)
	fmt.Fprint(w, s.head)
	written := len(s.head)
	var shuffled []int
	if strings.Contains(s.piece, "RANDOM") {
		// Such a piece has a fixed length, so the number of its copies is known.
		shuffled = rand.New(rand.NewPCG(1, 1)).Perm((size + len(s.piece) - 1) / len(s.piece))
	}
	for i := 1; written < size; i++ {
		if s.middle != "" && written >= size/2 {
			fmt.Fprint(w, s.middle)
			s.middle = ""
			s.piece = cmp.Or(s.laterPiece, s.piece)
		}
		piece := s.piece
		if strings.Contains(piece, "LEFT") {
			piece = strings.ReplaceAll(piece, "LEFT", fmt.Sprint(size/len(piece)-i))
		}
		if strings.Contains(piece, "NEXT") {
			piece = strings.ReplaceAll(piece, "NEXT", fmt.Sprint(i))
			piece = strings.ReplaceAll(piece, "LAST", fmt.Sprint(i-1))
		}
		if strings.Contains(piece, "RANDOM") {
			piece = strings.ReplaceAll(piece, "RANDOM", fmt.Sprintf("%06d", 1+shuffled[i-1]))
		}
		if strings.Contains(piece, "PADDED") {
			piece = strings.ReplaceAll(piece, "PADDED", fmt.Sprintf("%06d", i))
		}
		fmt.Fprint(w, piece)
		written += len(piece)
	}
	fmt.Fprint(w, s.tail)
	return errors.Join(w.Flush(), file.Close())
}

// printScaling prints the time and the memory for each shape at 100 KB and at 1 MB. If the time is linear in the size,
// the ratio is about 10 or less.
func printScaling() error {
	fmt.Print("\n| input | 100 KB | 1 MB | ratio | memory, 100 KB | memory, 1 MB |\n|---|--:|--:|--:|--:|--:|\n")
	for _, s := range shapes {
		small, smallErr := s.prepare(100_000)
		large, largeErr := s.prepare(1_000_000)
		r, err := measure(7, small, large)
		if err := errors.Join(smallErr, largeErr, err); err != nil {
			return fmt.Errorf("%s: %w", s.name, err)
		}
		fmt.Printf("| %s | %s | %s | %.1f | %s | %s |\n",
			s.name, r[0].milliseconds(), r[1].milliseconds(), r[1].ratio(r[0]), r[0].megabytes(), r[1].megabytes())
	}
	return nil
}

// printRejections prints how long cfnfmt takes to reject 4 MB of each of the rejectedShapes.
func printRejections() error {
	fmt.Print("\n| 4 MB of | refused in |\n|---|--:|\n")
	for _, s := range rejectedShapes {
		s.status = 2
		p, writeErr := s.prepare(4_000_000)
		r, err := measure(3, p)
		if err := errors.Join(writeErr, err); err != nil {
			return fmt.Errorf("%s: %w", s.name, err)
		}
		fmt.Printf("| %s | %s |\n", s.name, r[0].milliseconds())
	}
	return nil
}
