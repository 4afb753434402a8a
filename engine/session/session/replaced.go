package session

import "perigee/engine/base/vfs"

// What a program costs in memory, roughly, besides the content of its files.
const (
	programBytes  = 4 << 10
	bytesForAName = 200
)

// filesNotIn returns a program's files that none of the others has. The files inside zipped mods count too.
func (p *Program) filesNotIn(others ...*Program) map[*vfs.File]bool {
	own := map[*vfs.File]bool{}
	p.eachFile(func(f *vfs.File) { own[f] = true })
	for _, other := range others {
		other.eachFile(func(f *vfs.File) { delete(own, f) })
	}
	return own
}

func (p *Program) eachFile(visit func(*vfs.File)) {
	sets := []vfs.Set{p.Files}
	for _, m := range p.found {
		sets = append(sets, m.Files)
	}
	for _, set := range sets {
		for _, name := range set.Names() {
			visit(set.Get(name))
		}
	}
}

// freeReplaced drops the pixels, samples, meshes and code that were made from files which no program in use has.
// The history keeps the files themselves, so a rewind can make those again.
func (p *Program) freeReplaced(inUse ...*Program) {
	for f := range p.filesNotIn(inUse...) {
		f.DropDerived()
	}
}

// replacedBytes returns the memory that only the history needs, once a newer program runs.
func (p *Program) replacedBytes(newer *Program) int {
	if p == newer {
		return 0
	}
	replaced := p.filesNotIn(newer)
	size := programBytes
	if len(replaced) > 0 {
		size += bytesForAName * p.Files.Len() // programs share one set of files until a file changes
	}
	for f := range replaced {
		size += f.BytesHeld()
	}
	return size
}
