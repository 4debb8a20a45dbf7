package web

import (
	"bytes"
	"compress/gzip"
	"crypto/sha256"
	"encoding/binary"
	"fmt"
	"io"
	"io/fs"
	"net"
	"net/http"
	"path"
	"strconv"
	"strings"
	"time"

	"github.com/coder/websocket"
)

// policy keeps the page from loading anything from elsewhere, and other sites
// from framing it. Ebitengine's text input calls eval, and oto's worklet is a blob.
const policy = "default-src 'self'; script-src 'self' 'unsafe-eval' blob:; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"

// newHandler serves the page and the WebSocket, or fails with ErrNoClient.
func newHandler(files fs.FS, accept func(net.Conn)) (http.Handler, error) {
	mux, closing := http.NewServeMux(), make(chan struct{}, maxClosing)
	mux.HandleFunc("GET /"+SocketPath, func(w http.ResponseWriter, r *http.Request) {
		if socket, err := websocket.Accept(w, r, nil); err == nil { // else it has answered
			accept(newStream(socket, closing))
		}
	})
	return mux, addFiles(mux, files)
}

// addFiles serves each file under a version that is a digest of them all. A
// browser keeps a version for good, and asks again only for the page that names it.
func addFiles(mux *http.ServeMux, files fs.FS) error {
	if err := hasClient(files); err != nil {
		return err
	}
	names, err := fs.Glob(files, "page/*")
	if err != nil {
		return err
	}
	digest, content := sha256.New(), map[string][]byte{}
	for _, name := range append(names, runtimeFile, clientFile) {
		data, err := fs.ReadFile(files, name)
		if err != nil {
			return err
		}
		content[path.Base(name)] = data
		digest.Write(data)
	}
	version := fmt.Sprintf("%x", digest.Sum(nil)[:8])
	client := content[path.Base(clientFile)]
	inflated := binary.LittleEndian.Uint32(client[max(len(client)-4, 0):]) // how a gzip file ends
	fill := strings.NewReplacer("{{version}}", version, "{{size}}", strconv.Itoa(int(inflated)))
	for name, data := range content {
		f := file{tag: `"` + version + `"`, cache: "public, max-age=31536000, immutable"}
		route := "GET /" + version + "/" + strings.TrimSuffix(name, ".gz")
		if name == "index.html" {
			route, f.cache, data = "GET /{$}", "no-cache", []byte(fill.Replace(string(data)))
		}
		if !strings.HasSuffix(name, ".gz") {
			data = deflate(data)
		}
		f.kind, f.gzipped = contentType(name), data
		mux.Handle(route, f)
	}
	return nil
}

// contentType does not ask package mime, which on Windows repeats whatever the registry says.
func contentType(name string) string {
	return map[string]string{
		".html": "text/html; charset=utf-8",
		".js":   "text/javascript; charset=utf-8",
		".css":  "text/css; charset=utf-8",
		".svg":  "image/svg+xml",
		".gz":   "application/wasm",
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
