package script

import (
	"bytes"
	"cmp"
	"errors"
	"maps"
	"slices"

	lua "github.com/yuin/gopher-lua"

	"perigee/engine/base/codec"
	"perigee/engine/lua/vm"
)

// Progress is merged as Lua values, not as saved graphs. So whatever can be packed and unpacked can be merged.

// progressRoot is the index of progress among an owner's roots.
const progressRoot = 1

// decodeProgress returns each owner's data, by mod. Nil is no progress.
func decodeProgress(raw codec.Raw) (map[string]savedData, error) {
	all := map[string]savedData{}
	if raw == nil {
		return all, nil
	}
	return all, codec.Decode(raw, &all)
}

// CheckProgress refuses data that SaveProgress cannot have returned.
func CheckProgress(raw codec.Raw) error {
	_, err := decodeProgress(raw)
	return err
}

// ReplacingProgress returns what SetProgress needs to turn the current progress into the next.
// It adds an empty table for each owner whose progress must go, since SetProgress leaves alone those that are not named.
func ReplacingProgress(current, next codec.Raw) codec.Raw {
	before, _ := decodeProgress(current) // both come from SaveProgress, or have been checked
	after, _ := decodeProgress(next)
	for mod := range before {
		if _, kept := after[mod]; !kept {
			after[mod] = savedData{Graph: codec.Graph{{}}}
		}
	}
	return codec.Encode(after)
}

// MergeProgress joins two versions of progress that both began as base, key by key. Where both changed one value, ours wins.
// It does not change the running game.
func (st *Store) MergeProgress(base, ours, theirs codec.Raw) (codec.Raw, error) {
	was, baseErr := decodeProgress(base)
	own, ownErr := decodeProgress(ours)
	merged, theirErr := decodeProgress(theirs)
	if err := errors.Join(baseErr, ownErr, theirErr); err != nil {
		return nil, err
	}
	same := func(a, b savedData) bool { return bytes.Equal(codec.Encode(a), codec.Encode(b)) }
	for _, o := range st.owners.withSavedData() {
		mod := o.ModName()
		data, has := own[mod]
		switch {
		case same(data, was[mod]):
		case !same(merged[mod], was[mod]):
			data, err := st.mergeOwner(o, was[mod], data, merged[mod])
			if err != nil {
				return nil, err
			}
			merged[mod] = data
		case has:
			merged[mod] = data
		default:
			delete(merged, mod)
		}
	}
	return codec.Encode(merged), nil
}

func (st *Store) mergeOwner(o *Owner, base, ours, theirs savedData) (savedData, error) {
	m := merger{store: st, unpacked: map[*lua.LTable]bool{}, oursFor: map[*lua.LTable]*lua.LTable{}, merged: map[*lua.LTable]bool{}}
	was, own, other := m.unpack(o, base), m.unpack(o, ours), m.unpack(o, theirs)
	m.merge(versions{was.Progress, own.Progress, other.Progress})
	marks := &own.Data[progressRoot]
	marks.Version = max(marks.Version, theirs.Marks.Version)
	filled := map[string]uint32{}
	maps.Copy(filled, theirs.Marks.Filled)
	maps.Copy(filled, marks.Filled)
	marks.Filled = filled
	data, f := st.packAlone(own, progressRoot, true)
	if f != nil {
		return data, f
	}
	return data, nil
}

// versions are the three forms of one table.
type versions struct{ base, ours, theirs *lua.LTable }

// merger copies their changes into our tables. It works through a queue, so a long chain of tables cannot overflow the stack.
type merger struct {
	store *Store
	queue []versions
	// unpacked holds the tables that are copies. Any other, such as a definition, belongs to the running game and is one value.
	unpacked map[*lua.LTable]bool
	merged   map[*lua.LTable]bool        // our tables that have been queued
	oursFor  map[*lua.LTable]*lua.LTable // for each of their tables that is merged into one of ours
	compared int                         // how many values have been packed to compare them
}

// unpack returns a stand-in for an owner, whose progress is a copy of some data.
// The defaults are filled in, so that a default which nobody has changed does not count as a change.
func (m *merger) unpack(o *Owner, data savedData) *Owner {
	standIn := *o
	standIn.Progress = m.store.newTable()
	m.store.unpackAlone(&standIn, progressRoot, data)
	m.store.fill(&standIn, progressRoot)
	p := m.store.newPacker()
	p.root(standIn.Progress, rootNames[progressRoot], nil)
	for t := range p.indexOf {
		m.unpacked[t] = true
	}
	return &standIn
}

