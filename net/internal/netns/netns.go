// Package netns runs a test on a network of its own, made of Linux network
// namespaces, so that its broadcasts and pings reach no real interface.
package netns

import (
	"context"
	"flag"
	"fmt"
	"os"
	"os/exec"
	"slices"
	"strconv"
	"strings"
	"testing"
)

// roleVariable tells a test that it runs in a namespace, and as whom.
const roleVariable = "TANKWAR_NETNS_ROLE"

// mainRole is the role of the process that Isolate starts.
const mainRole = "main"

// Isolate reruns the calling top-level test with loopback alone, and mounts of its own.
// It returns true there. In the first process it returns false once the rerun has
// ended, and the test must return. Without root, iproute2 or one of the programs
// named, it skips the test, or fails it when CI is "true".
func Isolate(t *testing.T, programs ...string) bool {
	t.Helper()
	if os.Getenv(roleVariable) != "" {
		return true
	}
	report := t.Skipf
	if os.Getenv("CI") == "true" {
		report = t.Fatalf
	}
	for _, program := range programs {
		if _, err := exec.LookPath(program); err != nil {
			report("needs %s on PATH", program)
		}
	}
	if out, err := exec.Command("unshare", "--net", "ip", "link", "set", "lo", "up").CombinedOutput(); err != nil {
		report("needs Linux, root and iproute2 to make a network namespace: %v %s", err, out)
	}
	test := rerun(t.Context(), t, mainRole)
	if testing.Verbose() {
		test.Args = append(test.Args, "-test.v")
	}
	out, err := test.CombinedOutput()
	if err != nil {
		t.Fatalf("in its namespace: %v\n%s", err, out)
	}
	t.Logf("in its namespace:%s", out)
	return false
}

// Role returns the name that [Machine] gave this process, or "" in the test itself.
func Role() string {
	if role := os.Getenv(roleVariable); role != mainRole {
		return role
	}
	return ""
}

// Cable joins the test's namespace to a machine. Each end has an address with its
// prefix length, such as "10.1.0.1/24".
type Cable struct{ Here, There string }

// Machine reruns an isolated test in a further namespace, where [Role] returns
// role, and plugs the cables in. The machine's standard input closes, and it is
// killed, when the test ends.
func Machine(t *testing.T, role string, cables ...Cable) {
	t.Helper()
	if os.Getenv(roleVariable) != mainRole {
		t.Fatal("netns.Machine needs an isolated test")
	}
	machine := rerun(t.Context(), t, role)
	machine.Stderr = os.Stderr
	_, err := machine.StdinPipe()
	check(t, err)
	stdout, err := machine.StdoutPipe()
	check(t, err)
	check(t, machine.Start())
	t.Cleanup(func() { _ = machine.Wait() })
	_, err = stdout.Read(make([]byte, 1)) // the blank line: its namespace exists
	check(t, err)

	pid := strconv.Itoa(machine.Process.Pid)
	for i, cable := range cables {
		name := fmt.Sprintf("v%s-%d", pid, i)
		Run(t, "ip link add", name, "type veth peer name", name, "netns", pid)
		for _, end := range [][2]string{{"", cable.Here}, {"nsenter --net --target " + pid, cable.There}} {
			enter, address := end[0], end[1]
			Run(t, enter, "ip address add", address, "dev", name)
			Run(t, enter, "ip link set", name, "up")
		}
	}
}

// Run runs a command, given as words between spaces, that must succeed.
func Run(t *testing.T, words ...string) {
	t.Helper()
	args := strings.Fields(strings.Join(words, " "))
	if out, err := exec.Command(args[0], args[1:]...).CombinedOutput(); err != nil {
		t.Fatalf("%v: %v\n%s", args, err, out)
	}
}

func rerun(ctx context.Context, t *testing.T, role string) *exec.Cmd {
	return rerunUnder(ctx, t, role, "unshare", "--net", "--mount", "sh", "-c", `ip link set lo up && echo && exec "$@"`, "sh")
}

// rerunUnder returns the command that runs the top-level test again, behind a prefix, with the package's own flags.
func rerunUnder(ctx context.Context, t *testing.T, role string, prefix ...string) *exec.Cmd {
	test, _, _ := strings.Cut(t.Name(), "/")
	args := slices.Concat(prefix, []string{os.Args[0], "-test.run=^" + test + "$", "-test.timeout=2m"})
	flag.Visit(func(f *flag.Flag) {
		if !strings.HasPrefix(f.Name, "test.") {
			args = append(args, "-"+f.Name+"="+f.Value.String())
		}
	})
	cmd := exec.CommandContext(ctx, args[0], args[1:]...)
	cmd.Env = append(os.Environ(), roleVariable+"="+role)
	return cmd
}

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
