//go:build unix

package main

import (
	"bufio"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"syscall"
	"testing"
	"time"
)

func stat(t *testing.T, path ...string) os.FileInfo {
	t.Helper()
	info, err := os.Lstat(filepath.Join(path...))
	must(t, err)
	return info
}

func checkNoTemporaryFiles(t *testing.T, dir string) {
	t.Helper()
	if left, _ := filepath.Glob(filepath.Join(dir, ".cfnfmt-*")); len(left) > 0 {
		t.Errorf("left behind: %v", left)
	}
}

func TestWriteKeepsModesOwnersAndLinks(t *testing.T) {
	dir := folderWith(t, map[string]string{"mode.yaml": messy, "clean.yaml": tidy, "hard.yaml": messy, "target": messy})
	old := time.Unix(1e9, 0)
	must(t, os.Chmod(dir+"/mode.yaml", 0o751))
	must(t, os.Chtimes(dir+"/clean.yaml", old, old))
	must(t, os.Link(dir+"/hard.yaml", dir+"/twin.yaml"))
	must(t, os.Symlink("target", dir+"/link.yaml"))
	owner := os.Getuid()
	if owner == 0 {
		owner = 1234
		must(t, os.Chown(dir+"/mode.yaml", owner, owner))
	}

	if listed, _ := run(t, 0, command(t, dir, "cfnfmt", "-w", "-l")); listed != "hard.yaml\nmode.yaml\nlink.yaml\n" {
		t.Errorf("rewrote %q", listed)
	}
	for _, name := range []string{"mode.yaml", "hard.yaml", "twin.yaml", "target"} {
		if got := read(t, dir, name); got != tidy {
			t.Errorf("%s holds %q", name, got)
		}
	}
	if info := stat(t, dir, "mode.yaml"); info.Mode() != 0o751 || int(info.Sys().(*syscall.Stat_t).Uid) != owner {
		t.Errorf("mode and owner: %+v", info.Sys())
	}
	if !stat(t, dir, "clean.yaml").ModTime().Equal(old) {
		t.Error("a clean file was touched")
	}
	if !os.SameFile(stat(t, dir, "hard.yaml"), stat(t, dir, "twin.yaml")) ||
		stat(t, dir, "link.yaml").Mode()&os.ModeSymlink == 0 {
		t.Error("a link was broken")
	}
	checkNoTemporaryFiles(t, dir)
}

func TestWriteRefusesAReadOnlyFile(t *testing.T) {
	dir := folderWith(t, map[string]string{"t.yaml": messy})
	must(t, os.Chmod(dir+"/t.yaml", 0o444))
	_, stderr := run(t, 2, command(t, dir, "cfnfmt", "-w"))
	if stderr != "t.yaml: the file is read-only\n" || read(t, dir, "t.yaml") != messy {
		t.Errorf("got %q", stderr)
	}
}

func TestConversionObeysTheUmask(t *testing.T) {
	dir := folderWith(t, map[string]string{"t.json": `{"AWSTemplateFormatVersion": "x"}`})
	must(t, os.Chmod(dir+"/t.json", 0o664))
	run(t, 0, command(t, dir, "sh", "-c", "umask 025; exec cfnfmt -to-yaml -w"))
	// The file is private on systems where cfnfmt cannot read the source's ACL.
	if mode := stat(t, dir, "t.yaml").Mode(); mode != 0o640 && (runtime.GOOS == "linux" || mode != 0o600) {
		t.Errorf("got %v", mode)
	}
	checkNoTemporaryFiles(t, dir)
}

// growsPast4096 is a template of exactly 4096 bytes, which formatting makes longer.
var growsPast4096 = "A: !Ref B\n#" + strings.Repeat("x", 4096-11)

func TestWriteUnderASizeLimit(t *testing.T) {
	for _, linked := range []bool{false, true} {
		dir := folderWith(t, map[string]string{"big.yaml": growsPast4096, "small.yaml": messy})
		if linked {
			must(t, os.Link(dir+"/big.yaml", dir+"/twin"))
		}
		// ulimit counts blocks of 512 bytes, so the limit is 4096 bytes. A backup of the old content fits, but the
		// formatted content does not.
		_, stderr := run(t, 2, command(t, dir, "sh", "-c", "ulimit -f 8; exec cfnfmt -w big.yaml small.yaml"))
		if stderr != "big.yaml: cannot write: file too large\n" || read(t, dir, "big.yaml") != growsPast4096 ||
			read(t, dir, "small.yaml") != tidy {
			t.Errorf("linked %v: got %q", linked, stderr)
		}
		checkNoTemporaryFiles(t, dir)
	}
}

func TestWriteOnAFullDisk(t *testing.T) {
	dir := folderWith(t, map[string]string{"t.yaml": growsPast4096, "disk/.keep": ""})
	if err := command(t, dir, "unshare", "-rm", "mount", "-t", "tmpfs", "none", "disk").Run(); err != nil {
		t.Skip("cannot mount a private disk:", err)
	}
	// A 4k disk has no room for a second copy of the file. An 8k disk has room for a backup, but not for the longer
	// formatted content.
	for _, setUp := range []string{"4k none disk", "8k none disk"} {
		for _, link := range []string{"true", "ln t.yaml twin"} {
			script := fmt.Sprintf("mount -t tmpfs -o size=%s && cd disk && cp ../t.yaml . && %s && "+
				"{ cfnfmt -w t.yaml; echo $?; cmp t.yaml ../t.yaml && rm -f twin && ls -A; }", setUp, link)
			stdout, stderr := run(t, 0, command(t, dir, "unshare", "-rm", "sh", "-c", script))
			if stdout != "2\nt.yaml\n" || !strings.Contains(stderr, "no space left") {
				t.Errorf("%s, %s: got %q and %q", setUp, link, stdout, stderr)
			}
		}
	}
}

