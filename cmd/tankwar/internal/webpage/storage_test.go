//go:build !js

package webpage_test

import (
	"bytes"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"github.com/go-rod/rod/lib/input"
	"github.com/go-rod/rod/lib/proto"

	"tankwar/maps"
	"tankwar/net/replay"
)

// onDevice writes a file that the player has outside the browser.
func onDevice(t *testing.T, name string, content []byte) (path string) {
	t.Helper()
	path = filepath.Join(t.TempDir(), name)
	if err := os.WriteFile(path, content, 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

func readFile(t *testing.T, path string) []byte {
	t.Helper()
	content, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return content
}

// drop drags files from the device onto the game.
func (b *tab) drop(paths ...string) {
	const copying = 1
	for _, step := range []proto.InputDispatchDragEventType{"dragEnter", "dragOver", "drop"} {
		b.must(proto.InputDispatchDragEvent{Type: step, X: 100, Y: 100, Data: &proto.InputDragData{Items: []*proto.InputDragDataItem{}, Files: paths, DragOperationsMask: copying}}.Call(b))
	}
}

// pick presses Import, and answers the file picker that opens.
func (b *tab) pick(page string, paths ...string) {
	answer := b.MustHandleFileDialog()
	b.press(page, "Import")
	answer(paths...)
}

// download presses Download, and waits for a file of that pattern among the browser's downloads.
func (b *tab) download(page, pattern string) (path string) {
	dir := b.t.TempDir()
	b.must(proto.BrowserSetDownloadBehavior{Behavior: proto.BrowserSetDownloadBehaviorBehaviorAllow, DownloadPath: dir}.Call(b.Browser()))
	b.press(page, "Download")
	eventually(b.t, "a download of "+pattern, func() bool {
		found, _ := filepath.Glob(filepath.Join(dir, pattern))
		unfinished, _ := filepath.Glob(filepath.Join(dir, "*.crdownload"))
		path = strings.Join(found, "")
		return len(found) == 1 && len(unfinished) == 0
	})
	return path
}

// draw puts a brick a little to the left of the middle of the editor's map.
func (b *tab) draw() {
	b.shows("editor", "Ready to play")
	b.tap(b.at(b.shows("editor", "Map").Rect, 0.4, 0.5))
}

func TestWhatAPlayerKeepsSurvivesAReloadAndCanBeTakenOut(t *testing.T) {
	t.Parallel()
	const (
		fort  = "X....\n.....\n.....\n.....\n1.E..\n"
		stage = "add, decoy, 0, 20, 60\nwait, all\nunit, decoy, dart, 14, 1, 300\nwait, 30\nend\n" // won by a shot straight ahead
	)
	link, b := serveStatic(t), openBrowser(t, laptop)
	progress := strconv.Quote(string(readFile(t, "../progress/testdata/v1.toml")))
	b.MustEvalOnNewDocument(`localStorage["tankwar/progress.toml"] ??= ` + progress)
	b.open(link)
	b.shows("title", "stage 4") // as the first release stored it

	t.Log("a map is dropped with its script, and played")
	b.drop(onDevice(t, "fort.stage", []byte(stage)), onDevice(t, "fort.txt", []byte(fort)))
	b.shows("solo", "fort")
	b.press("solo", "Start")
	b.shows("battle", "")
	b.must(b.Keyboard.Press(input.Space))
	b.shows("results", "Victory")
	b.must(b.Keyboard.Release(input.Space))
	eventually(t, "the results to take a key", func() bool {
		b.key(input.Escape)
		return b.screen().Page != "results"
	})
	b.shows("solo", "Start")
	b.key(input.Escape)

	t.Log("it is drawn on, and the work is left unsaved")
	b.press("title", "Map editor")
	b.press("editor", "Open")
	b.shows("editor", "5×5")
	b.key(input.Enter)
	b.shows("editor", "Row 3")
	b.draw()
	b.await(`new Promise(done => {
		const request = indexedDB.open("tankwar");
		request.onsuccess = () => request.result.transaction("files").objectStore("files").getAllKeys().onsuccess = e => {
			done(["/unsaved/", "/replays/"].every(folder => e.target.result.some(path => path.includes(folder))));
			request.result.close();
		};
	})`)

	t.Log("after a reload it is all there")
	b.reload()
	b.shows("title", "stage 4")
	b.press("title", "High scores")
	b.shows("scores", "300")
	b.key(input.Escape)
	b.press("title", "Map editor")
	b.press("editor", "Recover")
	b.press("editor", "Save")
	b.shows("editor", "Saved fort.txt")
	script := b.download("editor", "fort.stage")
	if m, err := maps.Load(strings.TrimSuffix(script, "stage") + "txt"); err != nil || m.At(maps.Point{X: 1, Y: 2}) != maps.Brick || string(readFile(t, script)) != stage {
		t.Errorf("downloaded %v, %v", m, err)
	}
	b.key(input.Escape)

	b.press("title", "Replays")
	b.shows("replays", "Victory")
	b.press("replays", "Keep")
	b.shows("replays", "Don't keep")
	if r, err := replay.Open(b.download("replays", "*.twr")); err != nil || r.Map.Name != "fort" || !r.Complete {
		t.Errorf("downloaded %v, %v", r, err)
	}
	b.press("replays", "Delete")
	b.key(input.Enter)
	b.shows("replays", "No replays yet")

	t.Log("on a phone, a released replay is picked, watched and given back unchanged")
	b.become(phone)
	released := readFile(t, "../../../../net/replay/testdata/v1.twr")
	b.pick("replays", onDevice(t, "old.twr", released))
	b.press("replays", "Watch")
	b.shows("replay", "Timeline")
	b.photograph("replay")
	b.key(input.Escape)
	if !bytes.Equal(readFile(t, b.download("replays", "old.twr")), released) {
		t.Error("the replay has changed")
	}

	t.Log("two fingers zoom the editor, so that a touch near the edge draws near the middle")
	b.key(input.Escape)
	b.press("title", "Map editor")
	b.shows("editor", "One finger draws")
	canvas := b.shows("editor", "Map").Rect
	lift := b.touch(b.at(canvas, 0.45, 0.5), b.at(canvas, 0.55, 0.5))
	b.frames()
	b.must(b.Touch.Move(fingers(b.at(canvas, 0.2, 0.5), b.at(canvas, 0.8, 0.5))...))
	b.frames()
	lift()
	if b.frames(); b.shows("editor", "Undo").Control {
		t.Error("the fingers have drawn")
	}
	b.tap(b.at(canvas, 0.2, 0.5))
	b.photograph("editor")
	b.press("editor", "Check")
	b.shows("editor", "Row 11, col 8") // at 80 px a cell; unzoomed it would be column 3
	b.shows("editor", "Brick")
}

func TestStorageThatIsFullOrRefusedIsReportedAndLosesNoWork(t *testing.T) {
	t.Parallel()
	link, b := serveStatic(t), openBrowser(t, laptop)
	failToSave := func(words string) {
		b.press("title", "Map editor")
		b.draw()
		b.press("editor", "Save")
		b.shows("editor", "Untitled.txt")
		b.press("editor", "Save as")
		b.shows("editor", "The map was not saved")
		b.shows("editor", words)
		b.press("editor", "OK")
		if content := readFile(t, b.download("editor", "Untitled.txt")); !bytes.Contains(content, []byte("#")) {
			t.Errorf("the download lacks the work:\n%s", content)
		}
	}
	origin := link[:len("http://")+strings.Index(link[len("http://"):], "/")]
	b.must(proto.StorageOverrideQuotaForOrigin{Origin: origin, QuotaSize: new(1.0)}.Call(b))
	b.open(link)
	failToSave("no room left")

	b.MustEvalOnNewDocument(`for (const name of ["localStorage", "indexedDB"]) {
		Object.defineProperty(window, name, {get() { throw new DOMException("denied", "SecurityError"); }});
	}`)
	b.reload()
	failToSave("does not let this site keep")
}
