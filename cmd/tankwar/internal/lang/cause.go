package lang

import (
	"slices"

	"tankwar/maps/cause"
)

// causePrefix begins the key of a code of package cause. English has no such
// keys, since an error brings its own English text.
const causePrefix = "cause."

// causeFields are the names that a translation has for an error's fields, in order.
var causeFields = [maxArgs / 2]string{"A", "B", "C", "D", "E"}

// modeCodes are the codes whose first field is the name of a mode.
var modeCodes = []string{"play_on", "play_seats", "play_one_team", "play_no_script"}

// Explain returns an error's text in the player's language. The parts that have
// no translation, such as a path or a later release's code, stay as they are.
func (c *Catalog) Explain(err error) string { return c.explain(*cause.Of(err)) }

func (c *Catalog) explain(e cause.Error) string {
	if e.Code == "" || len(e.Fields) > len(causeFields) {
		return e.Text
	}
	var args []any
	for i, field := range e.Fields {
		text := c.explain(field)
		if i == 0 && slices.Contains(modeCodes, e.Code) {
			text = c.Or(text, "mode."+text)
		}
		args = append(args, causeFields[i], text)
	}
	return c.Or(e.Text, causePrefix+e.Code, args...)
}
