// Package lang embeds the game's translations. A folder is named for its language
// tag, as in zh-Hans, and holds go-i18n messages, in a file for each part of the game.
package lang

import "embed"

// Files holds every translation.
//
//go:embed */*.toml
var Files embed.FS
