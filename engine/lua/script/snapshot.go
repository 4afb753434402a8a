package script

import (
	"cmp"
	"fmt"

	lua "github.com/yuin/gopher-lua"

	"perigee/engine/base/codec"
	"perigee/engine/base/fault"
	"perigee/engine/base/geom"
	"perigee/engine/sim/event"
	"perigee/engine/sim/world"
)

// Store moves the scripts' data into snapshots and back, with their defaults and migrations.
type Store struct {
	*runner
	owners      *Owners
	files       *Files
	rules       *Rules
	definitions *Definitions
	classes     *Classes
	entities    *Entities
	tasks       *Tasks

	program   *Program
	missing   map[any]*missingCode // by stand-in
	codeNodes map[ownedFunction]*codeNode
	viewNames map[*lua.LTable]string
	objects   map[codec.Keeper]lua.LValue // during a restore
	snapshots int                         // how many have been taken
	room      packRoom                    // for Capture

	libraries        []*library
	dormantLibraries []dormantLibrary
}

func newStore(rt *Runtime) *Store {
	return &Store{
		runner: rt.runner, owners: rt.Owners, files: rt.Files, rules: rt.Rules, definitions: rt.Definitions,
		classes: rt.Classes, entities: rt.Entities, tasks: rt.Tasks, program: newProgram(),
		missing: map[any]*missingCode{}, codeNodes: map[ownedFunction]*codeNode{}, viewNames: map[*lua.LTable]string{},
		objects: map[codec.Keeper]lua.LValue{},
	}
}

type savedScripts struct {
	Graph       codec.Graph
	Owners      []savedOwner
	Entities    []savedEntity
	TimerArgs   [][]codec.Value // in the order of the simulation's timers
	Definitions []string        // kind and id, so that the hash covers them
	Tasks       *savedTasks     `cbor:",omitempty"`
}

type savedOwner struct {
	Mod     string // empty for the game
	Started bool
	Roots   [2]codec.Value // state and progress
	Stream  *geom.Rand     `cbor:",omitempty"`
}

type savedEntity struct {
	_      struct{} `cbor:",toarray"`
	ID     world.ID
	Def    int // an index into the definitions, or -1
	Names  []string
	Values []codec.Value
}

type savedNotes struct {
	Definitions []savedDefinition
	Marks       map[string][2]dataMarks // by mod
	Late        []lateModule            `cbor:",omitempty"`
	Libraries   *savedLibraries         `cbor:",omitempty"`
	Began       int64                   `cbor:",omitempty"`
	Bot         *savedBot               `cbor:",omitempty"`
}

type savedBot struct {
	savedData
	Started bool
	Random  geom.Rand
	Stream  *geom.Rand `cbor:",omitempty"`
}

// savedData is one table on its own.
type savedData struct {
	Graph       codec.Graph
	Definitions []savedDefinition
	Marks       dataMarks
}

var rootNames = [2]rootName{"state", "progress"}

func (o *Owner) roots() [2]*lua.LTable { return [2]*lua.LTable{o.State, o.Progress} }

func (p *packer) fault(o *Owner) *fault.Error {
	if p.problem == "" {
		return nil
	}
	return &fault.Error{File: o.main, Message: p.problem, Owner: o.ModName()}
}

func (st *Store) snapshot() (*codec.Snapshot, *fault.Error) {
	var simulation []byte
	saved, snapshot, f := st.pack(new(packRoom), func() { simulation = st.Sim.Save() })
	if f != nil {
		return nil, f
	}
	snapshot.Sim, snapshot.Scripts = simulation, codec.Encode(saved)
	return snapshot, nil
}

// Capture does the part of a snapshot that must see the game, and returns a function that does the rest. See Sim.Capture.
func (st *Store) Capture() (func() *codec.Snapshot, *fault.Error) {
	var encodeSim func() []byte
	saved, snapshot, f := st.pack(&st.room, func() { encodeSim = st.Sim.Capture() })
	if f != nil {
		return nil, f
	}
	// These three are large, and stay as they are until the next Capture. The rest may point into the game.
	graph, entities, timerArgs := saved.Graph, saved.Entities, saved.TimerArgs
	saved.Graph, saved.Entities, saved.TimerArgs = nil, nil, nil
	copied := new(codec.Copier).Copy(*saved).(*savedScripts)
	copied.Graph, copied.Entities, copied.TimerArgs = graph, entities, timerArgs
	return func() *codec.Snapshot {
		snapshot.Sim, snapshot.Scripts = encodeSim(), codec.Encode(copied)
		return snapshot
	}, nil
}

