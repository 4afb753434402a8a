package physics

import (
	"fmt"
	"math/bits"
	"slices"

	"perigee/engine/sim/collide2d"
)

const mostCategories = 63

// categories gives a bit to each name that a body uses. A name that none uses loses its bit, so the limit depends only on the bodies.
type categories struct {
	byName map[string]category
	taken  uint64
}

type category struct {
	bit   uint64
	users int
}

// newCategories gives the first bit to the default category, for good.
func newCategories() categories {
	return categories{byName: map[string]category{"": {bit: 1, users: 1}}, taken: 1}
}

func eachCategory(spec *Spec, visit func(name string)) {
	for _, shape := range spec.AllShapes() {
		for _, names := range [][]string{{shape.Category}, shape.Collides, shape.Senses} {
			for _, name := range names {
				visit(name)
			}
		}
	}
}

// check refuses a body whose names do not fit beside those in use.
func (cs *categories) check(spec *Spec) error {
	var added []string
	room := mostCategories + 1 - len(cs.byName)
	eachCategory(spec, func(name string) {
		if cs.byName[name].users == 0 && len(added) <= room && !slices.Contains(added, name) {
			added = append(added, name)
		}
	})
	if len(added) > room {
		return fmt.Errorf("a game may use %d collision categories", mostCategories)
	}
	return nil
}

func (cs *categories) hold(name string) {
	c := cs.byName[name]
	if c.users == 0 {
		c.bit = 1 << bits.TrailingZeros64(^cs.taken)
		cs.taken |= c.bit
	}
	c.users++
	cs.byName[name] = c
}

func (cs *categories) release(name string) {
	c := cs.byName[name]
	c.users--
	cs.byName[name] = c
	if c.users == 0 {
		cs.taken &^= c.bit
		delete(cs.byName, name)
	}
}

// mask returns the bits of some names. One that no body uses has none.
func (cs *categories) mask(names ...string) (mask uint64) {
	for _, name := range names {
		mask |= cs.byName[name].bit
	}
	return mask
}

const everyCategory = ^uint64(0)

func (cs *categories) groups(surface *Surface) collide2d.Groups {
	groups := collide2d.Groups{Is: cs.mask(surface.Category), Collides: everyCategory, Senses: cs.mask(surface.Senses...)}
	if surface.Filtered {
		groups.Collides = cs.mask(surface.Collides...)
	}
	return groups
}
