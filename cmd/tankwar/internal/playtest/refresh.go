package playtest

import (
	"fmt"
	"image"

	"github.com/jezek/xgb"
	"github.com/jezek/xgb/randr"
	"github.com/jezek/xgb/xproto"
)

// setRefreshRate gives the one screen of an Xvfb, whose own mode names no rate, a mode that does.
func setRefreshRate(display string, size image.Point, hertz int) error {
	x, err := xgb.NewConnDisplay(display)
	if err != nil {
		return err
	}
	defer x.Close()
	if err := randr.Init(x); err != nil {
		return err
	}
	root, name := xproto.Setup(x).DefaultScreen(x).Root, fmt.Sprint(hertz, "Hz")
	width, height := uint16(size.X), uint16(size.Y)
	created, err := randr.CreateMode(x, root, randr.ModeInfo{
		Width: width, Height: height, Htotal: width, Vtotal: height, DotClock: uint32(size.X * size.Y * hertz), NameLen: uint16(len(name)),
	}, name).Reply()
	if err != nil {
		return err
	}
	screen, err := randr.GetScreenResources(x, root).Reply()
	if err != nil {
		return err
	}
	if err := randr.AddOutputModeChecked(x, screen.Outputs[0], created.Mode).Check(); err != nil {
		return err
	}
	_, err = randr.SetCrtcConfig(x, screen.Crtcs[0], xproto.TimeCurrentTime, screen.ConfigTimestamp,
		0, 0, created.Mode, randr.RotationRotate0, screen.Outputs[:1]).Reply()
	return err
}
