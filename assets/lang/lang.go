// Package lang embeds the game's translations. A file is named for its language
// tag, as in zh-Hans.toml, and holds go-i18n messages.
package lang

import "embed"

// Files holds every translation.
//
//go:embed *.toml
var Files embed.FS
