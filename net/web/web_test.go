//go:build !js

package web

import (
	"bytes"
	"errors"
	"io"
	"net"
	"net/http"
	"net/http/httptest"
	"regexp"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/coder/websocket"

	"tankwar/net/web/internal/page"
)

const fakeClient = "\x00asm, or near enough"

// handler serves the real page, with a stand-in for the client.
func handler(client string, accept func(net.Conn)) http.Handler {
	return newHandler(page.Client{Game: deflate([]byte(client)), Runtime: []byte("//")}.Served(page.Host), accept)
}

func get(h http.Handler, path string, headers ...string) *httptest.ResponseRecorder {
	request, response := httptest.NewRequest(http.MethodGet, path, nil), httptest.NewRecorder()
	for i := 0; i < len(headers); i += 2 {
		request.Header.Set(headers[i], headers[i+1])
	}
	h.ServeHTTP(response, request)
	return response
}

func clientPath(h http.Handler) string {
	return "/" + regexp.MustCompile(`"(\w+)/load.js"`).FindStringSubmatch(get(h, "/").Body.String())[1] + "/tankwar.wasm"
}

func TestEverythingThatThePageNamesIsServedHere(t *testing.T) {
	h := handler(fakeClient, nil)
	index := get(h, "/")
	links := regexp.MustCompile(`(?:src|href)="([^"]*)"`).FindAllStringSubmatch(index.Body.String(), -1)
	for _, link := range links {
		if r := get(h, "/"+link[1]); r.Code != http.StatusOK || r.Header().Get("Content-Type") == "" {
			t.Errorf("%s: %d %v", link[1], r.Code, r.Header())
		}
	}
	if len(links) == 0 || !strings.Contains(index.Body.String(), `max="20"`) || index.Header().Get("Content-Security-Policy") != policy {
		t.Errorf("%v\n%s", index.Header(), index.Body)
	}
}

func TestClientIsCompressedAndCachedUntilItChanges(t *testing.T) {
	h := handler(fakeClient, nil)
	r := get(h, clientPath(h), "Accept-Encoding", "gzip, br")
	if r.Header().Get("Content-Encoding") != "gzip" || r.Header().Get("Content-Type") != "application/wasm" ||
		!strings.Contains(r.Header().Get("Cache-Control"), "immutable") || !bytes.Equal(r.Body.Bytes(), deflate([]byte(fakeClient))) {
		t.Errorf("%d %v", r.Code, r.Header())
	}
	if plain := get(h, clientPath(h)).Body.String(); plain != fakeClient {
		t.Errorf("without gzip: %q", plain)
	}
	again := []string{"Accept-Encoding", "gzip", "If-None-Match", get(h, "/", "Accept-Encoding", "gzip").Header().Get("ETag")}
	next := handler("a later release", nil)
	if same, later := get(h, "/", again...).Code, get(next, "/", again...).Code; same != http.StatusNotModified || later != http.StatusOK {
		t.Errorf("asking again: %d, and %d after an upgrade", same, later)
	}
	if clientPath(next) == clientPath(h) {
		t.Error("an upgrade keeps the client's address")
	}
}

func TestABuildWithoutTheClientNamesTheCommand(t *testing.T) {
	if _, err := readClient(fstest.MapFS{}); !errors.Is(err, ErrNoClient) || !strings.Contains(err.Error(), "go generate ./net/web") {
		t.Error(err)
	}
}

func started(t *testing.T, accept func(net.Conn)) *Server {
	t.Helper()
	s, err := listen("127.0.0.1:0", handler(fakeClient, accept))
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { s.Close() })
	return s
}

func TestSocketIsAStreamFromTheBrowsersAddress(t *testing.T) {
	remote := make(chan net.Addr, 1)
	address := started(t, func(c net.Conn) {
		defer c.Close()
		remote <- c.RemoteAddr()
		_, _ = io.Copy(c, c)
	}).Addr().String()
	conn, err := Dial(t.Context(), "ws://"+address+"/"+SocketPath)
	if err != nil {
		t.Fatal(err)
	}
	defer conn.Close()
	sent := bytes.Repeat([]byte("tank"), 50_000)
	go conn.Write(sent) //nolint:errcheck // the read below would fail
	got := make([]byte, len(sent))
	if _, err := io.ReadFull(conn, got); err != nil || !bytes.Equal(got, sent) {
		t.Errorf("the echo differs: %v", err)
	}
	if from, ok := (<-remote).(*net.TCPAddr); !ok || !from.IP.IsLoopback() {
		t.Errorf("from %v", from)
	}
}

func TestOnlyThePagesOwnOriginMayOpenTheSocket(t *testing.T) {
	address := started(t, func(c net.Conn) { c.Close() }).Addr().String()
	for origin, allowed := range map[string]bool{
		"http://" + address: true, "http://other.example": false, "http://127.0.0.1:1": false, "null": false,
	} {
		options := &websocket.DialOptions{HTTPHeader: http.Header{"Origin": {origin}}}
		socket, response, err := websocket.Dial(t.Context(), "ws://"+address+"/"+SocketPath, options) //nolint:bodyclose // the library owns the body
		if err == nil {
			_ = socket.CloseNow()
		}
		if (err == nil) != allowed || !allowed && response.StatusCode != http.StatusForbidden {
			t.Errorf("%s: %v", origin, err)
		}
	}
}

func TestOneAddressCannotHoldEveryConnectionUnlessAllowed(t *testing.T) {
	for _, lifted := range []bool{false, true} {
		s := started(t, nil)
		if lifted {
			s.LiftAddressLimit()
		}
		var last net.Conn
		for range maxFetchesPerAddress + 1 {
			conn, err := net.Dial("tcp", s.Addr().String())
			if err != nil {
				t.Fatal(err)
			}
			defer conn.Close()
			last = conn
		}
		_, _ = io.WriteString(last, "GET / HTTP/1.0\r\n\r\n")
		if answer, err := io.ReadAll(last); (len(answer) > 0) != lifted {
			t.Errorf("lifted %v: one past the limit got %.20q, %v", lifted, answer, err)
		}
	}
}

// A socket that the host has closed counts against no limit, so few may wait for an answer.
func TestClosedSocketsDoNotPileUp(t *testing.T) {
	closed := make(chan struct{})
	address := started(t, func(c net.Conn) { c.Close(); closed <- struct{}{} }).Addr().String()
	var sockets []*websocket.Conn
	for range 2 * maxClosing {
		socket, _, err := websocket.Dial(t.Context(), "ws://"+address+"/"+SocketPath, nil) //nolint:bodyclose // the library owns the body
		if err != nil {
			t.Fatal(err)
		}
		<-closed
		sockets = append(sockets, socket)
	}
	asked := 0
	for _, socket := range sockets {
		if _, _, err := socket.Read(t.Context()); websocket.CloseStatus(err) == websocket.StatusNormalClosure {
			asked++
		}
		_ = socket.CloseNow()
	}
	if asked == 0 || asked == len(sockets) {
		t.Errorf("the server waited for %d of %d silent peers", asked, len(sockets))
	}
}
