//go:build js

package store

import (
	"io"
	"io/fs"
	"strings"
	"syscall/js"

	"tankwar/maps/cause"
)

// Folders returns the prefix of the game's keys in local storage, twice.
func Folders() (config, data string, err error) { return "tankwar", "tankwar", nil }

// storage calls a method of local storage, which throws when it is full or switched off.
func storage(method string, args ...any) (result js.Value, err error) {
	defer func() {
		if thrown := recover(); thrown != nil {
			err = cause.Errorf("browser_storage", "the browser's local storage: %v", thrown)
		}
	}()
	return js.Global().Get("Reflect").Call("get", js.Global(), "localStorage").Call(method, args...), nil
}

func open(path string) (io.ReadCloser, error) {
	item, err := storage("getItem", path)
	if err != nil || item.IsNull() {
		return nil, fs.ErrNotExist
	}
	return io.NopCloser(strings.NewReader(item.String())), nil
}

// Save replaces what is stored under path.
func Save(path string, data []byte) error {
	_, err := storage("setItem", path, string(data))
	return err
}
