// Package tokens keeps the secrets that prove which seats were this player's, so
// that the game gets them back after a crash.
package tokens

import (
	"log/slog"
	"path/filepath"
	"slices"

	"tankwar/cmd/tankwar/internal/store"
	"tankwar/net/protocol"
)

// version is that of the file's format.
const version = 1

type contents struct {
	Version int    `toml:"version"`
	Seats   []seat `toml:"seat"` // newest first
}

type seat struct {
	Name  string `toml:"name"`
	Token string `toml:"token"`
}

// File is a client.TokenStore for the player of one name. All of a user's windows
// share the file, so it is read afresh for each use.
type File struct{ path, name string }

// In returns the store in a folder, for a player's name.
func In(folder, name string) File { return File{filepath.Join(folder, "seats.toml"), name} }

// load returns no seats for a file that cannot be read: its tokens were good for minutes only.
func (f File) load() contents {
	var c contents
	if err := store.Load(f.path, &c); err != nil || c.Version != version {
		c.Seats = nil
	}
	return c
}

// Tokens implements client.TokenStore.
func (f File) Tokens() (tokens []string) {
	for _, s := range f.load().Seats {
		if s.Name == f.name {
			tokens = append(tokens, s.Token)
		}
	}
	return tokens
}

// Keep implements client.TokenStore. It leaves a later release's file alone.
func (f File) Keep(token string) {
	old := f.load()
	if old.Version > version {
		return
	}
	seats := slices.DeleteFunc(old.Seats, func(s seat) bool { return s.Token == token })
	seats = slices.Insert(seats, 0, seat{f.name, token})
	data, err := store.Encode(contents{version, seats[:min(len(seats), protocol.MaxReclaims)]})
	if err == nil {
		err = store.Save(f.path, data)
	}
	if err != nil {
		slog.Warn("this seat cannot be taken up again after a crash", "error", err)
	}
}
