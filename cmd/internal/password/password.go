// Package password reads a password from a file, which keeps it out of the list of processes.
package password

import (
	"fmt"
	"io"
	"os"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

const maxPasswordFile = 1024 // bytes

// File is the path of a password, which a flag would show to every user of the machine.
type File string

// Read returns the file's one line, without the space round it, and "" for no file.
func (path File) Read() (string, error) {
	if path == "" {
		return "", nil
	}
	f, err := os.Open(string(path))
	if err != nil {
		return "", fmt.Errorf("cannot read the password: %w", err)
	}
	defer f.Close()
	decoded := transform.NewReader(f, unicode.BOMOverride(unicode.UTF8.NewDecoder()))
	text, err := io.ReadAll(io.LimitReader(decoded, maxPasswordFile+1))
	if err != nil {
		return "", fmt.Errorf("cannot read the password: %w", err)
	}
	password := strings.TrimSpace(string(text))
	if password == "" || len(text) > maxPasswordFile || strings.ContainsAny(password, "\r\n") {
		return "", fmt.Errorf("%s must hold a password and nothing else: one line of at most %d bytes", path, maxPasswordFile)
	}
	// Such a password could never be typed, and would lock everyone out.
	if strings.ContainsAny(password, "\x00\ufffd") {
		return "", fmt.Errorf("%s is not UTF-8 text: save it as UTF-8", path)
	}
	return password, nil
}
