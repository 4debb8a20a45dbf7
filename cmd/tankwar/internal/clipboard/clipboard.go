// Package clipboard reads and writes the text on the desktop's clipboard, with no C
// compiler and no program that the system lacks. Read and Write wait for other
// programs, so no frame may call them. A browser has events instead: see package input.
package clipboard

import "errors"

// MaxBytes is the length of the longest text that Read returns.
const MaxBytes = 64 << 10

// ErrTooLong is Read's error for a longer one.
var ErrTooLong = errors.New("the text on the clipboard is longer than 64 KiB")
