package script

import (
	"cmp"
	"encoding/csv"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"tankwar/maps/cause"
)

// fields is one line of a script, split at its commas. Its methods keep the first
// error in err and the first warning in warning, so that a caller reads a whole
// line and checks once.
type fields struct {
	code, comment string // the line before and after its semicolon
	values        []string
	quoted        bool // the last value began with a quote
	prose         bool // the values after the first are texts, in which any mark may stand
	err, warning  error
}

// What messages call the fields.
var (
	ticksField  = cause.Errorf("script_ticks", "ticks")
	targetField = cause.Errorf("script_target", "the line to go to")
	radiusField = cause.Errorf("script_radius", "the radius")
	hpField     = cause.Errorf("script_hit_points", "hit points")
	pointsField = cause.Errorf("script_points", "points")

	secondsField   = cause.Errorf("script_seconds", "seconds")
	countField     = cause.Errorf("script_count", "the count")
	percentField   = cause.Errorf("script_percent", "the percentage")
	columnField    = cause.Errorf("script_column", "the column")
	rowField       = cause.Errorf("script_row", "the row")
	widthField     = cause.Errorf("script_width", "the width")
	heightField    = cause.Errorf("script_height", "the height")
	goalField      = cause.Errorf("script_goal", "goal")
	featField      = cause.Errorf("script_feat", "feat")
	conditionField = cause.Errorf("script_condition", "condition")
	cellField      = cause.Errorf("script_cell", "terrain")
	facingField    = cause.Errorf("script_facing", "direction")

	xField, yField, dxField, dyField = &cause.Error{Text: "x"}, &cause.Error{Text: "y"}, &cause.Error{Text: "dx"}, &cause.Error{Text: "dy"}
)

// spaceAfterQuote matches what would keep package csv from seeing that a quoted field has ended.
var spaceAfterQuote = regexp.MustCompile(`"\s+,`)

// split returns the fields of a line, or nil if it is blank or a comment.
func split(line string) (*fields, error) {
	line, comment, _ := strings.Cut(line, ";")
	if strings.TrimSpace(strings.NewReplacer(",", "", `"`, "").Replace(line)) == "" {
		return nil, nil
	}
	record := spaceAfterQuote.ReplaceAllString(strings.TrimSpace(line), `",`)
	r := csv.NewReader(strings.NewReader(record))
	r.LazyQuotes, r.TrimLeadingSpace = true, true
	values, err := r.Read()
	if err != nil {
		return nil, err
	}
	_, column := r.FieldPos(len(values) - 1)
	return &fields{code: line, comment: comment, values: values, quoted: strings.HasPrefix(record[min(column-1, len(record)):], `"`)}, nil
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

// words returns the fields from i on as word does, but for empty ones.
func (f *fields) words(i int) (words []string) {
	for ; i < len(f.values); i++ {
		if word := f.word(i); word != "" {
			words = append(words, word)
		}
	}
	return words
}

// choose returns the index of the name in field i, or fails and returns 0.
func choose[Name ~string](f *fields, i int, what error, names []Name) int {
	index := slices.Index(names, Name(f.word(i)))
	if index < 0 {
		list := make([]string, len(names))
		for i, name := range names {
			list[i] = string(name)
		}
		f.fail(cause.Errorf("script_choice", "unknown %v %.40q: use one of %s", what, f.text(i), strings.Join(list, ", ")))
	}
	return max(index, 0)
}

func (f *fields) isNumber(i int) bool {
	_, err := strconv.ParseFloat(f.word(i), 64)
	return err == nil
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
	f.checkDigits(i, v, true)
	if v != math.Trunc(v) {
		f.fail(cause.Errorf("script_whole", "%v must be a whole number, not %q", what, f.text(i)))
	}
	return int(v)
}

func (f *fields) ticks(i int) int { return f.whole(i, ticksField, 0, maxTicks) }

func (f *fields) coordinate(i int, what error) int {
	v := f.decimal(i, what, -maxCoordinate, maxCoordinate)
	f.checkDigits(i, v, true)
	return int(math.Round(v))
}

func (f *fields) speed(i int, what error) int {
	v := f.decimal(i, what, -maxSpeed, maxSpeed)
	f.checkDigits(i, v, false)
	return int(math.Round(v * Subpixels))
}

func (f *fields) lineNumber(i int) int { return f.whole(i, targetField, 0, MaxBytes) }

func (f *fields) fail(err error) { f.err = cmp.Or(f.err, err) }

func (f *fields) warn(why error) { f.warning = cmp.Or(f.warning, why) }

// failure returns the line's error, or that its commas are an input method's if that explains the error.
func (f *fields) failure() error {
	for i := range f.values {
		if f.err != nil && !f.prose && strings.Contains(f.text(i), "，") && (i != 1 || f.word(0) != "print") {
			return cause.Errorf("script_wide_comma", `%.40q is one field: only a plain "," parts fields, and "，" does not`, f.text(i))
		}
	}
	return f.err
}
