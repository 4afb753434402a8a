package codec

import "unsafe"

// Object is a saved value that lasts for as long as something refers to it, such as a grid. Others refer to it by its number in a Roll.
type Object struct {
	Kind string
	// Head is what the hash covers, so it holds a checksum of the pages.
	Head Raw
	// Pages are the bulk of the data. One that has not changed is the same string in each snapshot, and takes memory once.
	Pages []string `cbor:",omitempty"`
	// Aside marks an object that only a bot holds. The hash leaves it out.
	Aside bool `cbor:",omitempty"`
}

// Keeper is a live value that is saved as an Object. It must be a pointer.
type Keeper interface {
	Kind() string
	Keep() Object
}

// Roll numbers the objects of one snapshot, from 1, in the order in which they are first reached.
// An object has no other name, so one that nothing reaches leaves no trace in the state.
type Roll struct {
	keepers []Keeper
	numbers map[Keeper]int
}

// Number returns an object's number, and adds it if it is new.
func (r *Roll) Number(k Keeper) int {
	if r.numbers[k] == 0 {
		if r.numbers == nil {
			r.numbers = map[Keeper]int{}
		}
		r.keepers = append(r.keepers, k)
		r.numbers[k] = len(r.keepers)
	}
	return r.numbers[k]
}

// Get returns the object with a number, or nil.
func (r *Roll) Get(number int) Keeper {
	if number < 1 || number > len(r.keepers) {
		return nil
	}
	return r.keepers[number-1]
}

// Len returns how many objects have a number.
func (r *Roll) Len() int { return len(r.keepers) }

// Clear forgets every object, so that the roll keeps none alive.
func (r *Roll) Clear() { *r = Roll{} }

// Save returns the objects. Those after the first `hashed` are set aside.
func (r *Roll) Save(hashed int) (objects []Object) {
	for i, k := range r.keepers {
		object := k.Keep()
		object.Aside = i >= hashed
		objects = append(objects, object)
	}
	return objects
}

// stringBytes is the memory that a string takes besides its text.
const stringBytes = 16

// objectBytes returns the memory that some objects take beyond the pages that they share with an earlier snapshot's.
func objectBytes(objects, earlier []Object) (size int) {
	// A new object shifts the numbers of the rest, so each is compared with the next earlier one of its size.
	bySize := map[int][]Object{}
	for _, o := range earlier {
		bySize[len(o.Pages)] = append(bySize[len(o.Pages)], o)
	}
	for _, o := range objects {
		var before []string
		if alike := bySize[len(o.Pages)]; len(alike) > 0 {
			before, bySize[len(o.Pages)] = alike[0].Pages, alike[1:]
		}
		size += len(o.Head) + newPageBytes(o.Pages, before)
	}
	return size
}

func newPageBytes(pages, before []string) int {
	if len(before) > 0 && &pages[0] == &before[0] {
		return 0
	}
	size := stringBytes * len(pages)
	for i, page := range pages {
		if before == nil || unsafe.StringData(page) != unsafe.StringData(before[i]) {
			size += len(page)
		}
	}
	return size
}
