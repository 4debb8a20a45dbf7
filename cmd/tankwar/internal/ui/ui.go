// Package ui holds the widgets that every screen uses. It works in immediate
// mode: on each tick a screen calls Button, List and the rest with the place and
// contents of each, and learns at once what the player did with it.
//
// A call only records how the widget looks; Draw paints the record later. So all
// of a screen's logic runs without a window, and a test reads it through Shown.
// A widget is known from tick to tick by its top left corner.
//
// The screen follows the window, from a phone's to a wide monitor's. A UI carries the
// Metrics of the moment, and Form, Sheet and Scroll fit what they hold to them.
package ui

import (
	"image"

	"github.com/hajimehoshi/ebiten/v2"

	"tankwar/cmd/tankwar/internal/gfx"
	"tankwar/cmd/tankwar/internal/input"
	"tankwar/cmd/tankwar/internal/lang"
)

// A new player's screen, and the measures that keep screens alike, in px.
const (
	Width     = 960
	Height    = 600
	RowHeight = 36 // with a mouse; a screen takes Metrics.RowHeight
	Gap       = 8  // between widgets
	Pad       = 16 // inside a panel
)

// Feedback is a sound that a widget asks for.
type Feedback uint8

// The kinds of feedback.
const (
	Moved Feedback = iota
	Clicked
	WentBack
	Refused
)

// UI is the widget state of one screen.
type UI struct {
	*lang.Catalog
	Metrics

	// In is this tick's input. It is empty while a dialog is open, so a screen that
	// reads keys and the pointer through it needs no check of its own.
	In *input.State
	// Disabled makes the widgets that follow show their values and do nothing else.
	Disabled bool

	sound   func(Feedback)
	toast   func(text string)
	noInput input.State // what In is while a dialog is open
	tick    int
	page    string
	modal   *modal

	marks   []Mark
	shown   []Item
	tip     string
	foot    int             // the height that Hints last took
	hasBack bool            // a Header has shown its way back
	dock    func()          // lays out the field that a phone's keyboard would hide
	docked  image.Rectangle // where that last was; the pointer does not reach through it

	panes     []*pane
	panesUsed int
	pane      *pane // that is being filled
	reveal    bool  // the focus must be scrolled into view
	dragTaken bool  // by a widget, so that the pane round it keeps still
	wheelTick int   // the last on which a widget under the pointer wanted the wheel

	controls  []control // that can take the focus, in the order of the calls
	focus     control   // the zero value if nothing has it
	preferred spot
	reshaped  bool     // the screen has changed since the last tick, so the focus goes by its title
	prefer    bool     // the next control is the preferred one
	grab      bool     // the next control takes the focus
	pressed   spot     // where the pointer went down, until it comes up
	last      Response // of the control just laid out
}

// Item is a text or a control on the screen.
type Item struct {
	Text     string          `json:"text"`
	Value    string          `json:"value,omitempty"` // of a chooser, toggle, slider or field
	Rect     image.Rectangle `json:"rect"`
	Control  bool            `json:"control,omitempty"`
	Focused  bool            `json:"focused,omitempty"`
	Selected bool            `json:"selected,omitempty"` // the row of a list
	Sideways bool            `json:"sideways,omitempty"` // left and right change it, and do not move the focus
	Cut      bool            `json:"cut,omitempty"`      // the text did not fit
	Target   bool            `json:"target,omitempty"`   // no control, but it can be clicked
	Toast    bool            `json:"toast,omitempty"`    // it lies over the screen for a moment
	Scale    int             `json:"scale,omitempty"`    // of its smallest text
	Ink      image.Rectangle `json:"ink,omitzero"`       // round its texts
	View     image.Rectangle `json:"view,omitzero"`      // of the Scroll that it is in
	Place    image.Rectangle `json:"place,omitzero"`     // where the arrows take a control to be

	key string // of a hint, which only Shown joins to its text
}

// New returns the state for a new screen. sound may be nil.
func New(texts *lang.Catalog, sound func(Feedback)) *UI {
	if sound == nil {
		sound = func(Feedback) {}
	}
	return &UI{Catalog: texts, Metrics: Measure(input.Window{}), sound: sound, toast: func(string) {}}
}

// WithToasts makes the widgets tell the player through t when they refuse something. It returns u.
func (u *UI) WithToasts(t *Toasts) *UI {
	u.toast = t.Add
	return u
}

// Run does one tick: it calls build, which lays the screen out, and then moves the focus.
func (u *UI) Run(in *input.State, build func(*UI)) {
	u.tick++
	u.marks, u.shown, u.controls = u.marks[:0], u.shown[:0], u.controls[:0]
	u.In, u.Disabled, u.tip, u.preferred = in, false, "", spot{}
	u.panesUsed, u.hasBack, u.dock = 0, false, nil
	metrics := Measure(in.Window)
	u.Metrics, u.reshaped = metrics, metrics != u.Metrics
	if u.modal != nil {
		u.In = u.idle(in)
	}
	build(u)
	if u.docked = (image.Rectangle{}); u.dock != nil {
		u.dock()
	}
	u.navigate()
	if !in.MouseHeld(ebiten.MouseButtonLeft) {
		u.pressed, u.dragTaken = spot{}, false
	}
	u.runModal(in)
}

// idle returns an input like in, in which the player does nothing.
func (u *UI) idle(in *input.State) *input.State {
	u.noInput.Device, u.noInput.Blurred, u.noInput.Window, u.noInput.Pointer = in.Device, in.Blurred, in.Window, image.Pt(-1, -1)
	return &u.noInput
}

// Draw paints what the last Run laid out.
func (u *UI) Draw(c *gfx.Canvas) {
	for i := range u.marks {
		u.marks[i].Draw(c, &u.marks[i])
	}
	if u.modal != nil {
		u.modal.ui.Draw(c)
	}
}

// Shown lists what the last Run laid out; of an open dialog, only that.
func (u *UI) Shown() []Item {
	if u.modal != nil {
		return u.modal.ui.Shown()
	}
	for _, c := range u.controls {
		u.shown[c.item].Focused = c.spot == u.focus.spot
	}
	for i := range u.shown {
		if item := &u.shown[i]; item.key != "" {
			item.Text, item.key = item.key+" "+item.Text, ""
		}
	}
	return u.shown
}

// Page names what the screen now shows. A new name starts the focus afresh.
func (u *UI) Page(name string) {
	if name != u.page {
		u.page, u.focus, u.panes, u.panesUsed, u.foot = name, control{}, nil, 0, 0
	}
}

// PageName returns the name last given to Page.
func (u *UI) PageName() string { return u.page }

// Tick counts the calls of Run, for animation.
func (u *UI) Tick() int { return u.tick }

// Sound plays feedback, as the widgets do.
func (u *UI) Sound(f Feedback) { u.sound(f) }

// Back reports whether the player asked to go back. Call it after the widgets.
func (u *UI) Back() bool {
	back := u.In.Take(input.Back)
	if back {
		u.sound(WentBack)
	}
	return back
}
