package script

import (
	"cmp"
	"fmt"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	lua "github.com/yuin/gopher-lua"

	"perigee/engine/base/fault"
	"perigee/engine/base/vfs"
	"perigee/engine/lua/vm"
	"perigee/engine/sim/sim"
)

// Probe lets a debugger follow one runtime, and look inside it.
type Probe struct {
	*vm.Trace
	// InTick is false in a top level, a bot and a draw handler.
	InTick bool
	// Applied holds the amendments that this tick has reached.
	Applied []Amendment

	rt        *Runtime
	listener  func(vm.Event)
	waiting   []Amendment // with the visits that are left
	amended   []Amendment
	evaluator vm.Evaluator
	fileIDs   map[*vm.Chunk]string
}

// NewProbe is for use in Sources.Attach.
func NewProbe(rt *Runtime) *Probe {
	p := &Probe{Trace: vm.NewTrace(rt.vm), rt: rt, fileIDs: map[*vm.Chunk]string{}}
	rt.beginTick = p.beginTick
	return p
}

// Amender is a Sources.Attach for a runtime that only has amendments to apply.
func Amender(rt *Runtime) { NewProbe(rt) }

// Listen sets or clears the function that is given each event.
func (p *Probe) Listen(listener func(vm.Event)) {
	p.listener, p.Hear = listener, nil
	if listener != nil || len(p.amended) > 0 {
		p.Hear = p.hear
	}
	p.rt.Entities.Loops.Plain = p.Hear != nil // columns have no lines
}

// Amendment is a line of Lua that runs inside a tick: at the nth event on a line of the files with a FileID, in one of the frames there.
// It comes to the tick as news, so that it is recorded, rewound and replayed.
type Amendment struct {
	File               string
	Line, Visit, Frame int
	Code               string
}

const amendmentNews = "(amendment)"

func IsAmendment(n sim.News) bool { return n.Name == amendmentNews && len(n.Args) == 5 }

func (a Amendment) News() sim.News {
	return sim.News{Name: amendmentNews, Args: []string{a.File, strconv.Itoa(a.Line), strconv.Itoa(a.Visit), strconv.Itoa(a.Frame), a.Code}}
}

func (p *Probe) beginTick() (end func()) {
	p.InTick, p.Applied = true, nil
	for _, news := range p.rt.Sim.Outside.News {
		if IsAmendment(news) {
			number := func(i int) int {
				n, _ := strconv.Atoi(news.Args[i]) // a visit of 0 never comes
				return n
			}
			p.amended = append(p.amended, Amendment{news.Args[0], number(1), number(2), number(3), news.Args[4]})
		}
	}
	p.waiting = slices.Clone(p.amended)
	p.Listen(p.listener)
	return func() {
		p.InTick, p.amended, p.waiting = false, nil, nil
		p.Listen(p.listener)
	}
}

// FileID names a file in a way that does not depend on where the game is kept. Two files of one owner may share it.
func (p *Probe) FileID(chunk *vm.Chunk) string {
	if p.fileIDs[chunk] == "" {
		p.fileIDs[chunk] = p.rt.Owners.byChunk[chunk].ModName() + ":" + filepath.Base(chunk.Name)
	}
	return p.fileIDs[chunk]
}

func (p *Probe) hear(e vm.Event) {
	for i := range p.waiting {
		if a := &p.waiting[i]; e.Chunk != nil && a.Line == e.Line && a.File == p.FileID(e.Chunk) {
			a.Visit--
			if a.Visit == 0 {
				p.Evaluate(a.Frame, a.Code)
				p.Applied = append(p.Applied, p.amended[i])
			}
		}
	}
	if p.listener != nil {
		p.listener(e)
	}
}

// Evaluate runs a line of Lua in a frame, counted from the innermost. Where there is no such frame, it has the game's globals.
func (p *Probe) Evaluate(frame int, line string) ([]Value, *fault.Error) {
	var in *vm.TracedFrame
	if frames := p.Frames(frame + 1); frame >= 0 && frame < len(frames) {
		in = frames[frame]
	}
	running := p.rt.running
	defer func() { p.rt.running = running }() // an error in a wrapper leaves its owner running
	return p.evaluator.Evaluate(p.Trace, in, p.rt.Owners.game.environment(), line)
}

