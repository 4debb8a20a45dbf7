//go:build !js

package webpage_test

import (
	"bufio"
	"cmp"
	"context"
	"encoding/json"
	"image"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/coder/websocket"
	"github.com/coder/websocket/wsjson"

	"tankwar/cmd/internal/need"
	"tankwar/game"
)

// preferences keep Firefox on loopback, where it needs no names, and let it draw in software.
const preferences = `user_pref("network.dns.disabled", true);
user_pref("network.proxy.type", 0);
user_pref("network.trr.mode", 5);
user_pref("media.peerconnection.ice.obfuscate_host_addresses", false);
user_pref("webgl.force-enabled", true);
user_pref("intl.accept_languages", "en");
`

// WebDriver's codes for keys.
const (
	enterKey = "\ue006"
	downKey  = "\ue015"
)

// object is the parameters of a command, which differ from one to the next.
type object = map[string]any

// firefox is a tab of Firefox, driven by WebDriver BiDi, which go-rod does not speak.
type firefox struct {
	*console

	socket  *websocket.Conn
	answers chan bidiMessage
	tab     string
}

type bidiMessage struct {
	Type, Message string
	Result        json.RawMessage
	Params        struct{ Text, Level string } // of an entry of the log
}

// startDisplay starts an X server, and returns its name.
func startDisplay(t *testing.T) string {
	t.Helper()
	server := exec.CommandContext(t.Context(), need.Program(t, "Xvfb"), "-displayfd", "1", "-nolisten", "tcp", "-noreset")
	server.Cancel = func() error { return server.Process.Signal(os.Interrupt) } // so that it removes its socket
	out, err := server.StdoutPipe()
	if err := cmp.Or(err, server.Start()); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = server.Wait() })
	number, err := bufio.NewReader(out).ReadString('\n')
	if err != nil {
		t.Fatal(err)
	}
	return ":" + strings.TrimSpace(number)
}

func openFirefox(t *testing.T) *firefox {
	t.Helper()
	display := startDisplay(t) // headless, it has no WebGL
	profile := filepath.Dir(write(t, "user.js", preferences))
	command := exec.CommandContext(t.Context(), need.Program(t, "firefox-esr"), "--profile", profile, "--remote-debugging-port", "0")
	command.Env = append(os.Environ(), "HOME="+profile, "DISPLAY="+display, "WAYLAND_DISPLAY=")
	address := launchBrowser(t, command, "WebDriver BiDi listening on ")
	var err error
	f := &firefox{console: newConsole(t), answers: make(chan bidiMessage, 1)}
	if f.socket, _, err = websocket.Dial(t.Context(), address+"/session", nil); err != nil { //nolint:bodyclose // the library owns the body
		t.Fatal(err)
	}
	f.socket.SetReadLimit(-1)
	ctx, stop := context.WithTimeout(t.Context(), 5*patience)
	t.Cleanup(stop)
	go f.listen(ctx)
	f.call("session.new", object{"capabilities": object{"alwaysMatch": object{"acceptInsecureCerts": true}}})
	f.call("session.subscribe", object{"events": []string{"log.entryAdded"}})
	f.tab = f.call("browsingContext.create", object{"type": "tab"}).Context
	f.call("browsingContext.setViewport", object{"context": f.tab, "viewport": object{"width": laptop.size.X, "height": laptop.size.Y}})
	return f
}

func (f *firefox) listen(ctx context.Context) {
	defer close(f.answers)
	for {
		var m bidiMessage
		switch err := wsjson.Read(ctx, f.socket, &m); {
		case err != nil:
			return
		case m.Type != "event":
			f.answers <- m
		case m.Params.Level != "warn": // Firefox's advice on WebGL and sound
			f.hear(m.Params.Text)
		}
	}
}

// call runs a command, and returns those parts of its result that the test uses.
func (f *firefox) call(method string, params object) (result struct {
	Context string
	Data    []byte
},
) {
	f.t.Helper()
	if err := wsjson.Write(f.t.Context(), f.socket, object{"id": 1, "method": method, "params": params}); err != nil {
		f.t.Fatal(err)
	}
	if answer := <-f.answers; answer.Type != "success" || json.Unmarshal(answer.Result, &result) != nil {
		f.t.Fatalf("%s: %+v", method, answer)
	}
	return result
}

// keys does keyDown or keyUp, or both, with each key in turn.
func (f *firefox) keys(keys string, moves ...string) {
	var actions []object
	for _, key := range keys {
		for _, move := range moves {
			actions = append(actions, object{"type": move, "value": string(key)})
		}
	}
	f.call("input.performActions", object{"context": f.tab, "actions": []object{{"type": "key", "id": "keyboard", "actions": actions}}})
}

func (f *firefox) strike(keys string) { f.keys(keys, "keyDown", "keyUp") }

func TestFirefoxPlaysAndReloadsBehindAnHTTPSProxy(t *testing.T) {
	t.Parallel()
	s := serve(t, "--max-per-ip", "0", "--start-at", "1")
	link := serveProxy(t, s)
	f := openFirefox(t)
	f.tolerate("WebRTC: ICE failed") // on a machine with only loopback, where play stays on the WebSocket
	f.call("browsingContext.navigate", object{"context": f.tab, "url": link + "?debug"})
	f.shows("title", "Join the game")
	f.strike(enterKey)
	f.shows("guest", "Name")
	f.call("script.evaluate", object{"target": object{"context": f.tab}, "awaitPromise": true, "expression": `new Promise(async done => {
		const frame = () => new Promise(requestAnimationFrame);
		while (document.activeElement.tagName != "TEXTAREA") await frame();
		await frame(); await frame(); await frame(); // in which the field starts to listen
		done();
	})`})
	f.strike("Fox")
	f.holds("guest", "Name", "Fox")
	f.strike(enterKey)
	f.shows("lobby", "Fox")
	desktop := newWitness(t, s)
	f.shows("battle", "")

	f.call("browsingContext.reload", object{"context": f.tab, "wait": "complete"})
	f.forget()
	s.await(t, "rejoined", 1)
	f.shows("battle", "")
	f.keys(downKey, "keyDown")
	desktop.seesDriving(t, game.South)
	picture := f.call("browsingContext.captureScreenshot", object{"context": f.tab}).Data
	if err := os.WriteFile(filepath.Join(t.ArtifactDir(), "firefox.png"), picture, 0o600); err != nil {
		t.Error(err)
	}
	if n := colours(t, picture, image.Rectangle{Max: laptop.size}); n < 20 {
		t.Errorf("the battle is drawn in %d colours", n)
	}
}
