package lang

import "tankwar/game/script"

// Text returns what a stage says in the player's language, or else in the one that it has.
func (c *Catalog) Text(t script.Text) string { return t.In(c.T("language.tag")) }
