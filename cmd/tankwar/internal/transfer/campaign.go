package transfer

import (
	"cmp"
	"io/fs"
	"path/filepath"
	"slices"
	"strings"

	"github.com/hajimehoshi/ebiten/v2"

	"tankwar/cmd/internal/matchfiles"
	"tankwar/cmd/tankwar/internal/app"
	"tankwar/cmd/tankwar/internal/store"
	"tankwar/cmd/tankwar/internal/ui"
	"tankwar/maps"
)

// UseCampaign is given a folder of stages that has come in, and where it lies in store.Files.
type UseCampaign func(c matchfiles.Campaign, path string)

// IsFolder reports whether the first of the dropped files is a folder.
func IsFolder(files fs.FS) bool {
	entries, err := fs.ReadDir(files, ".")
	return err == nil && len(entries) > 0 && entries[0].IsDir()
}

// ReceiveCampaign is Receive for a dropped folder of stages.
func ReceiveCampaign(a *app.App, files fs.FS, use UseCampaign) {
	entries, err := fs.ReadDir(files, ".")
	if err != nil || len(entries) == 0 {
		return
	}
	bringCampaign(a, use, func() (string, error) {
		if onDisk, ok := entries[0].(ebiten.AbsPather); ok {
			return onDisk.AbsPath(), nil
		}
		return copyCampaign(a.Folders, files, entries[0].Name(), entries[0].Name())
	})
}

// ImportCampaign opens the browser's file picker, which takes no folder, and asks for a name for what the player picks.
func ImportCampaign(a *app.App, use UseCampaign) {
	store.Page.Pick(func(files fs.FS) {
		a.Later(func() {
			a.UI().Prompt(a.Lang.T("worldmap.name"), ui.Field{}, func(name string) {
				bringCampaign(a, use, func() (string, error) { return copyCampaign(a.Folders, files, ".", name) })
			})
		})
	})
}

// bringCampaign reads, in the background, the folder whose path place returns.
func bringCampaign(a *app.App, use UseCampaign, place func() (path string, err error)) {
	screen, path := a.Top(), ""
	app.Go(a, func() (c matchfiles.Campaign, err error) {
		if path, err = place(); err != nil {
			return c, err
		}
		return matchfiles.ReadCampaign(store.Files, path, filepath.Base(path))
	}, func(c matchfiles.Campaign, err error) {
		switch {
		case a.Done() || a.Top() != screen:
		case err != nil:
			a.Alert(a.Lang.T("worldmap.unplayable"), Explain(a, err))
		default:
			use(c, path)
		}
	})
}

// copyCampaign copies a folder of stages among the player's own, if it can be played, and returns
// where. It takes the place of an earlier copy of that name, as an author's next draft should.
func copyCampaign(folders app.Folders, from fs.FS, dir, name string) (string, error) {
	name = strings.Trim(strings.NewReplacer("/", " ", `\`, " ").Replace(maps.CleanName(name)), ". ")
	c, err := matchfiles.ReadCampaign(from, dir, name)
	if err != nil {
		return "", err
	}
	path := filepath.Join(folders.Campaigns(), c.Name)
	for _, file := range c.Files {
		content, err := fs.ReadFile(from, filepath.Join(dir, file))
		if err == nil {
			err = store.Files.Write(filepath.Join(path, file), content)
		}
		if err != nil {
			return "", err
		}
	}
	held, err := store.Files.ReadDir(path)
	for _, file := range held {
		if !slices.Contains(c.Files, file.Name()) {
			err = cmp.Or(err, store.Files.Remove(filepath.Join(path, file.Name())))
		}
	}
	return path, err
}
