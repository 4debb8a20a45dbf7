//go:build !js

package gfx

import "github.com/hajimehoshi/bitmapfont/v4"

var face = bitmapfont.FaceSC

// needGlyph and fontGrew have work only in a browser, whose font comes in two parts.
func needGlyph(rune) {}
func fontGrew() bool { return false }