// Docker mounts a file in this way for the option -v t.yaml:/t.yaml.
func TestWriteAFileThatIsMountedAlone(t *testing.T) {
	dir := folderWith(t, map[string]string{"host.yaml": messy, "t.yaml": ""})
	const mount = "mount --bind host.yaml t.yaml"
	if err := command(t, dir, "unshare", "-rm", "sh", "-c", mount).Run(); err != nil {
		t.Skip("cannot mount a file:", err)
	}
	run(t, 0, command(t, dir, "unshare", "-rm", "sh", "-c", mount+" && cfnfmt -w t.yaml"))
	if got := read(t, dir, "host.yaml"); got != tidy {
		t.Errorf("got %q", got)
	}
	checkNoTemporaryFiles(t, dir)
}

// cfnfmt cannot finish before the signal arrives: its list of files is larger than its output buffer and the pipe
// together, and the test does not drain the pipe until it has sent the signal.
func TestWriteUnderSignals(t *testing.T) {
	const files = 1500
	// Fewer workers limit how many files cfnfmt can rewrite while it is blocked on printing their names.
	t.Setenv("GOMAXPROCS", "4")
	content := map[string]string{}
	for i := range files {
		content[fmt.Sprintf("%04d%s.yaml", i, strings.Repeat("-", 200))] = messy
	}
	for _, signal := range []syscall.Signal{syscall.SIGINT, syscall.SIGQUIT, syscall.SIGTERM, syscall.SIGKILL, syscall.SIGPIPE} {
		t.Run(signal.String(), func(t *testing.T) {
			dir := folderWith(t, content)
			cmd := command(t, dir, "cfnfmt", "-w", "-l")
			listed, err := cmd.StdoutPipe()
			must(t, err)
			must(t, cmd.Start())
			_, err = listed.Read(make([]byte, 1)) // The first output shows that cfnfmt has started to rewrite files.
			must(t, err)
			if signal == syscall.SIGPIPE {
				must(t, listed.Close())
			} else {
				must(t, cmd.Process.Signal(signal))
				_, err = io.Copy(io.Discard, listed)
				must(t, err)
			}
			status := exitStatus(cmd.Wait())

			untouched := 0
			for name := range content {
				if got := read(t, dir, name); got == messy {
					untouched++
				} else if got != tidy {
					t.Fatalf("%s is neither old nor new", name)
				}
			}
			if signal != syscall.SIGKILL {
				checkNoTemporaryFiles(t, dir)
				if status != 130 {
					t.Errorf("exit status %d", status)
				}
			}
			if untouched == 0 {
				t.Error("the signal did not stop the run")
			}
		})
	}
}

func TestASecondInterruptEndsAStuckWrite(t *testing.T) {
	// The diff of this template is larger than a pipe's buffer, so cfnfmt blocks when the test stops reading.
	large := templateOfSize(500_000)
	dir := folderWith(t, map[string]string{"a.yaml": large, "b.yaml": messy})
	cmd := command(t, dir, "cfnfmt", "-w", "-d")
	diff, err := cmd.StdoutPipe()
	must(t, err)
	must(t, cmd.Start())
	_, err = diff.Read(make([]byte, 1))
	must(t, err)
	exited := make(chan int)
	go func() { exited <- exitStatus(cmd.Wait()) }()
	// Signals that arrive close together may be delivered as one, so the test sends them until cfnfmt exits.
	for sent := 1; ; sent++ {
		_ = cmd.Process.Signal(syscall.SIGINT) // This fails harmlessly if the process has just exited.
		select {
		case status := <-exited:
			formatted, _ := run(t, 0, command(t, dir, "cfnfmt", "a.yaml"))
			if b := read(t, dir, "b.yaml"); status != 130 || sent < 2 ||
				read(t, dir, "a.yaml") != formatted || b != messy && b != tidy {
				t.Errorf("exit status %d after %d signals, and b.yaml holds %q", status, sent, b)
			}
			checkNoTemporaryFiles(t, dir)
			return
		case <-time.After(20 * time.Millisecond):
		}
		if sent > 3000 {
			t.Fatal("it does not end")
		}
	}
}

func TestTheFirstSignalEndsAWaitForALock(t *testing.T) {
	dir := folderWith(t, map[string]string{"t.yaml": messy})
	must(t, os.Link(dir+"/t.yaml", dir+"/twin")) // a file with two links is written in place, under a lock
	holder, err := os.Open(dir + "/t.yaml")
	must(t, err)
	defer holder.Close()
	must(t, syscall.Flock(int(holder.Fd()), syscall.LOCK_EX))

	cmd := command(t, dir, "cfnfmt", "-w", "t.yaml")
	pipe, err := cmd.StderrPipe()
	must(t, err)
	must(t, cmd.Start())
	stderr := bufio.NewReader(pipe)
	notice, _ := stderr.ReadString('\n')
	must(t, cmd.Process.Signal(syscall.SIGINT))
	rest, _ := io.ReadAll(stderr)
	if status := exitStatus(cmd.Wait()); status != 130 || !strings.HasPrefix(notice, "t.yaml: waiting for another process") ||
		string(rest) != "cfnfmt: interrupted after 0 files\n" || read(t, dir, "t.yaml") != messy {
		t.Errorf("got the status %d after %q and %q", status, notice, rest)
	}
	checkNoTemporaryFiles(t, dir)
}
