// Padhost runs a game as a guest of Ebitengine's vmhost, and gives it a gamepad,
// which is plugged in at the first press. Each line of standard input is the
// number of an input.Button to tap. Its arguments are the guest's command line.
package main

import (
	"fmt"
	"log"
	"net"
	"os"
	"os/exec"
	"os/signal"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/exp/vmhost"

	"tankwar/cmd/tankwar/internal/input"
	"tankwar/cmd/tankwar/internal/ui"
)

type host struct {
	guest *vmhost.GuestSession
	frame *ebiten.Image
	taps  chan input.Button
	down  bool
	draws int
	stop  chan os.Signal
}

func pad(held input.Buttons) []vmhost.GamepadState {
	axis := func(minus, plus input.Button) float64 {
		return map[input.Buttons]float64{input.Hold(minus): -1, input.Hold(plus): 1}[held]
	}
	state := vmhost.GamepadState{
		Name: "test pad",
		StandardAxes: map[ebiten.StandardGamepadAxis]float64{
			ebiten.StandardGamepadAxisLeftStickHorizontal: axis(input.StickLeft, input.StickRight),
			ebiten.StandardGamepadAxisLeftStickVertical:   axis(input.StickUp, input.StickDown),
		},
		StandardButtons: map[ebiten.StandardGamepadButton]vmhost.GamepadStandardButtonState{},
	}
	for b := range input.StickUp {
		state.StandardButtons[ebiten.StandardGamepadButton(b)] = vmhost.GamepadStandardButtonState{Pressed: held.Has(b)}
	}
	return []vmhost.GamepadState{state}
}

func (h *host) Update() error {
	if h.frame == nil {
		h.frame = ebiten.NewImage(ui.Width, ui.Height)
		if err := h.guest.SetOutsideScreen(h.frame); err != nil {
			return err
		}
	}
	if len(h.stop) > 0 || h.guest.Err() != nil {
		h.guest.Close()
		return ebiten.Termination
	}
	if h.down {
		h.down = false
		h.guest.UpdateGamepads(pad(0))
	} else if len(h.taps) > 0 {
		h.down = true
		h.guest.UpdateGamepads(pad(input.Hold(<-h.taps)))
	}
	h.guest.AdvanceTicks(1)
	h.guest.WaitTicks()
	return nil
}

func (h *host) Draw(screen *ebiten.Image) {
	if h.frame != nil && h.guest.Err() == nil {
		if h.draws++; h.draws%8 == 0 { // drawing in software is slow
			h.guest.AdvanceFrame()
		}
		h.guest.CompositeFrame()
		screen.DrawImage(h.frame, nil)
	}
}

func (*host) Layout(int, int) (int, int) { return ui.Width, ui.Height }

func must[T any](v T, err error) T {
	if err != nil {
		log.Fatal(err)
	}
	return v
}

func main() {
	listener := must(net.Listen("tcp", "127.0.0.1:0"))
	game := exec.Command(os.Args[1], os.Args[2:]...)
	game.Env = append(os.Environ(), "EBITENGINE_VM_ENDPOINT="+must(vmhost.EndpointURLFromAddr(listener.Addr())))
	game.Stderr = os.Stderr
	must(0, game.Start())
	h := &host{guest: must(vmhost.NewGuestSession(must(listener.Accept()), nil)), taps: make(chan input.Button, 16), stop: make(chan os.Signal, 1)}
	signal.Notify(h.stop, os.Interrupt)
	go func() {
		for {
			var b uint8
			if _, err := fmt.Scanln(&b); err != nil {
				return
			}
			h.taps <- input.Button(b)
		}
	}()
	ebiten.SetWindowSize(ui.Width, ui.Height)
	must(0, ebiten.RunGame(h))
	must(0, game.Wait())
}