// Read is Evaluate in the innermost frame, with the engine's functions that change the game refused.
func (p *Probe) Read(expression string) (Value, *fault.Error) {
	mode := p.rt.mode
	defer func() { p.rt.mode = mode }()
	if mode&Changes != 0 {
		p.rt.mode = InDraw
	}
	values, f := p.Evaluate(0, expression)
	return append(values, lua.LNil)[0], f
}

// IsTrue reports whether a value passes a condition.
func IsTrue(v Value) bool { return lua.LVAsBool(v) }

// Text returns a value for a log: a string as it is, and anything else as the console shows it.
func (p *Probe) Text(v Value) string {
	if text, isText := v.(lua.LString); isText {
		return string(text)
	}
	return p.rt.Inspector.Inspect(v)
}

// TaskCall names a waiting call: its task, and how many calls of that task are active.
type TaskCall struct {
	Task  uint64
	Calls int
}

// TaskCall returns the zero value unless the innermost call is one that waits.
func (p *Probe) TaskCall() TaskCall {
	if t := p.rt.Tasks.current; t != nil && p.InWaitingCall() {
		return TaskCall{t.id, len(t.calls)}
	}
	return TaskCall{}
}

// TaskDone reports whether a task has ended.
func (p *Probe) TaskDone(id uint64) bool { return p.rt.Tasks.Done(id) }

// StackFrame is an active call, as it was when Stack returned it.
type StackFrame struct {
	// Name says which function it is, and Owner names its game or mod.
	Name, Owner string
	Chunk       *vm.Chunk
	Line        int

	call  *vm.TracedFrame
	owner *Owner
	rule  *Rule
}

// Mod returns the name of the frame's mod, or "" for the game.
func (f StackFrame) Mod() string { return f.owner.ModName() }

// Stack returns the active calls, innermost first.
func (p *Probe) Stack() (stack []StackFrame) {
	const most = 200
	rules := p.rt.Rules.All()
	for _, call := range p.Frames(most) {
		owner := cmp.Or(p.rt.Owners.OwnerOf(call.Function), p.rt.Owners.game)
		f := StackFrame{Name: call.Name(), Owner: owner.Name, Chunk: vm.ChunkOf(call.Function), Line: call.Line, call: call, owner: owner}
		for _, r := range rules {
			for i, link := range r.outermostFirst() {
				// A function that waits runs in a second form, so closures are compared by what they were made from.
				if link.fn == call.Function || f.rule == nil && vm.Waits(link.fn) && vm.FunctionOf(link.fn) == vm.FunctionOf(call.Function) {
					f.rule, f.Name = r, "rules."+r.Name
					if len(r.Wrappers) > 0 {
						f.Name += " (" + r.role(i) + ")"
					}
				}
			}
		}
		stack = append(stack, f)
	}
	return stack
}

// outermostFirst returns the links that a call of the rule passes through.
func (r *Rule) outermostFirst() []Link {
	links := slices.Concat(r.Bases[max(0, len(r.Bases)-1):], r.Wrappers)
	slices.Reverse(links)
	return links
}

func (r *Rule) role(link int) string {
	if link == len(r.Wrappers) {
		return "base rule"
	}
	return fmt.Sprintf("wrapper %d of %d", link+1, len(r.Wrappers))
}

// Scripts returns every Lua file of the game, its mods and lib, by the name that messages show.
func (s Sources) Scripts() (files []*vfs.File) {
	sets := []vfs.Set{s.Game.Files, s.Lib}
	for _, m := range s.Mods {
		sets = append(sets, m.Files)
	}
	for _, set := range sets {
		for _, name := range set.Names() {
			if f := set.Get(name); strings.HasSuffix(name, ".lua") && !slices.Contains(files, f) {
				files = append(files, f)
			}
		}
	}
	return files
}
