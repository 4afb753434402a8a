package drawlist

import "unsafe"

// Stream copies vertices to memory without passing them through the cache, where a crowd's would push out the world itself.
// Call EndStream before anything reads them.
func Stream(to, from []Vertex) {
	const alignment = 16
	if len(from) == 0 || len(to) < len(from) || uintptr(unsafe.Pointer(&to[0]))%alignment != 0 {
		copy(to, from)
		return
	}
	stream(&to[0], &from[0], len(from))
}

//go:noescape
func stream(to, from *Vertex, vertices int)

// EndStream waits until other cores can see what this one has streamed.
func EndStream()