// DropCopy frees the memory that Capture keeps.
func (st *Store) DropCopy() {
	st.room = packRoom{}
	st.Sim.DropCopy()
}

// pack returns the scripts' data, and a snapshot that has only its notes and objects.
// It calls takeSim before it packs the notes, so that the objects which the hash covers are numbered first.
func (st *Store) pack(room *packRoom, takeSim func()) (*savedScripts, *codec.Snapshot, *fault.Error) {
	st.snapshots++
	st.forgetObjects()
	defer st.forgetObjects()
	p := st.newPacker()
	var saved savedScripts
	notes := savedNotes{Marks: map[string][2]dataMarks{}, Late: st.files.late, Began: st.Sim.Began}
	for _, o := range st.owners.withSavedData() {
		owner := savedOwner{Mod: o.ModName(), Started: o.Started, Stream: o.stream}
		p.count, p.cellsOwner = 0, owner.Mod
		for i, root := range o.roots() {
			owner.Roots[i] = p.root(root, rootNames[i], nil)
		}
		if f := cmp.Or(p.fault(o), st.checkProgress(o)); f != nil {
			return nil, nil, f
		}
		saved.Owners, notes.Marks[owner.Mod] = append(saved.Owners, owner), o.Data
	}
	p.world(&saved, room)
	if f := p.fault(st.owners.Named(p.maker)); f != nil {
		return nil, nil, f
	}
	saved.Graph = p.graph
	for _, d := range p.defs {
		saved.Definitions = append(saved.Definitions, d.Kind, d.ID)
	}
	takeSim()
	hashed := st.Sim.Roll.Len()
	libraries, refused := p.libraries()
	if refused != nil {
		st.forgetLibrary(refused)
		return st.pack(room, takeSim)
	}
	notes.Libraries, notes.Definitions = libraries, p.definitions()
	if st.owners.bot != nil {
		data, f := st.packAlone(st.owners.bot, 0, false)
		if f != nil {
			return nil, nil, f
		}
		notes.Bot = &savedBot{data, st.owners.bot.Started, st.owners.bot.random, st.owners.bot.stream}
	}
	return &saved, &codec.Snapshot{Notes: codec.Encode(notes), Objects: st.Sim.Roll.Save(hashed)}, nil
}

func (st *Store) packAlone(o *Owner, root int, noEntities bool) (savedData, *fault.Error) {
	p := st.newPacker()
	p.alone, p.noEntities = true, noEntities
	p.root(o.roots()[root], rootNames[root], nil)
	return savedData{p.graph, p.definitions(), o.Data[root]}, p.fault(o)
}

// world packs the values that belong to no one owner's data. They share one limit.
func (p *packer) world(saved *savedScripts, room *packRoom) {
	p.count = 0
	saved.Entities = p.entities(room)
	saved.TimerArgs = p.timers(room)
	saved.Tasks = p.tasks()
}

func (m *member) key() lua.LValue {
	if m.boxedName == nil {
		m.boxedName = lua.LString(m.name)
	}
	return m.boxedName
}

// timerArgument names an argument in an error. The text is built only when there is one.
type timerArgument struct {
	timer *event.Timer
	index int
}

func (a timerArgument) String() string {
	if a.timer.Event == CallEvent && a.index == 0 {
		return "a timer's function"
	} else if a.timer.Event == CallEvent {
		return fmt.Sprintf("argument %d of a timer's function", a.index)
	}
	return fmt.Sprintf("argument %d of the timer for %q", a.index+1, fault.Shorten(a.timer.Event, 60))
}

func (p *packer) timers(room *packRoom) [][]codec.Value {
	const usualArgs = 2
	waiting := p.store.Sim.Timers.Waiting()
	room.timers = emptied(room.timers, len(waiting))
	room.timerValues.reset(usualArgs * len(waiting))
	room.timerNames.reset(usualArgs * len(waiting))
	for at, timer := range waiting {
		if p.problem != "" {
			break
		}
		if at%packedAhead == 0 {
			fetchTimers(waiting[at:])
		}
		p.countFor(timer.Owner)
		args := room.timerValues.cut(len(timer.Args))
		p.weigh(len(args)+len(timer.Event)/bytesPerValue, origin{-1, nil, rootName("a timer")})
		names := room.timerNames.cut(len(args))
		for i, arg := range timer.Args {
			names[i] = timerArgument{timer, i}
			args[i] = p.root(arg.(lua.LValue), &names[i], nil)
		}
		room.timers = append(room.timers, args)
	}
	return room.timers
}