func (m *merger) merge(root versions) {
	m.enqueue(root)
	for len(m.queue) > 0 {
		next := m.queue[0]
		m.queue = m.queue[1:]
		m.mergeKeys(next)
	}
	// A value taken from them may lead back to a table that was merged. It must lead to the merged one.
	for t := range m.unpacked {
		for _, key := range vm.Keys(t) {
			if inner, isTable := t.RawGet(key).(*lua.LTable); isTable && m.oursFor[inner] != nil {
				t.RawSet(key, m.oursFor[inner])
			}
		}
	}
}

func (m *merger) enqueue(v versions) {
	if !m.merged[v.ours] {
		m.merged[v.ours] = true
		m.oursFor[v.theirs] = v.ours
		m.queue = append(m.queue, v)
	}
}

func (m *merger) mergeKeys(v versions) {
	baseKeys, ourKeys, theirKeys := m.keysOf(v.base), m.keysOf(v.ours), m.keysOf(v.theirs)
	removed := slices.DeleteFunc(baseKeys.order, func(id any) bool { return theirKeys.byID[id] != nil })
	for _, id := range slices.Concat(theirKeys.order, removed) {
		key := cmp.Or(ourKeys.byID[id], theirKeys.byID[id])
		if key == nil {
			continue // both have removed it
		}
		base, ours, theirs := baseKeys.value(id), ourKeys.value(id), theirKeys.value(id)
		switch {
		case m.same(theirs, base):
		case m.same(ours, base):
			v.ours.RawSet(key, theirs)
		default:
			if inner, ok := m.mergeable(base, ours, theirs); ok {
				m.enqueue(inner)
			}
		}
	}
}

// mergeable reports whether three values are tables that can be merged key by key. The base may be missing.
func (m *merger) mergeable(base, ours, theirs lua.LValue) (versions, bool) {
	var v versions
	v.base, _ = base.(*lua.LTable)
	v.ours, _ = ours.(*lua.LTable)
	v.theirs, _ = theirs.(*lua.LTable)
	if !m.unpacked[v.ours] || !m.unpacked[v.theirs] {
		return v, false
	}
	if !m.unpacked[v.base] {
		v.base = m.store.newTable()
	}
	if isList(v.base) && isList(v.ours) && isList(v.theirs) && m.listsClash(v) {
		return v, false
	}
	return v, true
}

// isList reports whether a table's keys are 1 to n. An empty table is a list too.
func isList(t *lua.LTable) bool {
	keys := vm.Keys(t)
	for i, key := range keys {
		if key != lua.LNumber(i+1) {
			return false
		}
	}
	return true
}

// listsClash reports whether items may have moved, so that merging by position would mix up different items.
func (m *merger) listsClash(v versions) bool {
	if min(v.ours.Len(), v.theirs.Len()) < v.base.Len() {
		return true
	}
	for i := 1; i <= min(v.ours.Len(), v.theirs.Len()); i++ {
		base, ours, theirs := v.base.RawGetInt(i), v.ours.RawGetInt(i), v.theirs.RawGetInt(i)
		if !m.same(ours, base) && !m.same(theirs, base) && !m.same(ours, theirs) {
			return true
		}
	}
	return false
}

// keySet holds a table's keys by an id that is equal in all three versions.
type keySet struct {
	table *lua.LTable
	byID  map[any]lua.LValue
	order []any
}

// keyID stands for a key that is copied when it is unpacked, such as a table. twin tells apart keys with equal content.
type keyID struct {
	content string
	twin    int
}

func (m *merger) keysOf(t *lua.LTable) keySet {
	set := keySet{table: t, byID: map[any]lua.LValue{}}
	twins := map[string]int{}
	for _, key := range vm.Keys(t) {
		var id any = key
		if !isScalar(key) {
			content := m.fingerprint(key)
			id = keyID{content, twins[content]}
			twins[content]++
		}
		set.byID[id] = key
		set.order = append(set.order, id)
	}
	return set
}

func (s keySet) value(id any) lua.LValue {
	if key, has := s.byID[id]; has {
		return s.table.RawGet(key)
	}
	return lua.LNil
}

func isScalar(v lua.LValue) bool {
	kind := v.Type()
	return kind == lua.LTNil || kind == lua.LTBool || kind == lua.LTNumber || kind == lua.LTString
}

func (m *merger) same(a, b lua.LValue) bool {
	if a == b || a.Type() != b.Type() {
		return a == b
	}
	first := m.fingerprint(a)
	return first != "" && first == m.fingerprint(b)
}

// fingerprint returns a value with all that it reaches, as it would be saved.
// Many values that share one large table would take too long, so after a bound it returns "", which equals nothing.
func (m *merger) fingerprint(v lua.LValue) string {
	if !isScalar(v) && m.compared > 4*m.store.Sim.Limits.StateValues {
		return ""
	}
	p := m.store.newPacker()
	packed := p.root(v, rootNames[progressRoot], nil)
	m.compared += p.count
	return string(codec.Encode([]any{packed, p.graph, p.definitions()}))
}
