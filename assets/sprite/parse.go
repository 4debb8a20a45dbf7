package sprite

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
)

// drawing is one `sprite` or `part` entry of an art file.
type drawing struct {
	name, where string
	frames      []grid
	under       *drawing // the part that it is laid over
	part        bool     // only ever lies under others
	mirror      bool     // the grid is the left half
	outline     bool     // gains a pixel of ink all round
	turn        bool     // gains the other three facings
	compass     bool     // turns, and each facing is a sprite of its own
}

// parser reads one art file.
type parser struct {
	key      map[byte]dot
	drawings []*drawing
}

func parse(file, text string) ([]*drawing, error) {
	p := parser{key: map[byte]dot{'.': {}}}
	for i, line := range strings.Split(strings.TrimPrefix(text, "\ufeff"), "\n") {
		where := file + ":" + strconv.Itoa(i+1)
		if err := p.line(where, strings.Fields(line)); err != nil {
			return nil, fmt.Errorf("%s: %w", where, err)
		}
	}
	for _, d := range p.drawings {
		if len(d.frames) == 0 {
			return nil, fmt.Errorf("%s: %q has no grid", d.where, d.name)
		}
		if d.under != nil && d.under.frames[0].size() != d.frames[0].size() {
			return nil, fmt.Errorf("%s: %q is not the size of %q", d.where, d.name, d.under.name)
		}
	}
	return slices.DeleteFunc(p.drawings, func(d *drawing) bool { return d.part }), nil
}

func (p *parser) line(where string, words []string) error {
	switch {
	case len(words) == 0 || words[0][0] == ';':
		return nil
	case words[0] == "key":
		return p.keys(words[1:])
	case words[0] == "sprite" || words[0] == "part":
		return p.heading(where, words)
	}
	return p.row(words)
}

// keys reads entries such as `#=ink` and `T=paint2@3`.
func (p *parser) keys(entries []string) error {
	for _, entry := range entries {
		if len(entry) < 3 || entry[1] != '=' {
			return fmt.Errorf("%q is no key: write a character, = and a colour", entry)
		}
		name, height, raised := strings.Cut(entry[2:], "@")
		d, ok := dotNamed(name)
		if !ok {
			return fmt.Errorf("the palette has no colour %q", name)
		}
		if raised {
			if d.height, _ = strconv.Atoi(height); d.height < 1 {
				return fmt.Errorf("the height in %q must be a number from 1 up", entry)
			}
		}
		p.key[entry[0]] = d
	}
	return nil
}

func (p *parser) heading(where string, words []string) error {
	if len(words) < 2 {
		return errors.New("the name is missing")
	}
	d := &drawing{name: words[1], where: where, part: words[0] == "part"}
	for _, option := range words[2:] {
		switch under, over := strings.CutPrefix(option, "over="); {
		case option == "mirror":
			d.mirror = true
		case option == "outline":
			d.outline = true
		case option == "turn":
			d.turn = true
		case option == "compass":
			d.turn, d.compass = true, true
		case over:
			i := slices.IndexFunc(p.drawings, func(d *drawing) bool { return d.name == under })
			if i < 0 {
				return fmt.Errorf("there is no part %q above this line", under)
			}
			d.under = p.drawings[i]
		default:
			return fmt.Errorf("unknown option %q: use mirror, outline, turn, compass or over=PART", option)
		}
	}
	p.drawings = append(p.drawings, d)
	return nil
}

// row adds one row to each frame of the latest drawing.
func (p *parser) row(words []string) error {
	if len(p.drawings) == 0 {
		return errors.New("a grid needs a sprite line above it")
	}
	d := p.drawings[len(p.drawings)-1]
	if d.frames == nil {
		d.frames = make([]grid, len(words))
	}
	if len(words) != len(d.frames) {
		return fmt.Errorf("this row has %d frames, and the first has %d", len(words), len(d.frames))
	}
	for i, word := range words {
		if first := d.frames[0]; len(first) > 0 && len(word) != len(first[0]) {
			return fmt.Errorf("frame %d is %d wide here, and the sprite is %d wide", i+1, len(word), len(first[0]))
		}
		row := make([]dot, len(word))
		for x := range row {
			var ok bool
			if row[x], ok = p.key[word[x]]; !ok {
				return fmt.Errorf("no key line gives %q a colour", word[x])
			}
		}
		d.frames[i] = append(d.frames[i], row)
	}
	return nil
}
