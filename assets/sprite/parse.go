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
	swaps    map[dot]dot // for a drawing that is like another
	earlier  []*drawing  // of other files
	drawings []*drawing
}

func parse(file, text string, earlier []*drawing) ([]*drawing, error) {
	p := parser{key: map[byte]dot{'.': {}}, swaps: map[dot]dot{}, earlier: earlier}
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
	case words[0] == "swap":
		return p.swap(words[1:])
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

// swap reads entries such as `blue1=teal0`, and `sand=snow` for all four shades.
func (p *parser) swap(entries []string) error {
	for _, entry := range entries {
		from, to, _ := strings.Cut(entry, "=")
		shades := []string{""}
		if Hue(from) != (Ramp{}) && Hue(to) != (Ramp{}) {
			shades = []string{"0", "1", "2", "3"}
		}
		for _, shade := range shades {
			before, known := dotNamed(from + shade)
			after, alsoKnown := dotNamed(to + shade)
			if !known || !alsoKnown {
				return fmt.Errorf("%q is no swap: write two colours or two hues, with = between them", entry)
			}
			p.swaps[before] = after
		}
	}
	return nil
}

// find returns the latest drawing of that name.
func (p *parser) find(name string) (*drawing, error) {
	for _, d := range slices.Backward(slices.Concat(p.earlier, p.drawings)) {
		if d.name == name && d.frames != nil {
			return d, nil
		}
	}
	return nil, fmt.Errorf("there is no part %q above this line", name)
}

func (p *parser) heading(where string, words []string) error {
	if len(words) < 2 {
		return errors.New("the name is missing")
	}
	d := &drawing{name: words[1], where: where, part: words[0] == "part"}
	for _, option := range words[2:] {
		if err := p.option(d, option); err != nil {
			return err
		}
	}
	p.drawings = append(p.drawings, d)
	return nil
}

func (p *parser) option(d *drawing, option string) (err error) {
	switch kind, other, _ := strings.Cut(option, "="); {
	case option == "mirror":
		d.mirror = true
	case option == "outline":
		d.outline = true
	case option == "turn":
		d.turn = true
	case option == "compass":
		d.turn, d.compass = true, true
	case kind == "over":
		d.under, err = p.find(other)
	case kind == "like":
		model, err := p.find(other)
		if err != nil {
			return err
		}
		d.frames = nil
		for _, g := range model.frames {
			d.frames = append(d.frames, g.swapped(p.swaps))
		}
	default:
		return fmt.Errorf("unknown option %q: use mirror, outline, turn, compass, over=PART or like=SPRITE", option)
	}
	return err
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
