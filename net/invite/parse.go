package invite

import (
	"encoding/binary"
	"errors"
	"math/big"
	"net"
	"net/url"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

// Why [Parse] found no code.
var (
	// ErrTypo is for text that was meant as a code.
	ErrTypo = errors.New("the invite code has a typo")
	// ErrNotACode is for any other, which may be an address.
	ErrNotACode = errors.New("not an invite code")
)

// maxText is room for a link that holds the longest name twice.
const maxText = 1024

// Parse reads a code or a link as someone has typed or pasted it.
func Parse(text string) (Code, error) {
	if len(text) > maxText {
		return Code{}, ErrNotACode
	}
	text, isLink := tidy(text)
	text, door, hasDoor := strings.Cut(text, "/")
	symbols, name, hasName := strings.Cut(text, "@")
	groups := strings.FieldsFunc(symbols, isSeparator)

	code, ok := decode(strings.Join(groups, ""), strings.Join(strings.Fields(name), ""))
	if hasDoor && door != "" {
		n, err := strconv.ParseUint(door, 10, 16)
		code.Door, ok = uint16(n), ok && err == nil
	}
	switch {
	case ok:
		return code, nil
	case isLink || resemblesCode(groups, hasName):
		return Code{}, ErrTypo
	}
	return Code{}, ErrNotACode
}

// tidy takes away what a chat program, an input method or a selection adds to a code,
// and puts it in lower case. Of a link it keeps the code alone.
func tidy(text string) (code string, isLink bool) {
	text = strings.Map(func(r rune) rune {
		if unicode.Is(unicode.Cf, r) { // such as a byte order mark
			return -1
		}
		return unicode.ToLower(r)
	}, norm.NFKC.String(text))
	text = strings.TrimFunc(text, func(r rune) bool {
		return r != ']' && !unicode.IsLetter(r) && !unicode.IsDigit(r)
	})
	if _, code, isLink = strings.Cut(text, "#"); !isLink {
		return strings.TrimPrefix(text, "invite "), false
	}
	if unescaped, err := url.PathUnescape(code); err == nil {
		code = unescaped
	}
	return code, true
}

func isSeparator(r rune) bool {
	return unicode.IsSpace(r) || unicode.Is(unicode.Dash, r) || r == '_'
}

// lookalikes mends the letters that the alphabet leaves out.
var lookalikes = strings.NewReplacer("O", "0", "I", "1", "L", "1", "U", "V")

func decode(symbols, name string) (Code, bool) {
	digits := []byte(lookalikes.Replace(strings.ToUpper(symbols)))
	for i, symbol := range digits {
		value := strings.IndexByte(alphabet, symbol)
		if value < 0 {
			return Code{}, false
		}
		digits[i] = bigDigits[value]
	}
	addressSizes := []int{net.IPv4len, net.IPv4len + 2}
	if name != "" {
		addressSizes = []int{0}
	}
	for _, addressSize := range addressSizes {
		size := pinEnd + addressSize + checksumSize
		number, _ := new(big.Int).SetString(string(digits), 32)
		if len(digits) != symbolCount(size) || number.BitLen() > size*8-7 {
			continue
		}
		all := number.FillBytes(make([]byte, size))
		packed, sum := all[:size-checksumSize], all[size-checksumSize:]
		return unpack(packed, name), binary.BigEndian.Uint16(sum) == checksum(packed, name)
	}
	return Code{}, false
}

// resemblesCode tells a mistyped code from the name of a machine, which has a dot or a
// port, or is shorter, or is made of words.
func resemblesCode(groups []string, hasName bool) bool {
	symbols := strings.Join(groups, "")
	hasLongWord := slices.ContainsFunc(groups, func(g string) bool { return len(g) > groupSize+2 })
	fives := 0
	for _, group := range groups {
		if len(group) == groupSize {
			fives++
		}
	}
	switch {
	case hasName:
		return len(symbols) >= 2*groupSize
	case fives >= 4:
		return !hasLongWord && strings.Count(symbols, ".") < 2
	case strings.ContainsAny(symbols, ".:") || !strings.ContainsAny(symbols, "0123456789"):
		return false
	}
	return fives == 3 && len(groups) <= 4 && !hasLongWord || len(symbols) >= 23 && (len(groups) == 1 || !hasLongWord)
}
