package gfx

import "unicode"

// emojiWidth is how far an emoji moves the pen. Two in a row share the outline between them.
const emojiWidth = 12

// emojiArt lists, for each sprite emoji.NAME, the characters that it stands for.
var emojiArt = map[string]string{
	"smile":        "🙂☺🙃😌",
	"blush":        "😊🤗😇🤭",
	"grin":         "😀😃😄😁😺😸",
	"laugh":        "😆😝",
	"joy":          "😂🤣😹",
	"sweat":        "😅😓😰😥",
	"wink":         "😉😏",
	"tongue":       "😛😜🤪😋",
	"love":         "😍🥰🤩😻",
	"kiss":         "😘😗😙😚",
	"cool":         "😎🤓",
	"neutral":      "😐😑😶😒🙄",
	"grimace":      "😬😖😣",
	"think":        "🤔🤨🧐",
	"sad":          "🙁☹😞😔😟😕🥺😩😫",
	"cry":          "😢🥲😿",
	"sob":          "😭",
	"wow":          "😮😯😲😳🤯😦😧",
	"scream":       "😱😨",
	"sleep":        "😴😪🥱💤",
	"dizzy":        "😵🥴",
	"angry":        "😡😠🤬😤",
	"devil":        "😈👿",
	"skull":        "💀☠",
	"ghost":        "👻",
	"robot":        "🤖",
	"poo":          "💩",
	"person":       "👨👩🧑👦👧👶🙋🤷🤦💁🙇👤",
	"thumbs_up":    "👍",
	"thumbs_down":  "👎",
	"hand":         "👋✋🖐🤚🙌",
	"clap":         "👏",
	"victory":      "✌🤞🤘🤟",
	"ok":           "👌",
	"fist":         "👊✊🤜🤛🤝",
	"pray":         "🙏",
	"strong":       "💪",
	"eyes":         "👀👁",
	"heart":        "❤♥❣💕💖💗💓💞💘🧡",
	"blue_heart":   "💙💜🩵",
	"green_heart":  "💚",
	"yellow_heart": "💛",
	"broken_heart": "💔",
	"fire":         "🔥",
	"boom":         "💥",
	"bomb":         "💣🧨",
	"star":         "⭐🌟✨💫",
	"bolt":         "⚡",
	"party":        "🎉🎊🥳",
	"trophy":       "🏆🥇🏅",
	"crown":        "👑",
	"hundred":      "💯",
	"target":       "🎯",
	"rocket":       "🚀",
	"flag":         "🚩🏁🏳🏴",
	"shield":       "🛡",
	"pad":          "🎮🕹",
	"yes":          "✅✔☑",
	"no":           "❌✖❎🚫",
	"warning":      "⚠❗‼",
	"beer":         "🍺🍻",
	"pizza":        "🍕",
	"tiger":        "🐯🐅🦁",
	"cat":          "🐱🐈",
	"dog":          "🐶🐕",
	"panda":        "🐼",
	"fox":          "🦊🐺",
	"bear":         "🐻🐵",
	"frog":         "🐸🐲🐉🐢",
}

// emojiSprites is emojiArt the other way round, with the sprites' full names.
var emojiSprites = func() map[rune]string {
	sprites := map[rune]string{}
	for name, characters := range emojiArt {
		for _, r := range characters {
			sprites[r] = "emoji." + name
		}
	}
	return sprites
}()

// emojiSprite returns the name of the sprite that shows r, or "" if that is the font's job.
func emojiSprite(r rune) string {
	const firstSymbol, firstPictograph, lastPictograph = 0x2000, 0x1f000, 0x1faff
	if r < firstSymbol {
		return ""
	}
	if name, ok := emojiSprites[r]; ok {
		return name
	}
	if r >= firstPictograph && r <= lastPictograph {
		return "emoji.other"
	}
	return ""
}

// speller goes through a text, and says what to draw for each character.
type speller struct {
	afterEmoji bool // the last thing drawn is one
	joined     bool // to that emoji, which stands for the whole sequence
}

// next returns the character to draw for r, or false if r only modifies what came before it.
func (s *speller) next(r rune) (drawn rune, ok bool) {
	const (
		joiner, keycap       = 0x200d, 0x20e3
		lightSkin, whiteHair = 0x1f3fb, 0x1f9b3
		darkSkin, redHair    = 0x1f3ff, 0x1f9b0
		regionA, regionZ     = 0x1f1e6, 0x1f1ff
	)
	joined := s.joined
	s.joined = s.afterEmoji && r == joiner
	switch {
	case r < unicode.MaxASCII:
		r = max(r, ' ')
	case r == keycap, unicode.In(r, unicode.Cf, unicode.Variation_Selector), joined && unicode.IsSymbol(r):
		return 0, false
	// A host takes the joiners out of chat and names, so these come without one.
	case s.afterEmoji && (r >= lightSkin && r <= darkSkin || r >= redHair && r <= whiteHair || r == '♀' || r == '♂'):
		return 0, false
	case r >= regionA && r <= regionZ: // a country's flag is its two letters
		r += 'A' - regionA
	}
	s.afterEmoji = emojiSprite(r) != ""
	return r, true
}
