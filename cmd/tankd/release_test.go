package main

import (
	"archive/zip"
	"bytes"
	"encoding/json"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"sync"
	"testing"
	"time"

	"tankwar/cmd/internal/bots"
	"tankwar/cmd/internal/need"
	"tankwar/net/client"
)

// buildRelease builds tankd from the commit that .ci/release names.
func buildRelease(t *testing.T) program {
	named, err := os.ReadFile("../../.ci/release")
	if err != nil {
		need.Missing(t, "needs the repository: "+err.Error())
	}
	commit := strings.TrimSpace(string(named))
	archive, err := exec.Command(need.Program(t, "git"), "-C", "../..", "archive", "--format=zip", commit).Output()
	if err != nil {
		need.Missing(t, "needs a git clone that has the commit "+commit)
	}
	files, err := zip.NewReader(bytes.NewReader(archive), int64(len(archive)))
	check(t, err)
	dir := t.TempDir()
	check(t, os.CopyFS(dir, files))
	binary := filepath.Join(dir, "tankd.exe") // Windows needs the extension, and the others do not mind it
	if out, err := exec.Command("go", "build", "-C", dir, "-buildvcs=false", "-o", binary, "./cmd/tankd").CombinedOutput(); err != nil {
		t.Fatalf("building the release: %v\n%s", err, out)
	}
	return program{binary}
}

// meeting is a match between builds: a server, and a bot of each guest.
type meeting struct {
	server program
	flags  []string // of tankd serve
	guests []guest
	// narrow puts them on a network that drops the datagrams that an MTU of 576 would split.
	narrow bool
}

type guest struct {
	program
	// refusal, unless empty, is part of what the guest must be told in place of playing.
	refusal string
}

func TestPlayingWithTheRelease(t *testing.T) {
	t.Parallel()
	release := buildRelease(t)
	old, current := guest{program: release}, guest{program: thisBuild}
	meetings := map[string]meeting{
		"a released guest on a narrow path": {server: thisBuild, flags: []string{"--mode", "raid"}, guests: []guest{old, current}, narrow: true},
		"a released host on a narrow path":  {server: release, flags: []string{"--mode", "raid"}, guests: []guest{current}, narrow: true},
	}
	for _, mode := range []string{"classic", "campaign", "raid", "deathmatch", "teams", "bases"} {
		flags := []string{"--mode", mode}
		meetings[mode+" on this build"] = meeting{server: thisBuild, flags: flags, guests: []guest{old, current}}
		meetings[mode+" on the release"] = meeting{server: release, flags: flags, guests: []guest{old, current}}
	}
	outdated := guest{program: release, refusal: "Update the game"}
	meetings["a later mode"] = meeting{server: thisBuild, flags: []string{"--mode", "survivor"}, guests: []guest{outdated, current}}
	meetings["sixteen seats"] = meeting{server: thisBuild, flags: []string{"--mode", "teams", "--seats", "16"}, guests: []guest{outdated, current}}
	meetings["the arsenal"] = meeting{server: thisBuild, flags: []string{"--mode", "teams", "--arsenal"}, guests: []guest{outdated, current}}
	meetings["a mutator"] = meeting{server: thisBuild, flags: []string{"--mode", "teams", "--mutator", "onehit"}, guests: []guest{outdated, current}}
	meetings["the warlord"] = meeting{server: thisBuild, flags: []string{"--mode", "campaign", "--script", "testdata/warlord.stage"}, guests: []guest{old, current}}
	meetings["stage 12"] = meeting{server: thisBuild, flags: []string{"--mode", "campaign", "--stage", "12"}, guests: []guest{old, current}}
	meetings["later enemies"] = meeting{server: thisBuild, flags: []string{"--script", "testdata/sniper.stage"}, guests: []guest{outdated, current}}
	meetings["a party"] = meeting{server: thisBuild, flags: []string{"--party"}, guests: []guest{outdated, current}}
	meetings["a rotation"] = meeting{
		server: thisBuild, flags: []string{"--mode", "deathmatch", "--time-limit", "1", "--rotate", "hill:,teams:"}, guests: []guest{old, current},
	}
	tests := map[string]func(*testing.T){}
	for name, m := range meetings {
		tests[name] = m.play
	}
	tests["a released guest whose host leaves"] = func(t *testing.T) { leaveBehind(t, release) }
	allAtOnce(t, tests)
}

