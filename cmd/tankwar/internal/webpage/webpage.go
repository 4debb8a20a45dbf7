// Package webpage is the game's side of the web page that it runs in: the parts of
// the screen that a phone covers, full screen, and what a tab keeps over a reload.
// Outside a browser there is no page, so nothing is covered and nothing happens.
//
// Its tests play the game in real browsers.
package webpage

import "runtime"

// InBrowser is whether this build runs in a page.
const InBrowser = runtime.GOOS == "js"
