package host

import (
	"fmt"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"tankwar/net/protocol"
)

// uniqueName numbers a name that could be taken for another in the room.
func (r *room) uniqueName(name string) string {
	unique := name
	for n := 2; r.nameTaken(unique); n++ {
		unique = fmt.Sprintf("%.*s %d", protocol.MaxNameLength-len(" 99"), name, n)
	}
	return unique
}

func (r *room) nameTaken(name string) bool {
	look := appearance(name)
	return slices.ContainsFunc(r.everyone(), func(p *player) bool { return appearance(p.Name) == look })
}

// lookAlikes lists, for a Latin letter, the letters that are drawn like it:
// Cyrillic and Greek ones, and the capital I.
var lookAlikes = map[rune]string{
	'A': "АΑ", 'B': "ВΒ", 'C': "С", 'E': "ЕΕ", 'H': "НΗ", 'J': "Ј", 'K': "КΚ", 'M': "МΜ", 'N': "Ν",
	'O': "ОΟ", 'P': "РΡ", 'S': "Ѕ", 'T': "ТΤ", 'X': "ХΧ", 'Y': "ҮΥ", 'Z': "Ζ",
	'a': "а", 'c': "с", 'd': "ԁ", 'e': "е", 'h': "һ", 'i': "і", 'j': "ј", 'l': "IІӀӏΙ",
	'o': "оο", 'p': "р", 's': "ѕ", 'v': "ν", 'x': "х", 'y': "у",
}

var toLatin = func() *strings.Replacer {
	var pairs []string
	for latin, others := range lookAlikes {
		for _, other := range others {
			pairs = append(pairs, string(other), string(latin))
		}
	}
	return strings.NewReplacer(pairs...)
}()

// appearance returns the same text for clean names that a reader could not tell apart.
func appearance(name string) string {
	visible := strings.Map(func(r rune) rune {
		if unicode.Is(unicode.Variation_Selector, r) {
			return -1
		}
		return r
	}, name)
	return strings.Join(strings.Fields(toLatin.Replace(norm.NFKD.String(visible))), " ")
}
