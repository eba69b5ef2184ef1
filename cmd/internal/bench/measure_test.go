//go:build unix

package main

import "testing"

func TestMeasureChecksTheExitStatus(t *testing.T) {
	exit1 := []string{"sh", "-c", "exit 1"}
	for _, c := range []struct {
		name      string
		process   process
		wantError bool
	}{
		{name: "expected status", process: process{args: exit1, status: 1}},
		{name: "unexpected status", process: process{args: exit1, status: 0}, wantError: true},
		{name: "any status", process: otherTool(exit1...)},
		{name: "missing program", process: otherTool("./missing"), wantError: true},
	} {
		t.Run(c.name, func(t *testing.T) {
			results, err := measure(1, c.process)
			if (err != nil) != c.wantError {
				t.Fatalf("got the error %v", err)
			}
			if err == nil && (results[0].time <= 0 || results[0].bytes <= 0) {
				t.Errorf("nothing was measured: %+v", results[0])
			}
		})
	}
}
