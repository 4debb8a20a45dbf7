//go:build linux

package main

import (
	"bufio"
	"fmt"
	"os"
	"os/exec"
	"strings"
	"syscall"
	"time"

	"golang.org/x/sys/unix"
)

// process is a program that bench has started.
type process struct {
	cmd    *exec.Cmd
	stdout *bufio.Reader
}

// rig is the processes of one measurement.
type rig struct {
	env       []string
	processes []*process
}

// start runs a program until the rig stops or bench dies. Its output is dropped,
// unless it is to be read.
func (r *rig) start(read bool, name string, args ...string) (*process, error) {
	p := &process{cmd: exec.Command(name, args...)}
	p.cmd.Env = append(os.Environ(), r.env...)
	p.cmd.SysProcAttr = &syscall.SysProcAttr{Pdeathsig: syscall.SIGKILL}
	if read {
		stdout, err := p.cmd.StdoutPipe()
		if err != nil {
			return nil, err
		}
		p.stdout = bufio.NewReader(stdout)
	}
	if err := p.cmd.Start(); err != nil {
		return nil, err
	}
	r.processes = append(r.processes, p)
	return p, nil
}

// startScreen gives the rig's later programs a virtual display. Having no socket
// file, it is private to the network namespace.
func (r *rig) startScreen(size string) error {
	screen, err := r.start(true, "Xvfb", "-screen", "0", size+"x24", "-displayfd", "1", "-nolisten", "unix")
	if err != nil {
		return err
	}
	display, err := screen.readyWord()
	r.env = append(r.env, "DISPLAY=:"+display, "WAYLAND_DISPLAY=")
	return err
}

func (r *rig) stop() {
	for _, p := range r.processes {
		_ = p.cmd.Process.Kill()
		_ = p.cmd.Wait()
	}
}

// readyWord returns the last word of the program's first line, by which it says
// that it is ready and where.
func (p *process) readyWord() (string, error) {
	line, err := p.stdout.ReadString('\n')
	if err != nil {
		return "", fmt.Errorf("%s did not start: %w", p.cmd.Path, err)
	}
	return strings.TrimSpace(line[strings.LastIndex(line, " ")+1:]), nil
}

// cpuTime returns the user and system time of all the process's threads. Its CPU
// clock is exact, where /proc/PID/stat counts in steps of 10 ms.
func (p *process) cpuTime() (time.Duration, error) {
	var now unix.Timespec
	clock := int32(^p.cmd.Process.Pid<<3 | 2) // as clock_getcpuclockid(3) makes it
	if err := unix.ClockGettime(clock, &now); err != nil {
		return 0, fmt.Errorf("read the CPU time of %s: %w", p.cmd.Path, err)
	}
	return time.Duration(now.Nano()), nil
}

// peakMiB returns the most memory that the process has had resident.
func (p *process) peakMiB() (float64, error) {
	status, err := os.ReadFile(fmt.Sprintf("/proc/%d/status", p.cmd.Process.Pid))
	if err != nil {
		return 0, err
	}
	var kib float64
	_, field, _ := strings.Cut(string(status), "VmHWM:")
	if _, err := fmt.Sscan(field, &kib); err != nil {
		return 0, fmt.Errorf("%s has ended", p.cmd.Path)
	}
	return kib / 1024, nil
}
