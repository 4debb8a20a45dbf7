package script

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"tankwar/maps/cause"
)

// The checks here find lines that are valid but ambiguous. None changes what a line means.

var (
	splitNumber     = regexp.MustCompile(`[\d.][\s\pZ]+[\d.]`)
	dottedThousands = regexp.MustCompile(`^[-+]?[1-9]\d{0,2}\.\d{3}$`)
	commaThousands  = regexp.MustCompile(`^0\d\d$`) // what follows the comma in 1,000 or 1,050
	plainZero       = regexp.MustCompile(`^(0(\.0*)?)?$`)
	decimalComma    = regexp.MustCompile(`, .*, *[-+]?\d+,\d+\s*$`) // the last comma alone has no space
	ticksInComment  = regexp.MustCompile(`(^|[,;，；])\s*-?\d[\d.]*[,;\s]*$`)
	ticksInBanner   = regexp.MustCompile(`(^|[，、；﹐､،\t]\s*)\p{Nd}+$`)
)

// checkStageLine looks for the slips that leave a stage line valid, once it has been read as l.
func (f *fields) checkStageLine(l Line) {
	f.checkComment(2)
	switch l.Action {
	case Add:
		f.checkPosition()
		f.checkSpare(5)
	case Print:
		f.checkBanner()
		f.checkUnused(3, 4, "print, banner, ticks")
	case Goto:
		const form = "goto, , ticks, line"
		f.checkGoto(3, form)
		f.checkUnused(1, 1, form)
		f.checkUnused(4, 4, form)
	default:
		f.checkUnused(3, 4, "wait, unit, ticks")
	}
}

// checkQuotes warns of a quoted field that takes in the rest of the line.
func (f *fields) checkQuotes() {
	last := f.text(len(f.values) - 1)
	switch {
	case strings.Count(f.code, `"`)%2 == 0 || strings.HasSuffix(last, `"`) || !f.quoted:
	case strings.Contains(f.comment, `"`):
		f.warn(cause.Errorf("script_semicolon", `";" starts a comment even between quotes, so the line ends at %.40q: use another mark`, last))
	default:
		f.warn(cause.Errorf("script_open_quote", "the quote is never closed, so all of %.40q is one field: close it with a straight quote", last))
	}
}

// checkComment warns where the ticks, field i, are missing and seem to be in the comment.
func (f *fields) checkComment(i int) {
	// A number alone after " ;" is how people count their lines for goto.
	counts := strings.TrimSpace(f.code[len(f.code)-1:]) == "" && !strings.ContainsAny(f.comment, ",;，；")
	if f.text(i) == "" && ticksInComment.MatchString(f.comment) && !counts {
		f.warn(cause.Errorf("script_comment", `";" starts a comment, so %.40q is ignored and the line has no ticks: only a comma parts fields`, strings.TrimSpace(f.comment)))
	}
}

// checkBanner warns of a banner that ends in what look like the line's ticks.
func (f *fields) checkBanner() {
	if f.text(2) == "" && ticksInBanner.MatchString(f.text(1)) {
		f.warn(cause.Errorf("script_banner_ticks", `all of %.40q is the banner, and it has no ticks: put a plain comma before them, as in "print, Stage 1, 120"`, f.text(1)))
	}
}

// checkDigits warns where field i, which was read as v, may be two numbers or part of one.
func (f *fields) checkDigits(i int, v float64, whole bool) {
	read := strconv.FormatFloat(v, 'f', -1, 64)
	switch text := f.text(i); {
	case splitNumber.MatchString(text):
		f.warn(cause.Errorf("script_split_number", "%.40q is read as the one number %s: put a comma between two numbers, and no space in one", text, read))
	case whole && dottedThousands.MatchString(text):
		f.warn(thousands(text, read))
	case whole && commaThousands.MatchString(text) && f.isNumber(i-1) && strings.Contains(f.code, f.text(i-1)+","+text) && f.text(i - 1)[0] != '0':
		f.warn(thousands(f.text(i-1)+","+text, f.text(i-1)))
	}
}

func thousands(text, read string) error {
	return cause.Errorf("script_thousands", "%.40q is read as %s: write thousands with no mark, as in 1000", text, read)
}

// checkUnused warns of a value in a field from first to last, which the line's action does not read.
func (f *fields) checkUnused(first, last int, form string) {
	for i := first; i <= last; i++ {
		if !plainZero.MatchString(f.word(i)) {
			f.warn(cause.Errorf("script_unused", "%.40q is ignored: the form of this line is %q", f.text(i), form))
		}
	}
}

// checkSpare warns of a number in field i, the first that is spare, since a comma within a number puts one there.
func (f *fields) checkSpare(i int) {
	if f.isNumber(i) && !plainZero.MatchString(f.word(i)) {
		f.warn(cause.Errorf("script_spare", "%.40q is one number too many, and is ignored: write 1.5 and 1000, not 1,5 and 1,000", f.text(i)))
	}
}

// checkEnd warns of a value in field i or later, which the line does not read.
func (f *fields) checkEnd(i int) {
	if spare := f.words(i); len(spare) > 0 {
		f.warn(cause.Errorf("script_extra", "%.40q is ignored: this line has no field for it", spare[0]))
	}
}

// checkGoto warns of a goto whose target, field i, is missing while a field before it may have been meant for it.
func (f *fields) checkGoto(i int, form string) {
	for before := 1; before < i && f.text(i) == ""; before++ {
		if !plainZero.MatchString(f.word(before)) {
			f.warn(cause.Errorf("script_goto_target", "this goes to line 0, not to %.40q: the form of this line is %q", f.text(before), form))
		}
	}
}

// checkPosition warns of a ground tank with an x and no y, which is what leaving out the ticks gives.
func (f *fields) checkPosition() {
	if slices.Contains(groundTanks, f.word(1)) && !plainZero.MatchString(f.word(3)) && f.text(4) == "" {
		f.warn(cause.Errorf("script_no_y", `this waits %.40q ticks, and has an x but no y: the form of this line is "add, unit, ticks, x, y"`, f.text(2)))
	}
}

// checkMove warns of a move that goes nowhere, or whose dx and dy may be one decimal number.
func (f *fields) checkMove(l Line) {
	switch {
	case l.Ticks == 0 && (l.X != 0 || l.Y != 0):
		f.warn(cause.Errorf("script_still", `this move has no ticks, and so goes nowhere: the form of this line is "move, ticks, dx, dy"`))
	case len(f.values) == 4 && decimalComma.MatchString(f.code):
		f.warn(cause.Errorf("script_decimal_comma", "this is read as dx %s and dy %s: put a space after the comma, or a point in a decimal", f.text(2), f.text(3)))
	}
}
