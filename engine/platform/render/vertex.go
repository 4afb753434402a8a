package render

import (
	"unsafe"

	"github.com/hajimehoshi/ebiten/v2"

	"perigee/engine/content/drawlist"
)

// asEbitenVertices returns the same memory as Ebitengine's type, so that a frame's vertices are not copied.
func asEbitenVertices(vertices []drawlist.Vertex) []ebiten.Vertex {
	return unsafe.Slice((*ebiten.Vertex)(unsafe.Pointer(unsafe.SliceData(vertices))), len(vertices))
}

// That cast needs both types to have one layout. Each line below compiles only if its index is exactly 0.
func _(ours drawlist.Vertex, theirs ebiten.Vertex) {
	const float = unsafe.Sizeof(float32(0))
	var same [1]struct{}
	_ = same[unsafe.Sizeof(ours)-unsafe.Sizeof(theirs)]
	_ = same[unsafe.Alignof(ours)-unsafe.Alignof(theirs)]
	_ = same[unsafe.Offsetof(ours.X)-unsafe.Offsetof(theirs.DstX)]
	_ = same[unsafe.Offsetof(ours.Y)-unsafe.Offsetof(theirs.DstY)]
	_ = same[unsafe.Offsetof(ours.U)-unsafe.Offsetof(theirs.SrcX)]
	_ = same[unsafe.Offsetof(ours.V)-unsafe.Offsetof(theirs.SrcY)]
	_ = same[unsafe.Offsetof(ours.Color)-unsafe.Offsetof(theirs.ColorR)]
	_ = same[unsafe.Offsetof(ours.Color)+1*float-unsafe.Offsetof(theirs.ColorG)]
	_ = same[unsafe.Offsetof(ours.Color)+2*float-unsafe.Offsetof(theirs.ColorB)]
	_ = same[unsafe.Offsetof(ours.Color)+3*float-unsafe.Offsetof(theirs.ColorA)]
	_ = same[unsafe.Offsetof(ours.Extra)-unsafe.Offsetof(theirs.Custom0)]
	_ = same[unsafe.Offsetof(ours.Extra)+1*float-unsafe.Offsetof(theirs.Custom1)]
	_ = same[unsafe.Offsetof(ours.Extra)+2*float-unsafe.Offsetof(theirs.Custom2)]
	_ = same[unsafe.Offsetof(ours.Extra)+3*float-unsafe.Offsetof(theirs.Custom3)]

	// Every field is made of float32.
	_ = [...]float32{ours.X, ours.Y, ours.U, ours.V, ours.Color[3], ours.Extra[3]}
	_ = [...]float32{theirs.DstX, theirs.DstY, theirs.SrcX, theirs.SrcY, theirs.ColorR, theirs.ColorG, theirs.ColorB, theirs.ColorA}
	_ = [...]float32{theirs.Custom0, theirs.Custom1, theirs.Custom2, theirs.Custom3}
}
