//go:build !js

package input

import "tankwar/cmd/tankwar/internal/clipboard"

// clipboardLink does what the keys ask of the system's clipboard, in order, on a goroutine of its own.
type clipboardLink struct{ asked, done clips }

func newClipboardLink(*State) *clipboardLink {
	l := &clipboardLink{make(clips, maxClips), make(clips, maxClips)}
	go func() {
		for clip := range l.asked {
			if clip.Kind == Paste {
				clip.Text, clip.Err = clipboard.Read()
			} else if clip.Text != "" {
				clip.Err = clipboard.Write(clip.Text)
			}
			l.done.put(clip)
		}
	}()
	return l
}

// follow starts what the tick that s has just been fed asks for.
func (l *clipboardLink) follow(s *State) {
	if !s.typing {
		return
	}
	if kind := s.clipAsked(); kind != NoClip {
		l.asked.put(Clip{Kind: kind, Text: s.field.Selected, field: s.field.Place})
	}
}
