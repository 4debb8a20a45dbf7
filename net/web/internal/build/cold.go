package main

// coldPackages are compiled without inlining, which makes them smaller and a little slower.
// They run at the start, on connecting or in menus: none may have a loop over tanks, cells,
// pixels, samples or a packet's bytes that runs on every frame of a match.
var coldPackages = []string{
	// Ebitengine's shader compiler, and its debugging aids.
	"go/...", "text/...", "regexp/...", "math/big", "archive/zip", "encoding/gob", "os/exec", "internal/buildcfg",
	ebiten + "shader", ebiten + "legacyshader", ebiten + "shaderir/glsl",

	// The handshake. The ciphers are in crypto/internal.
	"net", "net/url", "net/netip", "encoding/asn1", "vendor/golang.org/x/crypto/cryptobyte",
	"crypto/tls", "crypto/x509/...", "crypto/hpke", "crypto/elliptic", "crypto/ecdsa", "crypto/rsa",

	// Files, texts and logs.
	"encoding/json", "encoding/csv", "log/slog", "golang.org/x/text/...", "github.com/pelletier/...", "github.com/nicksnyder/...",
	"tankwar/game/script", window + "store", window + "settings", window + "progress", window + "transfer", window + "tileset",

	// Menus, and what leads from one match to the next.
	window + "screen", window + "editor/...", window + "options", window + "setup", window + "career", window + "campaign",
	window + "replays", window + "daily", window + "match/party", window + "match/story",
	"tankwar/net/internal/campaign", "tankwar/net/internal/party",
}

const (
	ebiten = "github.com/hajimehoshi/ebiten/v2/internal/"
	window = "tankwar/cmd/tankwar/internal/"
)

func coldFlags() (flags []string) {
	for _, pattern := range coldPackages {
		flags = append(flags, "-gcflags="+pattern+"=-l")
	}
	return flags
}
