package physics

import (
	"cmp"
	"math"
	"slices"

	"perigee/engine/base/geom"
	"perigee/engine/sim/budget"
	"perigee/engine/sim/event"
	"perigee/engine/sim/world"
)

// Space is every body and joint of a world.
type Space struct {
	// Work counts what scripts' calls have cost, in the units of package budget, for the caller to charge and reset.
	Work int
	// MostWork is more than a script can pay for. A search of solid cells gives up there.
	MostWork int64

	world         *world.World
	events        *event.Queue
	mostContacts  int
	bodies        *world.Table[*Body]
	joints        *world.Table[Joint]
	categories    categories
	settings      Settings
	touching      []touch // as of the last step, in order of their keys
	byYounger     []keyed // positions in touching, in order of the younger entity; empty until it is needed
	lastStep      float64
	stirred       []*Body
	retired       []*Body  // and not yet released
	foundPieces   []*piece // memory that the queries reuse
	foundEntities []*world.Entity
	worker        // for all work outside the lanes

	broadPhase
	solver
}

// Settings are what scripts can set for the whole space.
type Settings struct {
	Gravity         geom.Vec
	SleepAfter      float64 `cbor:",omitempty"` // 0: bodies never sleep
	ExtraIterations int     `cbor:",omitempty"` // beyond DefaultIterations; it may be negative
}

// The solver's passes over the contacts and joints in each step.
const (
	DefaultIterations = 10
	MostIterations    = 100
)

// New returns an empty space.
func New(w *world.World, events *event.Queue, mostContacts int) *Space {
	s := &Space{
		world: w, events: events, mostContacts: mostContacts, MostWork: math.MaxInt64,
		bodies: world.NewTable[*Body](w), joints: world.NewTable[Joint](w), categories: newCategories(),
	}
	s.joined, s.pairsOf = map[[2]uint64]bool{}, map[*budget.Account]int{}
	s.ground = &Body{Spec: &Spec{Type: Static}, kind: Static, pose: new(world.Pose), was: new(world.Pose), velocity: new(world.Velocity), entered: true, solver: &s.immovable}
	w.OnDestroy = append(w.OnDestroy, s.destroyed)
	w.OnDrivenMove = s.noteMoved
	w.Budget.OnSuspend = append(w.Budget.OnSuspend, s.suspended)
	return s
}

func (s *Space) destroyed(e *world.Entity) {
	if b := s.Body(e); b != nil {
		s.retire(b)
	}
	s.removeCells(e)
	if j := s.joints.Get(e); j != nil {
		s.wakeJoined(j)
	}
}

// suspended takes an owner's bodies out of the physics, or puts them back.
func (s *Space) suspended(account *budget.Account) {
	for _, row := range s.bodies.Rows() {
		if b := row.Data; b.account == account {
			s.leave(b)
			s.enter(b)
		}
	}
}

// Settings returns the space's settings.
func (s *Space) Settings() Settings { return s.settings }

// Configure changes the space's settings. Any change wakes every body.
func (s *Space) Configure(settings Settings) {
	if s.settings.SleepAfter > 0 && settings != s.settings {
		s.Work += len(s.bodies.Rows())
		for _, row := range s.bodies.Rows() {
			row.Data.wake()
		}
	}
	s.settings = settings
}

// Body returns an entity's body, or nil.
func (s *Space) Body(e *world.Entity) *Body {
	if b := s.bodies.Get(e); b != nil {
		return *b
	}
	return nil
}

// Bodies returns every body. The caller skips rows that are not Live.
func (s *Space) Bodies() []*world.Row[*Body] { return s.bodies.Rows() }

// CheckCategories refuses a spec that names more categories than are free.
func (s *Space) CheckCategories(spec *Spec) error { return s.categories.check(spec) }

// SetBody gives an entity a body, in place of any that it has. After an error, nothing has changed.
func (s *Space) SetBody(e *world.Entity, spec Spec) error {
	if err := spec.Check(); err != nil {
		return err
	}
	b, points := s.storeOf(spec.Type).take()
	if err := cmp.Or(b.build(e, spec, points), s.categories.check(&spec)); err != nil {
		s.storeOf(spec.Type).release(b)
		return err
	}
	eachCategory(&spec, s.categories.hold)
	if old := s.Body(e); old != nil {
		s.retire(old)
		if spec.Type == Dynamic {
			b.Force, b.Torque = old.Force, old.Torque
		}
	}
	b.account = s.world.Budget.Of(e.Owner)
	shapes := spec.AllShapes()
	for i := range b.pieces {
		p := &b.pieces[i]
		if i > 0 && b.pieces[i-1].shape == p.shape {
			p.entry.Groups = b.pieces[i-1].entry.Groups
		} else {
			p.entry.Groups = s.categories.groups(&shapes[p.shape].Surface)
		}
		p.entry.Item, p.account = p, b.account
	}
	s.Work += enterWork * len(b.pieces)
	b.solver = &s.immovable
	s.bodies.Set(e, b)
	e.Driven, e.Anchored = true, spec.Type == Static
	if e.Alive() {
		s.enter(b)
		s.stir(b)
	} else {
		s.retire(b)
	}
	return nil
}

// RemoveBody takes an entity out of the physics.
func (s *Space) RemoveBody(e *world.Entity) {
	if b := s.Body(e); b != nil {
		e.Driven, e.Anchored = false, false
		s.retire(b)
		s.bodies.Remove(e)
	}
}

// retire takes a body out of every step and query, for good.
func (s *Space) retire(b *Body) {
	if !b.retired {
		b.retired = true
		s.retired = append(s.retired, b)
		s.leave(b)
		eachCategory(b.Spec, s.categories.release)
	}
}

// releaseRetired lets the memory of retired bodies be used again. A destroyed entity keeps its body until it is swept.
func (s *Space) releaseRetired() {
	if len(s.retired) == 0 {
		return
	}
	s.stirred = slices.DeleteFunc(s.stirred, func(b *Body) bool { return b.retired })
	s.retired = slices.DeleteFunc(s.retired, func(b *Body) bool {
		unused := s.Body(b.entity) != b
		if unused {
			s.storeOf(b.kind).release(b)
		}
		return unused
	})
}

// Reset clears the state that is not attached to entities, for a restart.
func (s *Space) Reset() {
	s.settings, s.lastStep = Settings{}, 0
	s.touching, s.byYounger = nil, nil
}
