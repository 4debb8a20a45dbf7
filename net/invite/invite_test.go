package invite

import (
	"errors"
	"strings"
	"testing"
)

var somePin = PinOf([]byte("a key"))

// These are a promise: a code that was handed out must go on meaning the same.
var samples = map[string]Code{
	"4FMEN-B5YN9-PYF0M-0Y628-00351R":                 {Address: "198.18.0.1:21444", Pin: somePin},
	"8Z8XA-PBXAK-DWY18-1WC4G-0040V-PTP5":             {Address: "198.18.0.1:443", Pin: somePin},
	"CFMEN-B5YN9-PYF0M-0Y628-002KYG":                 {Address: "198.18.0.1:21441", Pin: somePin, Direct: true},
	"13X3N-ASFNA-DQKR5-077BH@relay.example":          {Address: "relay.example:21444", Pin: somePin},
	"13X3N-ASFNA-DQKR5-06734@my-relay.example:443/3": {Address: "my-relay.example:443", Pin: somePin, Door: 3},
	"13X3N-ASFNA-DQKR5-06W6D@[2001:db8::1]":          {Address: "[2001:db8::1]:21444", Pin: somePin},
	"00000-00000-00000-00000-0000Z7":                 {Address: "0.0.0.0:21444"},
}

func TestACodeReadsBackHoweverItIsTyped(t *testing.T) {
	for text, want := range samples {
		if got := want.String(); got != text {
			t.Errorf("%v is written %s, want %s", want.Address, got, text)
			continue
		}
		symbols, rest := text, ""
		if i := strings.Index(text, "@"); i >= 0 {
			symbols, rest = text[:i], text[i:]
		}
		retyped := func(pairs ...string) string { return strings.NewReplacer(pairs...).Replace(symbols) + rest }
		for _, typed := range []string{
			text, strings.ToLower(text), strings.ToUpper(text), "\ufeff " + text + "\r\n", "invite " + text, "“" + text + "”.",
			retyped("-", ""), retyped("-", "  "), retyped("-", "–"), retyped("-", "-\n"), retyped("0", "O", "1", "l"),
			retyped("-", "－", "0", "０", "A", "ａ"), strings.Replace(text, "@", " @ ", 1),
			want.Link(), "<" + strings.Replace(want.Link(), "@", "%40", 1) + ">",
		} {
			if got, err := Parse(typed); got != want || err != nil {
				t.Errorf("Parse(%q) = %+v, %v, want %+v", typed, got, err, want)
			}
		}
	}
}

func TestEverySlipIsNamedATypo(t *testing.T) {
	for text := range samples {
		text, _, _ = strings.Cut(text, "/")
		for _, text := range []string{text, strings.Replace(text, "-", "", 3+2*(1-strings.Count(text, "@")))} {
			for _, slip := range slips(text) {
				if code, err := Parse(slip); !errors.Is(err, ErrTypo) {
					t.Errorf("%s for %s gives %+v, %v", slip, text, code, err)
				}
			}
		}
	}
	for _, text := range []string{"0ABCD-EFGHJ-KMNPQ", "0ABCD-EFGHJ-KMNPQ-RSTVW", "0ABCD-EF.HJ-KMNPQ-RSTVW-XYZ012", "https://relay.example/#0AB"} {
		if _, err := Parse(text); !errors.Is(err, ErrTypo) {
			t.Errorf("%s gives %v", text, err)
		}
	}
}

// slips returns the text with each symbol changed, dropped, doubled, or swapped with the next.
func slips(text string) (all []string) {
	isSymbol := func(i int) bool { return i < len(text) && strings.Contains(alphabet, strings.ToUpper(text[i:i+1])) }
	for i := range len(text) {
		if !isSymbol(i) {
			continue
		}
		all = append(all, text[:i]+text[i+1:], text[:i+1]+text[i:])
		if isSymbol(i+1) && text[i] != text[i+1] {
			all = append(all, text[:i]+text[i+1:i+2]+text[i:i+1]+text[i+2:])
		}
		for _, other := range strings.Split(alphabet, "") {
			if !strings.EqualFold(other, text[i:i+1]) {
				all = append(all, text[:i]+other+text[i+1:])
			}
		}
	}
	return all
}

func TestAnAddressIsNoCode(t *testing.T) {
	for _, address := range []string{
		"", "tank", "192.168.1.20:21441", "[2001:db8::1]:7", "2001:db8:1234:5678:9abc:def0:1234:5678", "fe80::1%eth0",
		"DESKTOP-4K7Q2M9", "alice-smith-pc2", "ip-172-31-20-123", "gaming-computer-in-the-living-room-2",
		"ec2-198-18-100-200.compute-1.example.com", "tanks-party-night-games.example.org", "http://tank", "me@tank",
		strings.Repeat("0", maxText+1),
	} {
		if _, err := Parse(address); !errors.Is(err, ErrNotACode) {
			t.Errorf("%q gives %v", address, err)
		}
	}
}

func FuzzParse(f *testing.F) {
	for text, code := range samples {
		f.Add(text)
		f.Add(code.Link())
	}
	f.Fuzz(func(t *testing.T, text string) {
		if code, err := Parse(text); err == nil {
			if again, err := Parse(code.String()); again.Pin != code.Pin || err != nil {
				t.Errorf("%q is %+v, which reads back as %+v, %v", text, code, again, err)
			}
		}
	})
}
