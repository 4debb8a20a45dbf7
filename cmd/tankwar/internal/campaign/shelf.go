package campaign

import (
	"errors"
	"image"
	"io/fs"
	"maps"
	"path/filepath"
	"slices"

	"tankwar/assets/sprite"
	"tankwar/cmd/internal/matchfiles"
	"tankwar/cmd/tankwar/internal/app"
	"tankwar/cmd/tankwar/internal/store"
	"tankwar/cmd/tankwar/internal/transfer"
	"tankwar/cmd/tankwar/internal/ui"
)

// shelf is the campaigns that the player can choose from.
type shelf struct {
	books  []*Book
	faults []error // of the folders that cannot be played
}

// read finds, in the background, the player's own campaigns and those that were opened from elsewhere.
func (s *shelf) read(a *app.App, open *Book) {
	s.add(BuiltIn())
	s.add(open)
	var elsewhere []string
	folders, own := a.Progress.Value.Folders, a.Folders.Campaigns()
	for _, name := range slices.Sorted(maps.Keys(folders)) {
		if path := folders[name].Path; path != "" {
			elsewhere = append(elsewhere, path)
		}
	}
	app.Go(a, func() (shelf, error) { return readShelf(own, elsewhere), nil }, func(found shelf, _ error) {
		s.faults = found.faults
		for _, b := range found.books {
			if s.find(b.Name) < 0 {
				s.add(b)
			}
		}
	})
}

func readShelf(own string, paths []string) (s shelf) {
	entries, _ := store.Files.ReadDir(own) // without the folder there are none
	for _, entry := range entries {
		if entry.IsDir() {
			paths = append(paths, filepath.Join(own, entry.Name()))
		}
	}
	for _, path := range paths {
		c, err := matchfiles.ReadCampaign(store.Files, path, filepath.Base(path))
		if err == nil {
			s.books = append(s.books, BookOf(c.Folder))
		} else if !errors.Is(err, fs.ErrNotExist) { // its saves wait for the folder to come back
			s.faults = append(s.faults, err)
		}
	}
	return s
}

func (s *shelf) find(name string) int {
	return slices.IndexFunc(s.books, func(b *Book) bool { return b.Name == name })
}

// add puts a book on the shelf, in place of one of the same name.
func (s *shelf) add(b *Book) {
	if i := s.find(b.Name); i >= 0 {
		s.books[i] = b
	} else {
		s.books = append(s.books, b)
	}
}

// showNotes takes off room why folders cannot be played, and how to bring another.
func (s *shelf) showNotes(a *app.App, u *ui.UI, room *image.Rectangle, use func(*Book)) {
	for _, fault := range s.faults {
		u.Text(room, u.Explain(fault), u.Small(sprite.Orange))
	}
	if !transfer.Offered() {
		u.Text(room, u.T("worldmap.own_tip"), u.Small(sprite.Steel))
	} else if u.Button(u.Row(room), u.T("worldmap.import")) {
		transfer.ImportCampaign(a, opener(a, use))
	}
}

// Receive reads a folder of stages that was dropped on the window and passes it to use, or tells the player why it is none.
func Receive(a *app.App, files fs.FS, use func(*Book)) {
	transfer.ReceiveCampaign(a, files, opener(a, use))
}

func opener(a *app.App, use func(*Book)) func(c matchfiles.Campaign, path string) {
	return func(c matchfiles.Campaign, path string) {
		b := BookOf(c.Folder)
		Remember(a, b, path)
		if use(b); len(c.Warnings) > 0 {
			a.Toast(c.Warnings[0].File + ": " + a.Lang.Explain(c.Warnings[0].Cause))
		}
	}
}

// Remember keeps the path of a campaign's folder, so that the world map can offer it again.
func Remember(a *app.App, b *Book, path string) {
	c := a.Progress.Value.CampaignOf(b.Name)
	if c.Path = path; filepath.Dir(path) == a.Folders.Campaigns() {
		c.Path = ""
	}
	a.Progress.Value.SetCampaign(b.Name, c)
	a.Progress.Save()
}
