//go:build !js

package webpage_test

import (
	"context"
	"os"
	"os/exec"
	"testing"

	"github.com/go-rod/rod"
	"github.com/go-rod/rod/lib/launcher"

	"tankwar/cmd/internal/need"
)

// openBrowser starts Chromium with a new profile, and returns its first tab.
func openBrowser(t *testing.T, d device) *tab {
	t.Helper()
	l := launcher.New().UserDataDir(t.TempDir()).NoSandbox(os.Geteuid() == 0).HeadlessNew(true).Set("mute-audio").
		Set("use-angle", "swiftshader").Set("enable-unsafe-swiftshader")
	// It keeps to loopback, where mDNS would multicast.
	l.Set("host-resolver-rules", "MAP "+siteName+" 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1").Set("no-proxy-server").
		Set("disable-background-networking").Set("disable-component-update").Set("disable-sync").Set("disable-quic").
		Set("allow-loopback-in-peer-connection").Append("disable-features", "WebRtcHideLocalIpsWithMdns")
	// It neither optimises the game nor prepares pages of its own, which a short test would not repay.
	l.Set("js-flags", "--liftoff-only", "--wasm-lazy-validation").Append("disable-features",
		"WebUIOmniboxPopup", "WebUIOmniboxAimPopup", "InitialWebUI", "PreloadTopChromeWebUI", "SpareRendererForSitePerProcess")
	words := append([]string{need.Program(t, "chromium")}, l.FormatArgs()...)
	if os.Geteuid() == 0 { // root's Chromium would raise its own priority, and starve the servers and the other tests
		words = append([]string{need.Program(t, "setpriv"), "--bounding-set=-sys_nice"}, words...)
	}
	ctx, stop := context.WithTimeout(context.Background(), 5*patience) // it outlasts the test's, for a picture of a failure
	command := exec.CommandContext(ctx, words[0], words[1:]...)
	control := launchBrowser(t, command, "DevTools listening on ")
	t.Cleanup(stop)
	return openTab(t, rod.New().Context(ctx).ControlURL(control).NoDefaultDevice().WithPanic(func(cause any) { t.Fatal(cause) }).MustConnect(), d)
}
