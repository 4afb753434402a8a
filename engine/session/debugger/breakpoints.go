package debugger

import (
	"cmp"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strconv"

	"perigee/engine/content/config"
	"perigee/engine/lua/script"
	"perigee/engine/lua/vm"
)

// Breakpoint is on a line of a file, or part of a FieldBreakpoint.
type Breakpoint struct {
	ID, Line int
	// Condition is Lua. HitCondition is a number, after ==, >=, >, <=, < or %. With a Log, it writes that and does not stop.
	Condition, HitCondition, Log string
	// Problem says why it can never be hit.
	Problem string

	counts  func(hits int) bool
	hits    int
	counted moment          // the last hit; going over the past again does not count
	passed  map[moment]bool // the hits that met the HitCondition
}

// FieldBreakpoint stops where a field changes. It has no Line or Log.
type FieldBreakpoint struct {
	*Breakpoint
	Path script.FieldPath
}

// Source is a file as the user saw it when setting breakpoints.
type Source struct {
	// Is reports whether a script's name means this file.
	Is   func(name string) bool
	Text string

	breakpoints []*Breakpoint
}

// Breakpoints is where to stop. Its zero value stops nowhere.
type Breakpoints struct {
	AtErrors bool
	Fields   []FieldBreakpoint

	sources map[string]*Source
	placed  map[*vm.Chunk]map[int][]*Breakpoint // by line, in each version of a file that has run
}

func (b *Breakpoints) none() bool { return len(b.sources) == 0 && len(b.Fields) == 0 }

func (b *Breakpoints) paths() (paths []script.FieldPath) {
	for _, field := range b.Fields {
		paths = append(paths, field.Path)
	}
	return paths
}

// Set replaces the breakpoints of the source with a key. It moves each down to a line that has code, or gives it a Problem.
func (b *Breakpoints) Set(key string, source *Source, wanted []*Breakpoint, limits config.Limits) {
	chunk, err := vm.Compile(key, source.Text, limits)
	for _, bp := range wanted {
		bp.Prepare()
		switch {
		case bp.Problem != "":
		case bp.Line < 1:
			bp.Problem = "there is no such line"
		case err != nil: // the file is being edited; an earlier version of it may be running
		case stopLine(chunk, bp.Line) == 0:
			bp.Problem = "there is no code on this line or after it"
		default:
			bp.Line = stopLine(chunk, bp.Line)
		}
		if bp.Problem == "" {
			source.breakpoints = append(source.breakpoints, bp)
		}
	}
	if b.sources == nil {
		b.sources = map[string]*Source{}
	}
	if old := b.sources[key]; old != nil {
		source.keepCounts(old)
	}
	b.sources[key], b.placed = source, nil
	if len(source.breakpoints) == 0 {
		delete(b.sources, key)
	}
}

// keepCounts is needed because an editor sends all of a file's breakpoints again when one is added.
func (s *Source) keepCounts(old *Source) {
	moved := movedLines(old.Text, s.Text)
	for _, bp := range s.breakpoints {
		for _, was := range old.breakpoints {
			if moved(was.Line) == bp.Line && was.Condition == bp.Condition && was.HitCondition == bp.HitCondition {
				bp.hits, bp.counted, bp.passed = was.hits, was.counted, was.passed
			}
		}
	}
}

// Follow moves breakpoints to their lines in the files of a new program, and returns those that moved.
func (b *Breakpoints) Follow(program script.Sources) (moved []*Breakpoint) {
	b.placed = nil
	for _, file := range program.Scripts() {
		for _, source := range b.sources {
			if !source.Is(file.Shown) {
				continue
			}
			text, err := file.Text()
			if err != nil {
				continue
			}
			lineNow := movedLines(source.Text, text)
			for _, bp := range source.breakpoints {
				if line := lineNow(bp.Line); line != bp.Line {
					bp.Line, moved = line, append(moved, bp)
				}
			}
			source.Text = text
		}
	}
	return moved
}

