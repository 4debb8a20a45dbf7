//go:build linux

package main

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"path/filepath"
	"slices"
	"strings"
	"time"
)

// playTime is how long the raid is watched.
const playTime = 20 * time.Second

// drawsCmd counts a raid's draw calls. The game must have been built with the tag
// ebitenginedebug, which makes Ebitengine log all that it asks of the driver.
type drawsCmd struct {
	Tankwar string `arg:""`
}

func (c *drawsCmd) Run() error {
	var r rig
	defer r.stop()
	if err := r.startScreen("960x600"); err != nil {
		return err
	}
	r.env = append(r.env, "TANKWAR_HOME="+filepath.Join(filepath.Dir(c.Tankwar), "home"))
	p, err := r.start(true, c.Tankwar, "solo", "--mode", "raid")
	if err != nil {
		return err
	}
	time.AfterFunc(playTime, func() { _ = p.cmd.Process.Kill() })
	frames := countDraws(p.stdout)
	if len(frames) == 0 {
		return errors.New("the game logged no frame")
	}
	slices.Sort(frames)
	fmt.Printf("raid: draw calls in %d frames: median %d, most %d\n", len(frames), frames[len(frames)/2], frames[len(frames)-1])
	return nil
}

// countDraws returns the draw calls of each frame in the log. A command makes one
// for each of its regions.
func countDraws(log io.Reader) (frames []int) {
	for lines := bufio.NewScanner(log); lines.Scan(); {
		var regions int
		_, count, _ := strings.Cut(lines.Text(), "num of dst regions:")
		if strings.HasPrefix(lines.Text(), "Graphics commands:") {
			frames = append(frames, 0)
		} else if _, err := fmt.Sscanf(count, "%d", &regions); err == nil && len(frames) > 0 {
			frames[len(frames)-1] += regions
		}
	}
	return frames
}
