package codec

import (
	"reflect"
	"unsafe"

	"perigee/engine/base/parallel"
)

// Copier copies all that Encode would read of a value, which takes a small part of the time of encoding it.
// Another goroutine can then encode the copy while the original changes. Each copy reuses the memory of the one before.
type Copier struct {
	plan *plan
	kept reflect.Value // a pointer to the last copy
}

// Copy returns a value that is encoded as v is now, and that lasts until the next call.
// A value that holds an interface, or a type that encodes itself, cannot be copied, and is encoded at once.
func (c *Copier) Copy(v any) any {
	t := reflect.TypeOf(v)
	if !c.kept.IsValid() || c.kept.Type().Elem() != t {
		c.plan, c.kept = planFor(t, nil), reflect.New(t)
	}
	if c.plan == nil {
		return Raw(Encode(v))
	}
	from := reflect.New(t)
	from.Elem().Set(reflect.ValueOf(v))
	c.plan.copy(c.kept.UnsafePointer(), from.UnsafePointer())
	return c.kept.Interface()
}

// CopierOf returns a function that makes one value a copy of another, as a Copier would. It reuses what the first points to.
// It panics on a type that cannot be copied, which is a mistake in the engine.
func CopierOf[T any]() func(to, from *T) {
	p := planFor(reflect.TypeFor[T](), nil)
	if p == nil {
		panic(reflect.TypeFor[T]().String() + " cannot be copied")
	}
	return func(to, from *T) { p.copy(unsafe.Pointer(to), unsafe.Pointer(from)) }
}

// sliceHeader is the layout of any slice.
type sliceHeader struct {
	data             unsafe.Pointer
	length, capacity int
}

func copyBytes(to, from unsafe.Pointer, size uintptr) {
	copy(unsafe.Slice((*byte)(to), size), unsafe.Slice((*byte)(from), size))
}

func (p *plan) copy(toValue, fromValue unsafe.Pointer) {
	for _, run := range p.bytes {
		copyBytes(unsafe.Add(toValue, run.offset), unsafe.Add(fromValue, run.offset), run.size)
	}
	for _, offset := range p.strings {
		*(*string)(unsafe.Add(toValue, offset)) = *(*string)(unsafe.Add(fromValue, offset))
	}
	for i := range p.references {
		r := &p.references[i]
		to, from := unsafe.Add(toValue, r.offset), unsafe.Add(fromValue, r.offset)
		// A pointer, a map and a slice each begin with a word that is nil when they are.
		toTarget, fromTarget := (*unsafe.Pointer)(to), *(*unsafe.Pointer)(from)
		switch {
		case fromTarget == nil && *toTarget == nil:
		case fromTarget == nil:
			reflect.NewAt(r.Type, to).Elem().SetZero()
		case r.kind == reflect.Pointer:
			if *toTarget == nil {
				*toTarget = reflect.New(r.Elem()).UnsafePointer()
			}
			r.target.copy(*toTarget, fromTarget)
		case r.kind == reflect.Slice:
			r.copySlice((*sliceHeader)(to), (*sliceHeader)(from))
		default:
			r.copyMap(reflect.NewAt(r.Type, to).Elem(), reflect.NewAt(r.Type, from).Elem())
		}
	}
}

// copyGrain is the fewest items that are worth giving to another core.
const copyGrain = 1024

func (r *reference) copySlice(to, from *sliceHeader) {
	if to.data == nil || to.capacity < from.length || to.capacity > 4*from.length+16 {
		slice := reflect.NewAt(r.Type, unsafe.Pointer(to)).Elem()
		resized := reflect.MakeSlice(r.Type, from.length, from.length+from.length/8)
		reflect.Copy(resized, slice) // what the old items point to is reused
		slice.Set(resized)
	}
	to.length = from.length
	items := itemCopier{r.target, to.data, from.data}
	switch {
	case r.target.flat():
		copyBytes(to.data, from.data, uintptr(from.length)*r.target.size)
	case from.length < copyGrain:
		items.RunPart(0, 0, from.length)
	default:
		parallel.Run(items, from.length, copyGrain)
	}
}

type itemCopier struct {
	plan     *plan
	to, from unsafe.Pointer
}

func (c itemCopier) RunPart(_, first, end int) {
	for i := first; i < end; i++ {
		offset := uintptr(i) * c.plan.size
		c.plan.copy(unsafe.Add(c.to, offset), unsafe.Add(c.from, offset))
	}
}

func (r *reference) copyMap(to, from reflect.Value) {
	to.Set(reflect.MakeMapWithSize(r.Type, from.Len()))
	original := reflect.New(r.Elem())
	for key, value := range from.Seq2() {
		copied := reflect.New(r.Elem())
		original.Elem().Set(value)
		r.target.copy(copied.UnsafePointer(), original.UnsafePointer())
		to.SetMapIndex(key, copied.Elem())
	}
}
