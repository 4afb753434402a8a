package script

import (
	"slices"
	"strings"

	"perigee/engine/base/parallel"
	"perigee/engine/sim/world"
)

func (p *packer) entities(room *packRoom) []savedEntity {
	s := &room.survey
	s.entities = p.store.Sim.World.All()
	parts := s.parts[:parallel.Run(s, len(s.entities), 1024)]
	count, fields := 0, 0
	for _, part := range parts {
		count, fields = count+len(part.found), fields+part.fields
	}
	room.entities = emptied(room.entities, count)
	room.names.reset(fields)
	room.entityValues.reset(fields)
	for _, part := range parts {
		p.addEntities(room, part.found)
		clear(part.found) // so that it keeps no entity from being collected
	}
	return room.entities
}

func (p *packer) addEntities(room *packRoom, list []surveyed) {
	for at, found := range list {
		if p.problem != "" {
			return
		}
		if at%packedAhead == 0 {
			fetchSurveyed(ahead(list[at:], 1))
		}
		e, h := found.entity, found.handle
		p.countFor(e.Owner)
		if found.textValues > 0 {
			p.weigh(found.textValues, origin{-1, nil, p.store.entities.handleOf(e)})
		}
		if !h.holdsData() {
			continue
		}
		entity := savedEntity{ID: e.ID, Def: -1, Names: room.names.cut(len(h.slots)), Values: room.entityValues.cut(len(h.slots))}
		if h.def != nil {
			entity.Def = p.definition(h.def)
		}
		for i, s := range h.slots {
			entity.Names[i], entity.Values[i] = s.member.name, p.root(s.value, h, s.member.key())
		}
		room.entities = append(room.entities, entity)
	}
}

func (h *entityHandle) holdsData() bool { return h != nil && (h.def != nil || len(h.slots) > 0) }

// survey finds the entities that have something to pack or to count, and sorts their fields. That mostly waits for memory, so all cores share it.
type survey struct {
	entities []*world.Entity
	parts    [parallel.MostParts]surveyPart
}

type surveyPart struct {
	found  []surveyed
	fields int // of all those
}

type surveyed struct {
	entity     *world.Entity
	handle     *entityHandle
	textValues int
}

func (s *survey) RunPart(part, first, end int) {
	found, fields := s.parts[part].found[:0], 0
	for i, e := range s.entities[first:end] {
		h, _ := e.Script.(*entityHandle)
		textValues := textLength(e, h) / bytesPerValue
		if h.holdsData() {
			slices.SortFunc(h.slots, func(a, b slot) int { return strings.Compare(a.member.name, b.member.name) })
			fields += len(h.slots)
		} else if textValues == 0 {
			continue
		}
		found = append(slices.Grow(found, end-first-i), surveyed{e, h, textValues})
	}
	s.parts[part] = surveyPart{found, fields}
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