// leaveBehind has a match go on without its server, and without a guest that cannot follow.
func leaveBehind(t *testing.T, release program) {
	server := thisBuild.command(t, "serve", "--standby", "--listen", "127.0.0.1:0", "--start-at", "2")
	address := launch(t, server, server.StdoutPipe)
	var complaint bytes.Buffer
	old, heir := release.command(t, "bots", address, "--duration", "5m"), thisBuild.command(t, "bots", address, "--standby", "--duration", "5m")
	old.Stderr = &complaint
	check(t, old.Start())
	check(t, heir.Start())
	t.Cleanup(func() { _ = heir.Wait() })
	watcher := client.Dial(address, client.Config{Watch: true})
	defer watcher.Close()
	for deadline := time.Now().Add(time.Minute); watcher.Match() == nil || watcher.Succession().Address == ""; time.Sleep(10 * time.Millisecond) {
		if watcher.Update(); time.Now().After(deadline) {
			t.Fatal("nobody stands by")
		}
	}
	there := watcher.Succession().Address
	if server.Process.Signal(os.Interrupt) != nil {
		t.Skip("this system cannot interrupt a process")
	}
	if old.Wait() == nil || !strings.Contains(complaint.String(), there) {
		t.Fatalf("it was told %q, and not of %s", &complaint, there)
	}
	if out, err := release.command(t, "bots", there, "--duration", "200ms").CombinedOutput(); err != nil {
		t.Errorf("it cannot play there: %v: %s", err, out)
	}
}

func (m meeting) play(t *testing.T) {
	var players int
	for _, g := range m.guests {
		if g.refusal == "" {
			players++
		}
	}
	var enter program // the words that put a command on the meeting's network
	duration, transport := "5s", "kcp"
	if m.narrow {
		enter, duration, transport = narrowNetwork(t), "10s", "tcp"
	}
	replays := t.TempDir()
	flags := append([]string{"serve", "--listen", "127.0.0.1:0", "--record", replays, "--start-at", strconv.Itoa(max(players, 1))}, m.flags...)
	server := m.server.within(enter).command(t, flags...)
	address := launch(t, server, server.StdoutPipe)

	var playing sync.WaitGroup
	for i, g := range m.guests {
		playing.Go(func() {
			var complaint bytes.Buffer
			cmd := g.within(enter).command(t, "bots", address, "--json", "--duration", duration)
			cmd.Stderr = &complaint
			out, err := cmd.Output()
			var r bots.Report
			switch {
			case g.refusal != "":
				if err == nil || !strings.Contains(complaint.String(), g.refusal) {
					t.Errorf("guest %d was told %q, want %q", i, &complaint, g.refusal)
				}
			case err != nil || json.Unmarshal(out, &r) != nil:
				t.Errorf("guest %d: %v: %s%s", i, err, out, &complaint)
			// A snapshot counts once it has been decoded, and a latency once one shows the guest's keys.
			case r.ConnectedAtEnd != 1 || r.Rejoins != 0 || r.Desyncs != 0 || r.Transport != transport ||
				r.SnapshotsPerSecond == 0 || r.SnapshotBytesMin != r.SnapshotBytesMax || r.InputLatency.P50 == 0:
				t.Errorf("guest %d reports %s", i, out)
			}
		})
	}
	playing.Wait()

	// Whoever could play the match can open its replay, even while it is being written.
	files, err := filepath.Glob(filepath.Join(replays, "*"))
	if players > 0 && len(files) == 0 {
		t.Fatalf("no replay: %v", err)
	}
	for i, g := range m.guests {
		if g.refusal != "" {
			continue
		}
		if out, err := g.command(t, "inspect", files[0]).CombinedOutput(); err != nil {
			t.Errorf("guest %d cannot open the replay: %v: %s", i, err, out)
		}
	}
}

func (p program) within(enter program) program { return append(enter[:len(enter):len(enter)], p...) }

// narrowNetwork makes a network namespace, and returns the words that enter it.
func narrowNetwork(t *testing.T) program {
	const script = `ip link set lo up &&
		nft 'add table ip narrow { chain in { type filter hook input priority 0; ip protocol udp ip length > 576 drop; }; }' &&
		echo && exec sleep 600`
	holder := exec.CommandContext(t.Context(), need.Program(t, "unshare"), "--net", "sh", "-c", script)
	ready, err := holder.StdoutPipe()
	check(t, err)
	check(t, holder.Start())
	t.Cleanup(func() { _ = holder.Wait() })
	if _, err := ready.Read(make([]byte, 1)); err != nil {
		need.Missing(t, "needs root, iproute2 and nftables to make a narrow network")
	}
	return program{need.Program(t, "nsenter"), "--net", "--target", strconv.Itoa(holder.Process.Pid)}
}
