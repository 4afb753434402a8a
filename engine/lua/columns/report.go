package columns

import (
	"cmp"
	"fmt"
	"maps"
	"path/filepath"
	"slices"
	"strings"

	lua "github.com/yuin/gopher-lua"

	"perigee/engine/lua/vm"
)

// stop is why an entity needs a plain call.
type stop struct {
	*site
	reason reason
}

// reason completes "line 3 ...". A %s in it stands for the site's text.
type reason string

const (
	callsOther    reason = "calls %s"
	readsOther    reason = "reads %s, which is not a plain value"
	setsOther     reason = "sets %s"
	setsBadly     reason = "sets %s to a value that is not a plain one of its kind"
	addsField     reason = "sets %s, which the entity does not have yet"
	needsNumber   reason = "needs a number and has another value"
	makesFunction reason = "makes a function"
	usesVarargs   reason = "uses ..."
	tooLong       reason = "is too far into a long function"
)

// describe leaves out the file if that is the loop's own.
func (s stop) describe(loopFile string) string {
	where := fmt.Sprintf("line %d", s.line)
	if s.file != loopFile {
		where += " of " + filepath.Base(s.file)
	}
	return where + " " + strings.Replace(string(s.reason), "%s", s.text, 1)
}

type place struct {
	file string
	line int
}

// use is what has happened at one call of world.each in the source.
type use struct {
	function  *vm.Function // nil for one of the engine's
	inColumns int
	plain     int
	stops     map[stop]*int
	lastStop  stop
	lastCount *int // its entry in stops, if it has one
	alone     int  // how many batches run on one core before sharing is tried again
	rest      int  // how many entities get a plain call before columns are tried again
}

func (r *Runner) useAt(L *lua.LState, fn *lua.LFunction) *use {
	caller, line := vm.Caller(L)
	if caller == nil || !caller.Chunk.IsFile {
		return &use{} // there may be any number of these
	}
	key, function := place{caller.Chunk.Name, line}, vm.FunctionOf(fn)
	u := r.uses[key]
	if u == nil {
		u = &use{stops: map[stop]*int{}}
		r.uses[key] = u
	}
	if u.function != function {
		u.function, u.rest = function, 0
	}
	return u
}

func (u *use) notePlain(why stop) {
	const mostKinds = 64
	u.plain++
	if why.site == nil {
		return
	}
	if why != u.lastStop {
		if u.stops != nil && u.stops[why] == nil && len(u.stops) < mostKinds {
			u.stops[why] = new(int)
		}
		u.lastStop, u.lastCount = why, u.stops[why]
	}
	if u.lastCount != nil {
		*u.lastCount++
	}
}

// Verdict says whether one use of world.each is compiled.
type Verdict struct {
	File string
	Line int
	// Text follows the words "world.each".
	Text string
	// Entities counts the turns that it has given, and Plain those of them that were plain calls.
	Entities, Plain int
}

// Verdicts judges the uses that have run by what happened, and the others in some files by their source. They are in order of place.
func (r *Runner) Verdicts(files ...*vm.Chunk) (verdicts []Verdict) {
	uses := maps.Clone(r.uses)
	for _, chunk := range files {
		for line, function := range chunk.FunctionsGivenTo("world.each") {
			if key := (place{chunk.Name, line}); uses[key] == nil {
				uses[key] = &use{function: function}
			}
		}
	}
	for key, u := range uses {
		verdicts = append(verdicts, Verdict{key.file, key.line, u.verdict(key.file), u.inColumns + u.plain, u.plain})
	}
	slices.SortFunc(verdicts, func(a, b Verdict) int { return cmp.Or(cmp.Compare(a.File, b.File), a.Line-b.Line) })
	return verdicts
}

func (u *use) verdict(file string) string {
	hasRun := u.inColumns+u.plain > 0
	if u.function == nil && hasRun {
		return "is not compiled: its function is not written in Lua"
	} else if u.function == nil {
		return "has not run, and the source does not show which function it gets"
	}
	code := codeOf(u.function)
	// A few plain calls are usual at the start, as each entity gets its fields and each global is first read.
	if why, count := u.commonestStop(file); count > 0 && (count*20 > u.inColumns || why.reason != addsField && why.reason != readsOther && count > 1) {
		if u.inColumns == 0 && !why.inBranch {
			return "is not compiled: " + why.describe(file)
		} else if u.inColumns == 0 {
			return "has given every entity a plain call: " + why.describe(file)
		}
		return fmt.Sprintf("is compiled, but %d of %d entities had a plain call: %s", u.plain, u.plain+u.inColumns, why.describe(file))
	}
	switch {
	case len(code.obstacles) > 0 && !code.firstObstacle().inBranch && u.inColumns == 0:
		return "is not compiled: " + code.firstObstacle().describe(file)
	case len(code.obstacles) > 0 && code.firstObstacle().inBranch:
		return "is compiled, with a plain call only where " + code.firstObstacle().describe(file)
	case len(code.doubts) > 0 && !hasRun:
		return "has not run, and is compiled if its callees are: " + code.doubts[0].describe(file)
	}
	return "is compiled"
}

func (u *use) commonestStop(file string) (commonest stop, count int) {
	for why, times := range u.stops {
		if *times > count || *times == count && why.describe(file) < commonest.describe(file) {
			commonest, count = why, *times
		}
	}
	return commonest, count
}