func (b *Breakpoints) in(chunk *vm.Chunk) map[int][]*Breakpoint {
	byLine, known := b.placed[chunk]
	if known {
		return byLine
	}
	byLine = map[int][]*Breakpoint{}
	for _, key := range slices.Sorted(maps.Keys(b.sources)) {
		if source := b.sources[key]; source.Is(chunk.Name) {
			moved := movedLines(source.Text, chunk.Source)
			for _, bp := range source.breakpoints {
				line := stopLine(chunk, moved(bp.Line))
				byLine[line] = append(byLine[line], bp)
			}
		}
	}
	if b.placed == nil {
		b.placed = map[*vm.Chunk]map[int][]*Breakpoint{}
	}
	b.placed[chunk] = byLine
	return byLine
}

var hitPattern = regexp.MustCompile(`^\s*(==?|>=|>|<=|<|%|)\s*(\d{1,15})\s*$`)

// hitCondition returns nil for text that is none.
func hitCondition(text string) func(hits int) bool {
	if text == "" {
		return func(int) bool { return true }
	}
	parts := hitPattern.FindStringSubmatch(text)
	if parts == nil {
		return nil
	}
	n, _ := strconv.Atoi(parts[2]) // the pattern allows only digits
	return func(hits int) bool {
		switch parts[1] {
		case ">=":
			return hits >= n
		case ">":
			return hits > n
		case "<=":
			return hits <= n
		case "<":
			return hits < n
		case "%":
			return n > 0 && hits%n == 0
		}
		return hits == n
	}
}

// hitAt returns the breakpoints that stop at an event, and any error in their conditions. log is nil when going backwards.
func (b *Breakpoints) hitAt(p *script.Probe, e event, log func(string)) (ids []int, problem string) {
	if e.Kind != vm.AtLine {
		return nil, ""
	}
	for _, bp := range b.in(e.Chunk)[e.Line] {
		if bp.Log != "" && log == nil {
			continue
		}
		holds, failed := bp.holds(p, e.moment, log != nil)
		if holds && bp.Log != "" && failed == "" {
			log(fillIn(p, bp.Log))
		} else if holds {
			ids, problem = append(ids, bp.ID), cmp.Or(problem, failed)
		}
	}
	return ids, problem
}

// Prepare reads the conditions, and sets Problem if it cannot.
func (bp *Breakpoint) Prepare() {
	bp.counted, bp.passed, bp.counts = moment{step: loading}, map[moment]bool{}, hitCondition(bp.HitCondition)
	if bp.counts == nil {
		bp.Problem = fmt.Sprintf("%q is no hit count; write one like 5, >= 5 or %% 5", bp.HitCondition)
	} else if bp.Condition != "" && !vm.IsExpression(bp.Condition) {
		bp.Problem = fmt.Sprintf("the condition %q is no Lua expression", bp.Condition)
	}
}

// holds reports whether a hit meets both conditions. One that fails with an error is met, so that the user sees the problem.
func (bp *Breakpoint) holds(p *script.Probe, at moment, forwards bool) (holds bool, problem string) {
	if bp.Condition != "" {
		v, f := p.Read(bp.Condition)
		if f != nil {
			return true, "the breakpoint's condition failed: " + plainError(f).Error()
		}
		if !script.IsTrue(v) {
			return false, ""
		}
	}
	return bp.count(at, forwards), ""
}

// count reports whether a hit meets the HitCondition.
func (bp *Breakpoint) count(at moment, forwards bool) bool {
	if bp.HitCondition == "" {
		return true
	}
	if forwards && bp.counted.before(at) {
		bp.hits, bp.counted = bp.hits+1, at
		if !bp.counts(bp.hits) {
			return false
		}
		if bp.Log == "" { // a log point is not looked for backwards, and may be hit millions of times
			bp.passed[at] = true
		}
		return true
	}
	return bp.passed[at]
}

var inBraces = regexp.MustCompile(`\{[^{}]+\}`)

// fillIn replaces each {expression} in a log point's text.
func fillIn(p *script.Probe, text string) string {
	return inBraces.ReplaceAllStringFunc(text, func(part string) string {
		v, f := p.Read(part[1 : len(part)-1])
		if f != nil {
			return "<" + plainError(f).Error() + ">"
		}
		return p.Text(v)
	})
}
