//go:build !js

package webpage_test

import (
	"flag"
	"os"
	"path/filepath"
)

// Drawing every frame in software would take most of a test's time.
const (
	drawNothing = `WebGL2RenderingContext.prototype.drawElements = () => {};`

	// drawOnDemand draws the screen, and the texture that the game copies to it, only while
	// window.exposing is true. Other textures last from frame to frame, so they are always drawn.
	drawOnDemand = `{
		const draw = WebGL2RenderingContext.prototype.drawElements;
		let frame;
		WebGL2RenderingContext.prototype.drawElements = function (...args) {
			const target = this.getParameter(this.FRAMEBUFFER_BINDING) &&
				this.getFramebufferAttachmentParameter(this.FRAMEBUFFER, this.COLOR_ATTACHMENT0, this.FRAMEBUFFER_ATTACHMENT_OBJECT_NAME);
			if (!target) frame = this.getParameter(this.TEXTURE_BINDING_2D) ?? frame;
			if (window.exposing || target && target != frame) draw.apply(this, args);
		};
	}`
)

func keepsPictures() bool { return flag.Lookup("test.artifacts").Value.String() == "true" }

// spareDrawing holds for the pages that follow. With -artifacts every frame is drawn, so that a failure has its picture.
func (b *tab) spareDrawing() {
	switch {
	case keepsPictures():
	case b.sighted:
		b.MustEvalOnNewDocument(drawOnDemand)
	default:
		b.MustEvalOnNewDocument(drawNothing)
	}
}

// look returns a screenshot of a sighted tab.
func (b *tab) look() []byte {
	b.MustEval(`() => { window.exposing = true }`)
	b.frames()
	defer b.MustEval(`() => { window.exposing = false }`)
	return b.MustScreenshot()
}

// photograph saves a screenshot among the test's artifacts, if go test -artifacts keeps them.
func (b *tab) photograph(name string) {
	if keepsPictures() {
		b.must(os.WriteFile(filepath.Join(b.t.ArtifactDir(), name+".png"), b.look(), 0o600))
	}
}
