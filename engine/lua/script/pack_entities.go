package script

import (
	"slices"
	"strings"

	"perigee/engine/base/codec"
	"perigee/engine/base/parallel"
	"perigee/engine/sim/world"
)

func (p *packer) entities() (saved []savedEntity) {
	s := survey{entities: p.store.Sim.World.All()}
	parts := parallel.Run(&s, len(s.entities), 1024)
	all := slices.Concat(s.found[:parts]...)
	saved = slices.Grow(saved, len(all))
	var names []string
	var values []codec.Value
	for at, found := range all {
		if p.problem != "" {
			break
		}
		if at%packedAhead == 0 {
			fetchSurveyed(ahead(all[at:], 1))
		}
		e, h := found.entity, found.handle
		p.countFor(e.Owner)
		if found.textValues > 0 {
			p.weigh(found.textValues, origin{-1, nil, p.store.entities.handleOf(e)})
		}
		if !h.holdsData() {
			continue
		}
		entity := savedEntity{ID: e.ID, Def: -1, Names: carve(&names, len(h.slots)), Values: carve(&values, len(h.slots))}
		if h.def != nil {
			entity.Def = p.definition(h.def)
		}
		for i, s := range h.slots {
			entity.Names[i], entity.Values[i] = s.member.name, p.root(s.value, h, s.member.key())
		}
		saved = append(saved, entity)
	}
	return saved
}

func (h *entityHandle) holdsData() bool { return h != nil && (h.def != nil || len(h.slots) > 0) }

// survey finds the entities that have something to pack or to count, and sorts their fields. That mostly waits for memory, so all cores share it.
type survey struct {
	entities []*world.Entity
	found    [parallel.MostParts][]surveyed
}

type surveyed struct {
	entity     *world.Entity
	handle     *entityHandle
	textValues int
}

func (s *survey) RunPart(part, first, end int) {
	var found []surveyed
	for i, e := range s.entities[first:end] {
		h, _ := e.Script.(*entityHandle)
		textValues := textLength(e, h) / bytesPerValue
		if h.holdsData() {
			slices.SortFunc(h.slots, func(a, b slot) int { return strings.Compare(a.member.name, b.member.name) })
		} else if textValues == 0 {
			continue
		}
		found = append(slices.Grow(found, end-first-i), surveyed{e, h, textValues})
	}
	s.found[part] = found
}

// carve cuts a short list from a block, since allocating each by itself would take most of a keyframe's time.
func carve[T any](block *[]T, length int) []T {
	const blockLength = 256
	if len(*block) < length {
		*block = make([]T, max(length, blockLength))
	}
	list := (*block)[:length:length]
	*block = (*block)[length:]
	return list
}

// textLength returns the bytes in an entity's text and in its names that are longer than usual.
func textLength(e *world.Entity, h *entityHandle) int {
	length := len(e.Text)
	for _, tag := range e.Tags {
		length += max(0, len(tag)-bytesPerValue)
	}
	if h != nil {
		for _, s := range h.slots {
			length += max(0, len(s.member.name)-bytesPerValue)
		}
	}
	return length
}
