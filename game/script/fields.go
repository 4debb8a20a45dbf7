package script

import (
	"encoding/csv"
	"fmt"
	"math"
	"regexp"
	"strconv"
	"strings"
)

// fields is one line of a script, split at its commas. Its number methods keep
// the first error in err, so that a caller reads a whole line and checks once.
type fields struct {
	values []string
	err    error
}

// spaceAfterQuote matches what would keep package csv from seeing that a quoted field has ended.
var spaceAfterQuote = regexp.MustCompile(`"\s+,`)

// split returns the fields of a line, or nil if it is blank or a comment.
func split(line string) (*fields, error) {
	line, _, _ = strings.Cut(line, ";")
	if strings.TrimSpace(strings.NewReplacer(",", "", `"`, "").Replace(line)) == "" {
		return nil, nil
	}
	r := csv.NewReader(strings.NewReader(spaceAfterQuote.ReplaceAllString(strings.TrimSpace(line), `",`)))
	r.LazyQuotes, r.TrimLeadingSpace = true, true
	values, err := r.Read()
	return &fields{values: values}, err
}

// text returns a field as it was typed. A missing field is empty.
func (f *fields) text(i int) string {
	if i >= len(f.values) {
		return ""
	}
	return strings.TrimSpace(f.values[i])
}

// word returns a field in lower case and without spaces.
func (f *fields) word(i int) string {
	return strings.ToLower(strings.Join(strings.Fields(f.text(i)), ""))
}

// decimal returns a field's number. An empty field is 0.
func (f *fields) decimal(i int, what string, low, high int) float64 {
	v, err := 0.0, error(nil)
	if word := f.word(i); word != "" {
		v, err = strconv.ParseFloat(word, 64)
	}
	if err != nil || math.IsNaN(v) || v < float64(low) || v > float64(high) {
		f.fail(fmt.Errorf("%s must be a number from %d to %d, not %q", what, low, high, f.text(i)))
		return 0
	}
	return v
}

func (f *fields) whole(i int, what string, low, high int) int {
	v := f.decimal(i, what, low, high)
	if v != math.Trunc(v) {
		f.fail(fmt.Errorf("%s must be a whole number, not %q", what, f.text(i)))
	}
	return int(v)
}

func (f *fields) ticks(i int) int { return f.whole(i, "ticks", 0, maxTicks) }

func (f *fields) coordinate(i int, what string) int {
	return int(math.Round(f.decimal(i, what, -maxCoordinate, maxCoordinate)))
}

func (f *fields) speed(i int, what string) int {
	return int(math.Round(f.decimal(i, what, -maxSpeed, maxSpeed) * Subpixels))
}

func (f *fields) lineNumber(i int) int { return f.whole(i, "the line to go to", 0, MaxBytes) }

func (f *fields) fail(err error) {
	if f.err == nil {
		f.err = err
	}
}
