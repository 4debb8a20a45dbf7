// Package cause makes errors that can be put into any language. Beside its
// English text, such an error keeps a code and the values that went into the
// text, and it keeps both as JSON. The package lies under maps because every
// other layer may import that one.
//
// The text for a code in another language is its entry under [cause] in
// assets/lang, where {{.A}}, {{.B}} and so on stand for the fields in order.
// Codes travel between machines, so a released code never changes its fields.
package cause

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"strings"
	"syscall"
)

// Error is an error with a code and fields. With no Code it is plain text, such
// as a number, a path or the words of a library.
type Error struct {
	Code   string  `json:"code,omitempty"`
	Text   string  `json:"text"`             // in English
	Fields []Error `json:"fields,omitempty"` // one for each verb of the format

	wraps error
}

// Error returns the English text.
func (e *Error) Error() string { return e.Text }

// Unwrap leads to the errors that were given for %w.
func (e *Error) Unwrap() error { return e.wraps }

// Errorf is fmt.Errorf with a code. An argument that is an error keeps its own
// code, so that it is translated too.
func Errorf(code, format string, args ...any) error {
	plain := fmt.Errorf(format, args...)
	e := &Error{Code: code, Text: plain.Error(), wraps: plain}
	recorders := make([]any, len(args))
	for i, arg := range args {
		recorders[i] = recorder{arg, e}
	}
	fmt.Fprintf(io.Discard, strings.ReplaceAll(format, "%w", "%v"), recorders...)
	return e
}

// recorder adds a value to an error's fields, as the format's verb prints it.
type recorder struct {
	value any
	into  *Error
}

func (r recorder) Format(state fmt.State, verb rune) {
	field := Error{Text: fmt.Sprintf(fmt.FormatString(state, verb), r.value)}
	if err, ok := r.value.(error); ok {
		field = *Of(err)
	}
	r.into.Fields = append(r.into.Fields, field)
}

// systemErrors are those of the operating system that players meet.
var systemErrors = []struct {
	code string
	errs []error
}{
	{"system_missing", []error{syscall.ENOENT, fs.ErrNotExist}},
	{"system_denied", []error{syscall.EACCES, fs.ErrPermission}},
	{"system_full", []error{syscall.ENOSPC}},
	{"system_read_only", []error{syscall.EROFS}},
	{"system_in_use", []error{syscall.EADDRINUSE}},
	{"system_not_ours", []error{syscall.EADDRNOTAVAIL}},
}

// Of returns any error as an Error with the same text, and nil for nil. What a
// wrapper such as fmt.Errorf("%s: %w") puts round a cause stays as plain text.
func Of(err error) *Error {
	if err == nil {
		return nil
	}
	text := err.Error()
	if e, ok := errors.AsType[*Error](err); ok {
		return within(text, e)
	}
	innermost := err
	for errors.Unwrap(innermost) != nil {
		innermost = errors.Unwrap(innermost)
	}
	for _, system := range systemErrors {
		for _, known := range system.errs {
			switch {
			case errors.Is(innermost, known):
				return within(text, &Error{Code: system.code, Text: innermost.Error()})
			case strings.HasSuffix(text, ": "+known.Error()): // Package atomic keeps only the words.
				return within(text, &Error{Code: system.code, Text: known.Error()})
			}
		}
	}
	return &Error{Text: text}
}

// within returns the Error for a text that has the text of inner in it.
func within(text string, inner *Error) *Error {
	switch at := strings.LastIndex(text, inner.Text); {
	case text == inner.Text:
		return inner
	case at < 0:
		return &Error{Text: text}
	default:
		return &Error{Code: "within", Text: text, Fields: []Error{{Text: text[:at]}, *inner, {Text: text[at+len(inner.Text):]}}}
	}
}
