package cli

import (
	"fmt"
	"strings"
	"testing"
	"testing/synctest"
	"time"
)

func TestProgressAppearsAfterASecond(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var terminal strings.Builder
		p := startProgress(&terminal)
		time.Sleep(progressDelay - time.Millisecond)
		p.step(func() { fmt.Fprint(&terminal, "first\n") })
		time.Sleep(2 * time.Millisecond)
		p.step(func() { fmt.Fprint(&terminal, "second\n") })
		time.Sleep(progressInterval)
		p.stop()
		time.Sleep(time.Hour)
		want := "first\n<cfnfmt: 1 file so far<second\n<cfnfmt: 2 files so far<"
		if got := strings.ReplaceAll(terminal.String(), eraseLine, "<"); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	})
}
