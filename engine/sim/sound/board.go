package sound

import (
	"cmp"
	"errors"
	"maps"
	"slices"

	"perigee/engine/base/codec"
	"perigee/engine/sim/world"
)

// Board is the sound part of a simulation.
type Board struct {
	// Buses are the definitions.
	Buses map[string]Bus
	// Listener hears placed sounds. With none, the camera does.
	Listener world.ID

	world    *world.World
	lastID   uint64
	loops    []*Sound // by id
	counts   map[string]int
	followed map[world.ID][]uint64 // the loops on each entity; nil until there is one
	settings map[string]BusSetting
}

// NewBoard returns a silent board.
func NewBoard(w *world.World) *Board {
	plain := Bus{Volume: 1, Cutoff: OpenCutoff}
	return &Board{Buses: map[string]Bus{SoundBus: plain, MusicBus: plain}, world: w, counts: map[string]int{}, settings: map[string]BusSetting{}}
}

// Loops returns the loops, oldest first. The caller must not change them.
func (b *Board) Loops() []*Sound { return b.loops }

// Count returns how many loops an owner has.
func (b *Board) Count(owner string) int { return b.counts[owner] }

// Start gives a sound its id, and keeps it if it is a loop.
func (b *Board) Start(s Sound) Sound {
	b.lastID++
	s.ID = b.lastID
	if s.Loop && b.canFollow(s.Place.Entity) {
		b.keep(new(s))
	}
	return s
}

func (b *Board) canFollow(id world.ID) bool {
	e := b.world.Get(id)
	return id == 0 || e != nil && e.Alive()
}

func (b *Board) keep(loop *Sound) {
	b.loops = append(b.loops, loop)
	b.counts[loop.Owner]++
	if loop.Place.Entity == 0 {
		return
	}
	if b.followed == nil { // only a game that needs this pays for it at each destroy
		b.followed = map[world.ID][]uint64{}
		b.world.OnDestroy = append(b.world.OnDestroy, b.stopFollowers)
	}
	b.followed[loop.Place.Entity] = append(b.followed[loop.Place.Entity], loop.ID)
}

func (b *Board) stopFollowers(e *world.Entity) {
	ids := b.followed[e.ID]
	delete(b.followed, e.ID)
	for _, id := range ids {
		b.Change(Change{ID: id, Stop: true})
	}
}

// Change alters or stops a loop. Any other id is ignored.
func (b *Board) Change(c Change) {
	at, found := slices.BinarySearchFunc(b.loops, c.ID, func(s *Sound, id uint64) int { return cmp.Compare(s.ID, id) })
	if !found {
		return
	}
	loop := b.loops[at]
	loop.Tone = c.Applied(loop.Tone)
	if !c.Stop {
		return
	}
	b.loops = slices.Delete(b.loops, at, at+1)
	b.counts[loop.Owner]--
	if ids := b.followed[loop.Place.Entity]; ids != nil {
		b.followed[loop.Place.Entity] = slices.DeleteFunc(ids, func(id uint64) bool { return id == c.ID })
	}
}

// Reset stops the loops and puts the buses back as they are defined. Ids go on, so an old handle never names a new sound.
func (b *Board) Reset() {
	b.loops, b.Listener = nil, 0
	clear(b.counts)
	clear(b.followed)
	clear(b.settings)
}

type saved struct {
	LastID   uint64                `cbor:",omitempty"`
	Loops    []*Sound              `cbor:",omitempty"`
	Buses    map[string]BusSetting `cbor:",omitempty"`
	Listener world.ID              `cbor:",omitempty"`
}

func (b *Board) Save() any {
	if b.lastID == 0 && len(b.settings) == 0 && b.Listener == 0 {
		return nil
	}
	return saved{b.lastID, b.loops, b.settings, b.Listener}
}

func (b *Board) Restore(data codec.Raw) error {
	var from saved
	if err := codec.Decode(data, &from); err != nil {
		return err
	}
	for _, loop := range from.Loops {
		if loop == nil || !loop.valid() || loop.ID <= b.lastID || loop.ID > from.LastID || !b.canFollow(loop.Place.Entity) {
			return errors.New("a loop has impossible settings")
		}
		b.lastID = loop.ID
		b.keep(loop)
	}
	for _, setting := range from.Buses {
		if !setting.valid() {
			return errors.New("a bus has impossible settings")
		}
	}
	maps.Copy(b.settings, from.Buses)
	b.lastID, b.Listener = from.LastID, from.Listener
	return nil
}
