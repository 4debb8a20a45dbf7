package replay

import (
	"runtime"
	"time"
)

// turn lets a browser draw its frames while a long replay is read. There the program
// has one thread, and the page gets it only while every goroutine waits.
type turn struct{ began time.Time }

func (t *turn) yield() {
	const longest = 6 * time.Millisecond
	if runtime.GOOS == "js" && time.Since(t.began) > longest {
		time.Sleep(longest)
		t.began = time.Now()
	}
}
