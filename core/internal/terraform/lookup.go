package terraform

import "rosplay/core/internal/source"

// Place is what a caret is on.
type Place struct {
	Module *Module
	Block  *Block
	// Named is the block whose header or reference is at the caret, or nil, and Name is where that is written.
	Named *Block
	Name  source.Range
}

// At finds the block around an offset of the template. Its Block is nil if there is none, or no workspace.
func (w *Workspace) At(offset int) Place {
	if w == nil {
		return Place{}
	}
	for _, m := range w.Modules {
		for _, b := range m.Blocks {
			if b.Header.Touches(offset) {
				return Place{m, b, b, b.Header}
			}
			for _, member := range b.Members {
				for _, r := range member.References {
					if r.Range.Touches(offset) {
						return Place{m, b, r.Target, r.Range}
					}
				}
			}
			if b.Range.Touches(offset) {
				return Place{Module: m, Block: b}
			}
		}
	}
	return Place{}
}

// UsesOf lists the references to a block.
func (m *Module) UsesOf(target *Block) (uses []source.Range) {
	for _, b := range m.Blocks {
		for _, member := range b.Members {
			for _, r := range member.References {
				if r.Target == target {
					uses = append(uses, r.Range)
				}
			}
		}
	}
	return uses
}

// Path is that of the file which declares the block.
func (b *Block) Path() string { return b.file.Path }
