package script

import "tankwar/maps/cause"

// MaxBlocks is the most when and repeat blocks that a script may have.
const MaxBlocks = 32

// labelLine reads "label, name".
func (p *parser) labelLine(f *fields) {
	_, taken := p.labels[f.word(1)]
	p.labels[f.newName(taken)] = len(p.script.stage)
	f.checkEnd(2)
}

func (p *parser) wantLabel(name string) {
	p.complete(func(l *Line) error {
		at, found := p.labels[name]
		if !found {
			return p.errorAt(l.source, cause.Errorf("script_label", `unknown label %.40q: put a line "label, NAME" where the stage is to go on`, name))
		}
		if l.X = at; at == len(p.script.stage) {
			// A jump needs a line to land on.
			p.script.stage = append(p.script.stage, Line{Action: Wait, source: p.line})
		}
		return nil
	})
}

// openBlock reads "when, condition" or "repeat".
func (p *parser) openBlock(f *fields, l *Line) {
	p.outsideBlocks(f)
	if l.Action = Repeat; f.word(0) == "when" {
		l.Action = When
		p.condition(f, 1, l)
	} else {
		f.checkEnd(1)
	}
	l.Block, p.block = p.blocks, len(p.script.stage)+1
	if p.blocks++; p.blocks > MaxBlocks {
		f.fail(cause.Errorf("script_blocks", "a script may have %d blocks at most", MaxBlocks))
	}
}

func (p *parser) closeBlock(f *fields, l *Line) {
	if p.block == 0 {
		f.fail(cause.Errorf("script_stray_end", `this "end" closes nothing: a block begins with when or repeat, and a definition with unit`))
		return
	}
	first := &p.script.stage[p.block-1]
	if l.Action, first.X = End, len(p.script.stage)+1; first.Action == Repeat {
		l.Action, l.X = Goto, p.block
	}
	p.block = 0
	f.checkEnd(1)
}

// outsideBlocks refuses a line that only the stage itself may run, if a block is open.
func (p *parser) outsideBlocks(f *fields) {
	if p.block > 0 {
		f.fail(cause.Errorf("script_in_block", `a %q line cannot stand in a block: close the block of line %d with "end" first`, f.word(0), p.script.stage[p.block-1].source))
	}
}

// checkJumps refuses a jump into or out of a block.
func (p *parser) checkJumps() error {
	lines := p.script.stage
	within := make([]int, len(lines)) // 1 + the block that runs each line, or 0 for the stage itself
	for at, l := range lines {
		for inner := at + 1; (l.Action == When || l.Action == Repeat) && inner < l.X; inner++ {
			within[inner] = l.Block + 1
		}
	}
	for at, l := range lines {
		if (l.Action == Goto || l.Action == If) && l.X < len(lines) && within[l.X] != within[at] {
			return p.errorAt(l.source, cause.Errorf("script_jump", "a jump cannot lead into or out of a block"))
		}
	}
	return nil
}
