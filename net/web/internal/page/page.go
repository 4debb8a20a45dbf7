// Package page puts together the files that a browser loads, for a host to serve or
// for a static site.
package page

import (
	"crypto/sha256"
	"embed"
	"encoding/binary"
	"fmt"
	"io/fs"
	"path"
	"strconv"
	"strings"
)

// Policy keeps the page from loading anything from elsewhere. Ebitengine's text input
// calls eval, and oto's worklet is a blob.
const Policy = "default-src 'self'; script-src 'self' 'unsafe-eval' blob:; base-uri 'none'; form-action 'none'"

// The names of Go's glue and of the page itself.
const (
	RuntimeName = "wasm_exec.js"
	Index       = "index.html"
)

//go:embed files
var files embed.FS

// Client is the game, built for a browser.
type Client struct {
	Game       []byte // the WebAssembly, gzipped
	CommonFont []byte // the characters that every page fetches, gzipped
	WholeFont  []byte // what a page fetches when it needs another, gzipped
	Runtime    []byte // Go's glue to JavaScript
}

// parts returns the fields by the names of the files that hold them between builds.
func (c *Client) parts() map[string]*[]byte {
	return map[string]*[]byte{"tankwar.wasm.gz": &c.Game, "common.font.gz": &c.CommonFont, "whole.font.gz": &c.WholeFont, RuntimeName: &c.Runtime}
}

// Files returns what to put in a folder for ReadClient.
func (c Client) Files() map[string][]byte {
	content := map[string][]byte{}
	for name, part := range c.parts() {
		content[name] = *part
	}
	return content
}

// ReadClient reads the client whose Files are in a folder.
func ReadClient(from fs.FS, folder string) (c Client, err error) {
	for name, part := range c.parts() {
		if *part, err = fs.ReadFile(from, path.Join(folder, name)); err != nil {
			return Client{}, err
		}
	}
	return c, nil
}

// Site is the files by their paths. All but the Index are in a folder named for the
// Version, a digest of them all, so a browser may keep them for good.
type Site struct {
	Version string
	Files   map[string][]byte
}

// Server tells a page where its WebSocket leads.
type Server string

// The kinds of server.
const (
	Host  Server = "host"
	Relay Server = "relay" // and from there to the host of an invite
)

// Served returns the site for a server that sends the .wasm and .font files with a
// Content-Encoding of gzip, and answers the page's WebSocket.
func (c Client) Served(by Server) Site { return c.site("", by) }

// Static returns the site for a plain file server. The page inflates those files itself.
// Some servers give a .gz file a Content-Encoding, so they have another ending.
func (c Client) Static() Site { return c.site(".gzip", "") }

func (c Client) site(ending string, by Server) Site {
	digest, content := sha256.New(), map[string][]byte{}
	add := func(name string, data []byte) {
		content[name] = data
		digest.Write(data)
	}
	names, _ := fs.Glob(files, "files/*") // embedded files cannot fail
	for _, name := range names {
		data, _ := files.ReadFile(name)
		add(path.Base(name), data)
	}
	add(RuntimeName, c.Runtime)
	add("tankwar.wasm"+ending, c.Game)
	add("common.font"+ending, c.CommonFont)
	add("whole.font"+ending, c.WholeFont)

	s := Site{Version: fmt.Sprintf("%x", digest.Sum(nil)[:8]), Files: map[string][]byte{}}
	inflated := binary.LittleEndian.Uint32(c.Game[len(c.Game)-4:]) // how a gzip file ends
	s.Files[Index] = []byte(strings.NewReplacer("{{version}}", s.Version, "{{ending}}", ending, "{{policy}}", Policy,
		"{{size}}", strconv.Itoa(int(inflated)), "{{server}}", string(by)).Replace(string(content[Index])))
	delete(content, Index)
	for name, data := range content {
		s.Files[s.Version+"/"+name] = data
	}
	return s
}
