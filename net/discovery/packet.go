package discovery

import (
	"bytes"
	"encoding/json"
	"slices"

	"tankwar/net/protocol"
)

// A packet is a verb, a space and a JSON object.
const (
	questionVerb = "VK_FIND "
	answerVerb   = "VK_HERE "
	// questionSize is what a question is padded to with spaces. No answer is
	// longer, so a forged source address gains an attacker nothing.
	questionSize = 1024
)

type question struct {
	Nonce uint32 `json:"nonce"` // ties an answer to the time it was asked for
}

type answer struct {
	Nonce uint32 `json:"nonce"`
	ID    uint32 `json:"id"`   // the same on all of a host's interfaces
	Port  uint16 `json:"port"` // the game's
	// Host is set if the game listens on one address only. Otherwise it is at the
	// answer's source.
	Host string `json:"host,omitempty"`
	Summary
}

func (q question) encode() []byte {
	object, _ := json.Marshal(q) // cannot fail for this type
	packet := append([]byte(questionVerb), object...)
	return append(packet, bytes.Repeat([]byte(" "), questionSize-len(packet))...)
}

func decodeQuestion(packet []byte) (q question, ok bool) {
	object, ok := bytes.CutPrefix(packet, []byte(questionVerb))
	ok = ok && len(packet) >= questionSize && json.Unmarshal(object, &q) == nil
	return q, ok
}

func (a answer) encode() []byte {
	a.clean()
	object, _ := json.Marshal(a) // cannot fail for this type
	return append([]byte(answerVerb), object...)
}

func decodeAnswer(packet []byte) (a answer, ok bool) {
	object, ok := bytes.CutPrefix(packet, []byte(answerVerb))
	ok = ok && json.Unmarshal(object, &a) == nil && a.Port != 0
	a.clean()
	return a, ok
}

func (s *Summary) clean() {
	const maxWord, maxCount = 16, 9999
	s.Name = protocol.Clean(s.Name, protocol.MaxTitleLength)
	s.Map = protocol.Clean(s.Map, protocol.MaxTitleLength)
	s.Mode = protocol.Clean(s.Mode, maxWord)
	s.Phase = protocol.Clean(s.Phase, maxWord)
	for _, count := range []*int{&s.Players, &s.Seats, &s.Rooms} {
		*count = min(max(*count, 0), maxCount)
	}
}

func summarize(list *protocol.Rooms) Summary {
	s := Summary{Version: list.Version, Name: list.Name, Password: list.Password, Rooms: len(list.Rooms)}
	for _, room := range list.Rooms {
		s.Players += room.Players
		s.Seats += room.Seats
	}
	if len(list.Rooms) > 0 {
		free := slices.IndexFunc(list.Rooms, func(r protocol.RoomInfo) bool { return r.Players < r.Seats })
		room := list.Rooms[max(free, 0)]
		s.Mode, s.Map, s.Phase = room.Mode.String(), room.Map, string(room.Phase)
	}
	return s
}
