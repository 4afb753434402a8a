// Package prefetch asks the processor to bring memory into its cache. It changes nothing but the speed.
//
// In a large world, much of the cost of a scattered read is finding its page, and even a prefetch waits for that.
// The processor finds several pages at once, so ask for dozens of values together, not for one in each turn of a loop.
package prefetch

import "unsafe"

// Span is some bytes of memory. The zero value is none.
type Span struct {
	first  unsafe.Pointer
	length uintptr
}

// Of returns all of a value. The pointer may be nil.
func Of[T any](p *T) Span { return Span{unsafe.Pointer(p), unsafe.Sizeof(*p)} }

// Head returns the first bytes of a value. The pointer may be nil.
func Head[T any](p *T, length uintptr) Span { return Span{unsafe.Pointer(p), length} }

// Boxed returns the start of what an interface holds: a pointer's target, or the copy that Go has made of another value.
func Boxed(v any, length uintptr) Span {
	return Span{(*[2]unsafe.Pointer)(unsafe.Pointer(&v))[1], length}
}

// Batch collects spans, to fetch them together.
type Batch struct {
	spans [64]Span
	count int
}

// Add fetches the earlier spans first if the batch is full.
func (b *Batch) Add(s Span) {
	if b.count == len(b.spans) {
		b.Fetch()
	}
	b.spans[b.count] = s
	b.count++
}

// Fetch asks for the spans, and empties the batch.
func (b *Batch) Fetch() {
	fetch(&b.spans[0], b.count)
	b.count = 0
}

// Each fetches the values that some pointers lead to.
func Each[T any](pointers []*T) {
	var b Batch
	for _, p := range pointers {
		b.Add(Of(p))
	}
	b.Fetch()
}

// One fetches a single span.
func One(s Span) { fetch(&s, 1) }
