//go:build unix

package main

import (
	"context"
	"fmt"
	"os"
	"os/exec"
	"runtime"
	"slices"
	"strings"
	"syscall"
	"time"
)

// anyStatus is a special value for a process's expected exit status. It means that every exit status is accepted.
const anyStatus = -1

// A process is a command line to measure, and its expected exit status. Any other status fails the benchmark, because a
// command that stopped early would look fast.
type process struct {
	args   []string
	status int
	dir    string // the subfolder in which to run the command, or ""
	source string // the folder to copy to "scratch" before each run, for a command that writes files; or ""
}

func (p process) in(dir string) process {
	p.dir = dir
	return p
}

func (p process) onCopyOf(source string) process {
	p.source = source
	return p
}

// command prepares the files for one run of the process, and returns its command.
func (p process) command() (*exec.Cmd, error) {
	program := p.args[0]
	if p.dir != "" && strings.HasPrefix(program, "./") {
		program = "." + program
	}
	cmd := exec.CommandContext(context.Background(), program, p.args[1:]...)
	if cmd.Dir = p.dir; p.source == "" {
		return cmd, nil
	}
	err := copyFolder(p.source, "scratch")
	syscall.Sync() // Otherwise the command would wait for the copy to reach the disk.
	return cmd, err
}

// runAll runs each process once.
func runAll(processes ...process) error {
	_, err := measure(1, processes...)
	return err
}

func cfnfmt(status int, args ...string) process {
	return process{args: append([]string{"./cfnfmt"}, args...), status: status}
}

// floor returns the process that runs the baseline program, which only parses the YAML files below the given paths.
func floor(paths ...string) process { return process{args: append([]string{"./floor"}, paths...)} }

func otherTool(args ...string) process { return process{args: args, status: anyStatus} }

func (p process) String() string { return strings.TrimPrefix(strings.Join(p.args, " "), "./") }

// A result is the measurement of one process over all rounds: its median wall time and its peak resident memory.
type result struct {
	time  time.Duration
	bytes int64
}

func (r result) milliseconds() string      { return fmt.Sprintf("%.1f ms", r.time.Seconds()*1000) }
func (r result) megabytes() string         { return fmt.Sprintf("%.0f MB", float64(r.bytes)/1e6) }
func (r result) ratio(base result) float64 { return float64(r.time) / float64(base.time) }

// measure runs every process once per round, and returns a result for each process. The processes take turns, so that a
// change in the machine's load affects all of them equally.
func measure(rounds int, processes ...process) ([]result, error) {
	results := make([]result, len(processes))
	times := make([][]time.Duration, len(processes))
	for range rounds {
		for i, p := range processes {
			cmd, err := p.command()
			if err != nil {
				return nil, err
			}
			start := time.Now()
			err = cmd.Run()
			times[i] = append(times[i], time.Since(start))
			_ = os.Remove(".cfnfmt.yaml") // -init writes this file, which would change the style of later runs
			if cmd.ProcessState == nil || p.status != anyStatus && cmd.ProcessState.ExitCode() != p.status {
				return nil, fmt.Errorf("%v: want exit status %d: %w", p, p.status, err)
			}
			results[i].bytes = max(results[i].bytes, peakMemory(cmd))
		}
	}
	for i := range results {
		slices.Sort(times[i])
		results[i].time = times[i][rounds/2]
	}
	return results, nil
}

// peakMemory returns the peak resident memory of a finished command, in bytes.
func peakMemory(cmd *exec.Cmd) int64 {
	usage, ok := cmd.ProcessState.SysUsage().(*syscall.Rusage)
	if !ok {
		return 0
	}
	peak := int64(usage.Maxrss) //nolint:unconvert // Maxrss is an int32 on some systems.
	if runtime.GOOS != "darwin" {
		peak *= 1024 // Only macOS reports bytes. The other systems report kibibytes.
	}
	return peak
}
