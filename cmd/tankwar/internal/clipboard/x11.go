//go:build !windows && !darwin && !js

package clipboard

import (
	"io"
	"time"

	"github.com/jezek/xgb"
	"github.com/jezek/xgb/xproto"
	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"

	"tankwar/maps/cause"
)

// On X11 the clipboard holds nothing itself. The program that copied last owns it,
// and hands its text to each that asks. The game's window is an X11 one under Wayland too.

// answerWait is how long Read waits for the owner.
const answerWait = 2 * time.Second

var errNoAnswer = cause.Errorf("clipboard_silent", "the program that holds the clipboard does not answer")

func init() { xgb.Logger.SetOutput(io.Discard) } // it remarks on every display that needs no password

// session is a connection to the X server, with a hidden window to send and receive through.
type session struct {
	*xgb.Conn

	window xproto.Window

	clipboard, targets, utf8, incremental xproto.Atom
}

func connect() (*session, error) {
	conn, err := xgb.NewConn()
	if err != nil {
		return nil, err
	}
	s := &session{Conn: conn}
	if err := s.prepare(); err != nil {
		conn.Close()
		return nil, err
	}
	return s, nil
}

func (s *session) prepare() (err error) {
	atoms := map[string]*xproto.Atom{"CLIPBOARD": &s.clipboard, "TARGETS": &s.targets, "UTF8_STRING": &s.utf8, "INCR": &s.incremental}
	for name, atom := range atoms {
		reply, err := xproto.InternAtom(s.Conn, false, uint16(len(name)), name).Reply()
		if err != nil {
			return err
		}
		*atom = reply.Atom
	}
	if s.window, err = xproto.NewWindowId(s.Conn); err != nil {
		return err
	}
	root := xproto.Setup(s.Conn).DefaultScreen(s.Conn).Root
	return xproto.CreateWindowChecked(s.Conn, 0, s.window, root, 0, 0, 1, 1, 0, xproto.WindowClassInputOnly, 0,
		xproto.CwEventMask, []uint32{xproto.EventMaskPropertyChange}).Check()
}

// Read returns the text on the clipboard, which is empty if that holds none.
func Read() (string, error) {
	s, err := connect()
	if err != nil {
		return "", err
	}
	defer s.Close()
	defer time.AfterFunc(answerWait, s.Close).Stop()
	text, err := s.fetch(s.utf8)
	if err == nil && len(text) == 0 { // an old program may have only Latin-1
		if text, err = s.fetch(xproto.AtomString); err == nil {
			text, err = charmap.ISO8859_1.NewDecoder().Bytes(text)
		}
	}
	return string(text), err
}

// fetch asks the owner for its text in a format.
func (s *session) fetch(format xproto.Atom) ([]byte, error) {
	xproto.ConvertSelection(s.Conn, s.window, s.clipboard, format, s.clipboard, xproto.TimeCurrentTime)
	var text []byte
	for inPieces := false; ; {
		switch event, err := s.WaitForEvent(); event := event.(type) {
		case nil:
			if err != nil {
				return nil, err
			}
			return nil, errNoAnswer
		case xproto.SelectionNotifyEvent:
			if event.Property == xproto.AtomNone {
				return nil, nil
			}
		case xproto.PropertyNotifyEvent:
			if !inPieces || event.State != xproto.PropertyNewValue {
				continue
			}
		default:
			continue
		}
		// Deleting the property, as this does, asks for the next piece. An empty one is the last.
		piece, err := xproto.GetProperty(s.Conn, true, s.window, s.clipboard, xproto.GetPropertyTypeAny, 0, MaxBytes/4).Reply()
		switch {
		case err != nil:
			return nil, err
		case piece.Type == s.incremental:
			inPieces = true
		case piece.BytesAfter > 0 || len(text)+len(piece.Value) > MaxBytes:
			return nil, ErrTooLong
		case inPieces && len(piece.Value) > 0:
			text = append(text, piece.Value...)
		default:
			return append(text, piece.Value...), nil
		}
	}
}

// Write puts text on the clipboard. It stays there until something else is copied
// or, on a desktop with no clipboard manager, until the game ends.
func Write(text string) error {
	s, err := connect()
	if err != nil {
		return err
	}
	if err := xproto.SetSelectionOwnerChecked(s.Conn, s.window, s.clipboard, xproto.TimeCurrentTime).Check(); err != nil {
		s.Close()
		return err
	}
	go s.own(text)
	return nil
}

// own answers requests for text until another window takes the clipboard.
func (s *session) own(text string) {
	defer s.Close()
	for {
		switch event, err := s.WaitForEvent(); event := event.(type) {
		case nil:
			if err == nil { // an error means only that a window which asked has gone
				return
			}
		case xproto.SelectionClearEvent:
			return
		case xproto.SelectionRequestEvent:
			s.answer(event, text)
		}
	}
}

func (s *session) answer(request xproto.SelectionRequestEvent, text string) {
	put := func(kind xproto.Atom, bits int, data []byte) {
		xproto.ChangeProperty(s.Conn, xproto.PropModeReplace, request.Requestor, request.Property, kind, byte(bits), uint32(len(data)*8/bits), data)
	}
	switch request.Target {
	case s.targets:
		list := make([]byte, 12)
		for i, atom := range []xproto.Atom{s.targets, s.utf8, xproto.AtomString} {
			xgb.Put32(list[4*i:], uint32(atom))
		}
		put(xproto.AtomAtom, 32, list)
	case s.utf8:
		put(s.utf8, 8, []byte(text))
	case xproto.AtomString:
		latin, _ := encoding.ReplaceUnsupported(charmap.ISO8859_1.NewEncoder()).Bytes([]byte(text)) // it replaces what would fail
		put(xproto.AtomString, 8, latin)
	default:
		request.Property = xproto.AtomNone
	}
	notice := xproto.SelectionNotifyEvent{
		Time: request.Time, Requestor: request.Requestor, Selection: request.Selection, Target: request.Target, Property: request.Property,
	}
	xproto.SendEvent(s.Conn, false, request.Requestor, xproto.EventMaskNoEvent, string(notice.Bytes()))
}
