package format_test

import (
	"errors"
	"fmt"
	"log"
	"strings"

	"github.com/cfnfmt/cfnfmt/format"
	"github.com/cfnfmt/cfnfmt/style"
)

func ExampleSource() {
	src := []byte("Effect: 'Allow'\nAction: *\nResource: !GetAtt Queue.Arn\n")
	out, err := format.Source(src, style.Style{})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Print(string(out))
	// Output:
	// Effect: Allow
	// Action: "*"
	// Resource: !GetAtt "Queue.Arn"
}

func ExampleCheck() {
	src := []byte("Bucket: !Ref Logs\nVersion: 3.10\n")
	findings, err := format.Check(src, style.Style{Quote: style.QuoteSingle})
	if err != nil {
		log.Fatal(err)
	}
	for _, f := range findings {
		fmt.Printf("%v: %s: %s (%s)\n", f.Start, f.Severity, f.Message, f.Rule)
	}
	// Output:
	// 1:14: style: use 'Logs' (intrinsic-quote)
	// 2:10: warning: 3.10 is read as the number 3.1; if it is text, write '3.10' (lossy-number)
}

func ExampleTemplate_Apply() {
	template, err := format.Parse([]byte("First: 'one'\nSecond: 'two'\n"))
	if err != nil {
		log.Fatal(err)
	}
	findings, err := template.Check(style.Style{})
	if err != nil {
		log.Fatal(err)
	}
	out, err := template.Apply(findings[:1])
	if err != nil {
		log.Fatal(err)
	}
	fmt.Print(string(out))
	// Output:
	// First: one
	// Second: 'two'
}

func ExampleSyntaxError() {
	_, err := format.Source([]byte("Resources:\n\tQueue: {}\n"), style.Style{})
	var syntax *format.SyntaxError
	if errors.As(err, &syntax) {
		fmt.Printf("line %d, %q: %s\n", syntax.Position.Line, syntax.Text, syntax.Message)
	}
	// Output:
	// line 2, "\tQueue: {}": a tab in the indentation; YAML indents with spaces only
}

func ExampleCompare() {
	before := []byte(`{"Resources": {"Orders": {"Type": "AWS::SQS::Queue",
		"Properties": {"DelaySeconds": "20", "QueueName": {"Ref": "Name"}, "FifoQueue": true}}}}`)
	after := []byte(`Resources:
  Orders:
    Type: AWS::SQS::Queue
    Properties:
      QueueName: !Ref Name
      DelaySeconds: 20
      FifoQueue: false
`)
	differences, err := format.Compare(before, after)
	if err != nil {
		log.Fatal(err)
	}
	for _, d := range differences {
		fmt.Printf("%v: %s: %s (%s)\n", d.Start, d.Path, d.Message, d.Kind)
	}
	// Output:
	// 6:21: Resources.Orders.Properties.DelaySeconds: was "20", is 20 (respelled)
	// 7:18: Resources.Orders.Properties.FifoQueue: was true, is false (changed)
}

func ExampleFromJSON() {
	s := style.Preset2027()
	s.Joins = style.JoinsSub
	out, err := format.FromJSON([]byte(`{"Outputs": {"Name": {"Value": {"Fn::Join": ["-", [{"Ref": "Stage"}, "orders"]]}}},
		"Resources": {"Orders": {"Type": "AWS::SQS::Queue"}}}`), s)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Print(string(out))
	// Output:
	// Resources:
	//   Orders:
	//     Type: AWS::SQS::Queue
	//
	// Outputs:
	//   Name:
	//     Value: !Sub "${Stage}-orders"
}

func ExampleToJSON() {
	out, err := format.ToJSON([]byte("Arn: !GetAtt Queue.Arn # for the alarm\nFifo: yes\n"), style.Style{})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Print(string(out))
	// Output:
	// {
	//   "Arn": {
	//     "Fn::GetAtt": [
	//       "Queue",
	//       "Arn"
	//     ]
	//   },
	//   "Fifo": true
	// }
}

func ExampleDiff() {
	before := []byte(`{"Statement": [{"Effect": "Allow", "Action": ["s3:GetObject"]}]}`)
	after := []byte("Statement:\n- Action: [s3:GetObject, s3:DeleteObject]\n  Effect: Allow\n")
	_, hunks, err := format.Diff(before, after)
	if err != nil {
		log.Fatal(err)
	}
	for _, h := range hunks {
		fmt.Println("@@", h.Path)
		fmt.Println(strings.Join(h.Lines, "\n"))
	}
	// Output:
	// @@ Statement[0]
	//  Action:
	//    - s3:GetObject
	// +  - s3:DeleteObject
	//  Effect: Allow
}

func ExampleComparison_Forecast() {
	before := []byte("Resources:\n  Data: {Type: AWS::S3::Bucket, Properties: {BucketName: orders}}\n")
	after := []byte("Resources:\n  Data: {Type: AWS::S3::Bucket, Properties: {BucketName: invoices}}\n")
	comparison, err := format.NewComparison(before, after)
	if err != nil {
		log.Fatal(err)
	}
	forecast, err := comparison.Forecast()
	if err != nil {
		log.Fatal(err)
	}
	for _, r := range forecast.Resources {
		fmt.Printf("%s is %s: %s\n", r.ID, r.Effect, r.Reason)
	}
	// Output: Data is replaced: BucketName orders → invoices
}
