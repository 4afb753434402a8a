package render

import "slices"

// framesKept is how long something stays on the GPU after it was last drawn.
const framesKept = 600

// cache holds what has been made for drawing, and frees it when it is no longer drawn.
type cache struct {
	frame   int
	entries map[any]*entry
	// versions lists the keys of the entries that were made from each file, oldest first.
	versions map[origin][]any
	replaced map[origin]bool // the files that may have more than one version
}

type entry struct {
	value    any
	origin   origin
	lastUsed int
}

// origin names a file and what was made of it. Its zero value is for what comes from no file.
type origin struct{ use, file string }

func newCache() *cache {
	return &cache{entries: map[any]*entry{}, versions: map[origin][]any{}, replaced: map[origin]bool{}}
}

// keep returns the cached value for a key, and calls build if there is none.
func keep[T any](c *cache, key any, build func() T) T { return keepVersion(c, key, origin{}, build) }

// keepVersion is keep for one version of a file. Other versions of that file are freed as soon as a frame does not draw them.
func keepVersion[T any](c *cache, key any, from origin, build func() T) T {
	e := c.entries[key]
	if e == nil {
		e = &entry{value: build(), origin: from}
		c.entries[key] = e
		if from.file != "" {
			c.versions[from] = append(c.versions[from], key)
			c.replaced[from] = true
		}
	}
	e.lastUsed = c.frame
	return e.value.(T)
}

func (c *cache) endFrame() {
	for from := range c.replaced {
		for _, key := range slices.Clone(c.versions[from]) {
			if len(c.versions[from]) > 1 && c.entries[key].lastUsed < c.frame {
				c.free(key)
			}
		}
		if len(c.versions[from]) <= 1 {
			delete(c.replaced, from)
		}
	}
	c.frame++
	if c.frame%60 != 0 {
		return
	}
	for key, e := range c.entries {
		if c.frame-e.lastUsed > framesKept {
			c.free(key)
		}
	}
}

// free releases an entry's GPU memory at once. The garbage collector cannot see that memory, and so would be in no hurry.
func (c *cache) free(key any) {
	e := c.entries[key]
	delete(c.entries, key)
	c.versions[e.origin] = slices.DeleteFunc(c.versions[e.origin], func(other any) bool { return other == key })
	if len(c.versions[e.origin]) == 0 {
		delete(c.versions, e.origin)
	}
	if onGPU, ok := e.value.(interface{ Deallocate() }); ok {
		onGPU.Deallocate()
	}
}
