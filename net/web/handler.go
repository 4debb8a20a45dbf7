//go:build !js

package web

import (
	"bytes"
	"compress/gzip"
	"embed"
	"io"
	"io/fs"
	"net"
	"net/http"
	"path"
	"strings"
	"time"

	"github.com/coder/websocket"

	"tankwar/net/web/internal/page"
)

// policy also keeps other sites from framing the page, which only a header can.
const policy = page.Policy + "; frame-ancestors 'none'"

// built holds the files that go generate makes, if it has been run.
//
//go:embed all:client
var built embed.FS

// readClient returns the client among files, or fails with ErrNoClient.
func readClient(files fs.FS) (page.Client, error) {
	client, err := page.ReadClient(files, "client")
	if err != nil {
		return page.Client{}, ErrNoClient
	}
	return client, nil
}

// newHandler serves the page and the WebSocket. A browser asks again only for the
// page itself, which names the version of the rest.
func newHandler(site page.Site, accept func(net.Conn)) http.Handler {
	mux, closing := http.NewServeMux(), make(chan struct{}, maxClosing)
	mux.HandleFunc("GET /"+SocketPath, func(w http.ResponseWriter, r *http.Request) {
		if socket, err := websocket.Accept(w, r, nil); err == nil { // else it has answered
			accept(newStream(socket, closing))
		}
	})
	for name, data := range site.Files {
		f := file{kind: contentType(name), tag: `"` + site.Version + `"`, cache: "public, max-age=31536000, immutable", gzipped: data}
		if ending := path.Ext(name); ending != ".wasm" && ending != ".font" {
			f.gzipped = deflate(data)
		}
		if name == page.Index {
			name, f.cache = "{$}", "no-cache"
		}
		mux.Handle("GET /"+name, f)
	}
	return mux
}

// apologise answers for a relay that was built without the client.
func apologise(w http.ResponseWriter, _ *http.Request) {
	http.Error(w, `This relay has no game for browsers. Paste this page's link into Tank War, under Join.
此中继没有浏览器版游戏。请把本页的链接粘贴到 Tank War 的“加入”中。

For whoever runs it: `+ErrNoClient.Error(), http.StatusServiceUnavailable)
}

// contentType does not ask package mime, which on Windows repeats whatever the registry says.
func contentType(name string) string {
	return map[string]string{
		".html": "text/html; charset=utf-8",
		".js":   "text/javascript; charset=utf-8",
		".css":  "text/css; charset=utf-8",
		".svg":  "image/svg+xml",
		".wasm": "application/wasm",
		".font": "application/octet-stream",
	}[path.Ext(name)]
}

func deflate(data []byte) []byte {
	var out bytes.Buffer
	w := gzip.NewWriter(&out)
	_, _ = w.Write(data) // a Buffer takes everything
	_ = w.Close()
	return out.Bytes()
}

// file is something to serve, held compressed.
type file struct {
	kind, tag, cache string
	gzipped          []byte
}

func (f file) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	h := w.Header()
	h.Set("Content-Type", f.kind)
	h.Set("Content-Security-Policy", policy)
	h.Set("X-Content-Type-Options", "nosniff")
	h.Set("Cache-Control", f.cache)
	h.Set("Vary", "Accept-Encoding")
	if strings.Contains(r.Header.Get("Accept-Encoding"), "gzip") {
		h.Set("Content-Encoding", "gzip")
		h.Set("ETag", f.tag)
		http.ServeContent(w, r, "", time.Time{}, bytes.NewReader(f.gzipped))
	} else if plain, err := gzip.NewReader(bytes.NewReader(f.gzipped)); err == nil {
		_, _ = io.Copy(w, plain) // fails only if the browser has gone
	}
}
