package script

import (
	"encoding/csv"
	"errors"
	"math"
	"regexp"
	"strconv"
	"strings"

	"tankwar/maps/cause"
)

// fields is one line of a script, split at its commas. Its number methods keep
// the first error in err, so that a caller reads a whole line and checks once.
type fields struct {
	values []string
	err    error
}

// What messages call the fields that hold numbers.
var (
	ticksField  = cause.Errorf("script_ticks", "ticks")
	targetField = cause.Errorf("script_target", "the line to go to")
	radiusField = cause.Errorf("script_radius", "the radius")
	hpField     = cause.Errorf("script_hit_points", "hit points")
	pointsField = cause.Errorf("script_points", "points")

	xField, yField, dxField, dyField = errors.New("x"), errors.New("y"), errors.New("dx"), errors.New("dy")
)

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
func (f *fields) decimal(i int, what error, low, high int) float64 {
	v, err := 0.0, error(nil)
	if word := f.word(i); word != "" {
		v, err = strconv.ParseFloat(word, 64)
	}
	if err != nil || math.IsNaN(v) || v < float64(low) || v > float64(high) {
		f.fail(cause.Errorf("script_number", "%v must be a number from %d to %d, not %q", what, low, high, f.text(i)))
		return 0
	}
	return v
}

func (f *fields) whole(i int, what error, low, high int) int {
	v := f.decimal(i, what, low, high)
	if v != math.Trunc(v) {
		f.fail(cause.Errorf("script_whole", "%v must be a whole number, not %q", what, f.text(i)))
	}
	return int(v)
}

func (f *fields) ticks(i int) int { return f.whole(i, ticksField, 0, maxTicks) }

func (f *fields) coordinate(i int, what error) int {
	return int(math.Round(f.decimal(i, what, -maxCoordinate, maxCoordinate)))
}

func (f *fields) speed(i int, what error) int {
	return int(math.Round(f.decimal(i, what, -maxSpeed, maxSpeed) * Subpixels))
}

func (f *fields) lineNumber(i int) int { return f.whole(i, targetField, 0, MaxBytes) }

func (f *fields) fail(err error) {
	if f.err == nil {
		f.err = err
	}
}
