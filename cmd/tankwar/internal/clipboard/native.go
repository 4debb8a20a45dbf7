//go:build windows || darwin

package clipboard

import (
	"errors"
	"syscall"

	"github.com/atotto/clipboard"
)

// Read returns the text on the clipboard, which is empty if that holds none.
func Read() (string, error) {
	text, err := clipboard.ReadAll()
	switch {
	case errors.Is(err, syscall.Errno(0)): // Windows, when there is no text
		return "", nil
	case len(text) > MaxBytes:
		return "", ErrTooLong
	}
	return text, err
}

// Write puts text on the clipboard.
func Write(text string) error { return clipboard.WriteAll(text) }
