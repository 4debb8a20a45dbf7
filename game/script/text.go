package script

import (
	"cmp"
	"slices"
	"strings"
	"unicode"

	"tankwar/maps/cause"
)

// The limits on texts. The lengths are in bytes.
const (
	MaxTexts     = 63 // different ones, the title and the briefing aside
	MaxTextBytes = 400

	maxAllTexts = 8 << 10 // every client gets them in one line, beside the map
)

// Text is what a stage tells its players, in each of the game's languages. Either may be empty.
type Text struct {
	English string `json:"en,omitempty"`
	Chinese string `json:"zh,omitempty"`
}

// In returns the text in the language of a tag such as "en" or "zh-Hans", or else in the one that it has.
func (t Text) In(language string) string {
	if strings.HasPrefix(language, "zh") {
		return cmp.Or(t.Chinese, t.English)
	}
	return cmp.Or(t.English, t.Chinese)
}

// Texts returns each different text that the stage's lines show.
func (s *Script) Texts() []Text { return s.texts }

// translated reads "action, English, Chinese".
func (f *fields) translated() Text {
	f.prose = true
	t := Text{f.sentence(1), f.sentence(2)}
	if t.Chinese != "" && !strings.ContainsFunc(t.Chinese, func(r rune) bool { return r > unicode.MaxLatin1 }) || f.text(3) != "" {
		f.warn(cause.Errorf("script_text_comma", `the English text ends at %.40q, and the next field is taken for the Chinese: put a text that has a comma in double quotes`, t.English))
	}
	return t
}

func (f *fields) sentence(i int) string {
	text := strings.Join(strings.Fields(f.text(i)), " ")
	switch {
	case len(text) > MaxTextBytes:
		f.fail(cause.Errorf("script_text_length", "a text may be %d bytes at most", MaxTextBytes))
	case strings.ContainsFunc(text, unicode.IsControl):
		f.fail(cause.Errorf("script_text_control", "a text cannot hold control characters"))
	case strings.ContainsRune(text, unicode.ReplacementChar):
		f.fail(cause.Errorf("script_text_encoding", "this is not Unicode text: save the script as UTF-8"))
	}
	return text
}

// text returns the number that a line has for the text in its fields: see Line.Text.
func (p *parser) text(f *fields) int {
	t := f.translated()
	if i := slices.Index(p.script.texts, t); i >= 0 || t == (Text{}) {
		return i + 1
	}
	p.script.texts = append(p.script.texts, t)
	if p.textBytes += len(t.English) + len(t.Chinese); len(p.script.texts) > MaxTexts || p.textBytes > maxAllTexts {
		f.fail(cause.Errorf("script_texts", "a script may have %d different texts at most, of %d KiB together", MaxTexts, maxAllTexts>>10))
	}
	return len(p.script.texts)
}
