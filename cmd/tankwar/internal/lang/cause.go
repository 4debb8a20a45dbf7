package lang

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"github.com/nicksnyder/go-i18n/v2/i18n"
)

// The packages that read files word their errors in English, as the command line
// prints them, and a host sends its own over the wire as text. So the window knows
// a cause by its words: each English message under [cause] is a pattern, whose
// fields may hold further causes.

const causePrefix = "cause."

// causeField is the name of the argument of T that is translated as a cause.
const causeField = "Cause"

type causePattern struct {
	key   string
	words *regexp.Regexp
}

var quotedField = regexp.MustCompile(`\\{\\{\\\.(\w+)\\}\\}`) // {{.A}} after regexp.QuoteMeta

// causePatterns returns the patterns among the English messages, the most exact first.
func causePatterns(english []*i18n.Message) (patterns []causePattern) {
	slices.SortFunc(english, func(a, b *i18n.Message) int {
		return cmp.Or(len(b.Other)-len(a.Other), cmp.Compare(a.ID, b.ID))
	})
	for _, m := range english {
		if strings.HasPrefix(m.ID, causePrefix) {
			words := quotedField.ReplaceAllString(regexp.QuoteMeta(m.Other), `(?P<$1>.+?)`)
			patterns = append(patterns, causePattern{m.ID, regexp.MustCompile("^" + words + "$")})
		}
	}
	return patterns
}

// Explain returns an error's text in the player's language. The parts that have
// no translation, such as a path, stay as they are.
func (c *Catalog) Explain(err error) string {
	return c.T("app.cause", causeField, err.Error())
}

func (c *Catalog) cause(text string) string {
	for _, p := range c.causes() {
		if parts := p.words.FindStringSubmatch(text); parts != nil {
			fields := map[string]string{}
			for i, name := range p.words.SubexpNames()[1:] {
				fields[name] = c.cause(parts[i+1])
			}
			translated, _ := c.localizer.Localize(&i18n.LocalizeConfig{MessageID: p.key, TemplateData: fields})
			return translated
		}
	}
	if context, rest, ok := strings.Cut(text, ": "); ok {
		return context + ": " + c.cause(rest)
	}
	return text
}
