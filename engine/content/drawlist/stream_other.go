//go:build !amd64

package drawlist

// Stream is a plain copy on this processor.
func Stream(to, from []Vertex) { copy(to, from) }

// EndStream has nothing to wait for.
func EndStream() {}
