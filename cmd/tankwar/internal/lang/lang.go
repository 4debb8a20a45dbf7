// Package lang turns message keys into text in the player's language, from the
// translations in assets/lang.
package lang

import (
	"fmt"
	"io/fs"
	"path"

	"github.com/jeandeaual/go-locale"
	"github.com/nicksnyder/go-i18n/v2/i18n"
	"github.com/pelletier/go-toml/v2"
	"golang.org/x/text/language"

	translations "tankwar/assets/lang"
)

// Auto stands for the system's language where a language tag is expected.
const Auto = "auto"

const (
	maxArgs     = 10   // five names and their values
	maxRemember = 2048 // texts; a clock or a score makes a new one now and then
)

// Catalog holds every translation and speaks one of them. It belongs to the frame's goroutine.
type Catalog struct {
	bundle    *i18n.Bundle
	localizer *i18n.Localizer
	texts     map[request]string
}

type request struct {
	key  string
	args [maxArgs]any
}

// Language is one translation.
type Language struct {
	Tag  string // such as "zh-Hans"
	Name string // in the language itself
}

// New returns a catalog that speaks the language nearest to tag, which may be Auto.
// The translations are part of the program, so New panics if one is damaged.
func New(tag string) *Catalog {
	bundle := i18n.NewBundle(language.English)
	bundle.RegisterUnmarshalFunc("toml", toml.Unmarshal)
	files, _ := fs.Glob(translations.Files, "*/*.toml") // fails only on a bad pattern
	c := &Catalog{bundle: bundle}
	for _, file := range files {
		data, _ := translations.Files.ReadFile(file)
		// go-i18n takes the tag from the name.
		if _, err := bundle.ParseMessageFileBytes(data, path.Dir(file)+".toml"); err != nil {
			panic(fmt.Sprintf("assets/lang/%s: %v", file, err))
		}
	}
	c.Use(tag)
	return c
}

// Use changes the language to the one nearest to tag, which may be Auto.
// English serves where none is near.
func (c *Catalog) Use(tag string) {
	wanted := []string{tag}
	if tag == Auto {
		wanted, _ = locale.GetLocales() // a system that names no language gets English
	}
	c.localizer = i18n.NewLocalizer(c.bundle, wanted...)
	c.texts = map[request]string{}
}

// Languages lists the translations, English first.
func (c *Catalog) Languages() []Language {
	var all []Language
	for _, tag := range c.bundle.LanguageTags() {
		name, _ := i18n.NewLocalizer(c.bundle, tag.String()).Localize(&i18n.LocalizeConfig{MessageID: "language.name"})
		all = append(all, Language{tag.String(), name})
	}
	return all
}

// T returns the text for a key, or the key itself if there is none. Args are up
// to five pairs of a name and a string or number, which fill the text's
// {{.Name}} fields; the one named Count also picks the plural form.
//
// T remembers its answers, so a screen may call it every frame.
func (c *Catalog) T(key string, args ...any) string {
	r := request{key: key}
	copy(r.args[:], args)
	text, ok := c.texts[r]
	if !ok {
		if len(c.texts) >= maxRemember {
			clear(c.texts)
		}
		text = c.translate(r)
		c.texts[r] = text
	}
	return text
}

// Or is T for a key that may have no text, as one made from another machine's words may not.
func (c *Catalog) Or(fallback, key string, args ...any) string {
	if text := c.T(key, args...); text != key {
		return text
	}
	return fallback
}

func (c *Catalog) translate(r request) string {
	data := map[any]any{}
	for i := 0; i < maxArgs && r.args[i] != nil; i += 2 {
		data[r.args[i]] = r.args[i+1]
	}
	// With an error, Localize still returns English or the "other" form if it has one.
	text, _ := c.localizer.Localize(&i18n.LocalizeConfig{MessageID: r.key, TemplateData: data, PluralCount: data["Count"]})
	if text == "" {
		return r.key
	}
	return text
}
