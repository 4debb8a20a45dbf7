//go:build !js

package webpage_test

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"sync"
	"testing"

	"tankwar/cmd/tankwar/internal/ui"
)

// shown is a line of the game's debug log that says what is on the screen.
type shown struct {
	Msg, Page     string
	Width, Height int
	Typing        bool
	Items         []ui.Item
}

// find returns the item that has a text or, failing that, the first whose text or value holds it.
// Something that can be pressed comes before a mere label.
func (s shown) find(text string) (ui.Item, bool) {
	for _, suits := range []func(ui.Item) bool{
		func(i ui.Item) bool { return i.Text == text && (i.Control || i.Target) },
		func(i ui.Item) bool { return i.Text == text },
		func(i ui.Item) bool { return strings.Contains(i.Text+i.Value, text) },
	} {
		if at := slices.IndexFunc(s.Items, suits); at >= 0 {
			return s.Items[at], true
		}
	}
	return ui.Item{}, text == ""
}

func (s shown) String() string {
	text := fmt.Sprintf("%q, %d by %d:", s.Page, s.Width, s.Height)
	for _, i := range s.Items {
		text += fmt.Sprintf(" %q=%q%v", i.Text, i.Value, i.Rect)
	}
	return text
}

// console follows a page's console, in any browser.
type console struct {
	t     *testing.T
	marks chan struct{} // a value for each mark that the test has had the page log

	mu        sync.Mutex
	shown     shown
	faults    []string
	tolerated string // a complaint that the test brings about
}

func newConsole(t *testing.T) *console {
	c := &console{t: t, marks: make(chan struct{}, 1)}
	t.Cleanup(func() {
		if c.mu.Lock(); t.Failed() {
			t.Logf("the screen was %s\n%s", c.shown, strings.Join(c.faults, "\n"))
		}
		c.mu.Unlock()
	})
	return c
}

// hear takes a line of the console. Any that is not from the game's log is a fault.
func (c *console) hear(text string) {
	var line shown
	c.mu.Lock()
	defer c.mu.Unlock()
	switch {
	case text == "call to released function": // oto's, and harmless: a second key came while the first was starting the sound
	case c.tolerated != "" && strings.Contains(text, c.tolerated):
	case json.Unmarshal([]byte(text), &line) != nil:
		c.faults = append(c.faults, text)
	case line.Msg == "shown":
		c.shown = line
	case line.Msg == "mark":
		c.marks <- struct{}{}
	}
}

func (c *console) tolerate(complaint string) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.tolerated = complaint
}

// forget is for when the page is unloaded.
func (c *console) forget() { c.hear(`{"msg": "shown"}`) }

// screen returns what the game shows, and ends the test if the browser has complained.
func (c *console) screen() shown {
	c.t.Helper()
	c.mu.Lock()
	defer c.mu.Unlock()
	if len(c.faults) > 0 {
		c.t.Fatal("the browser complained")
	}
	return c.shown
}

// shows waits for a page with a text or a value on it, and returns that item.
func (c *console) shows(page, text string) (item ui.Item) {
	c.t.Helper()
	eventually(c.t, page+" with "+text, func() (found bool) {
		now := c.screen()
		item, found = now.find(text)
		return found && now.Page == page
	})
	return item
}

// holds waits until a control has a value.
func (c *console) holds(page, label, value string) {
	c.t.Helper()
	eventually(c.t, label+" to be "+value, func() bool { return c.shows(page, label).Value == value })
}
