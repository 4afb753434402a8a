package session

import (
	"fmt"
	"maps"
	"path"
	"slices"

	"perigee/engine/base/fault"
	"perigee/engine/base/vfs"
	"perigee/engine/lua/script"
	"perigee/engine/session/timeline"
)

// mostTestTicks is over four hours of play: a test that needs more is waiting for something that never comes.
const mostTestTicks = 1_000_000

// TestRun is one Lua test with its game. The test's bindings drive it.
type TestRun struct {
	*Session
	Tester *script.Tester
	Hands
	Saves   []*timeline.Save
	Cues    []any
	Notices []Notice
	Log     script.EventLog

	ticks int
	told  *fault.Error // the last error given to the test, which sees only its text
}

// TestService gives the tests' bindings their TestRun.
var TestService script.Service[*TestRun]

// Advance runs one tick with what is held, and returns the game's error if it has one.
func (t *TestRun) Advance() error {
	t.ticks++
	if t.ticks > mostTestTicks {
		return fmt.Errorf("the test has run %d ticks", mostTestTicks)
	}
	t.Step(t.Hands.frame(t.Now.Sources.Actions, t.Now.Sim.UI))
	return t.Trouble()
}

// Trouble returns the first error or mod fault that the test has not been told of.
func (t *TestRun) Trouble() error {
	at := slices.IndexFunc(t.Notices, func(n Notice) bool { return n.Level >= ModFault })
	if at < 0 {
		return nil
	}
	t.told = t.Notices[at].Error
	t.Notices = slices.Delete(t.Notices, at, at+1)
	return t.told
}

// Edit reloads the game with one of its files replaced, or removed when content is nil. The disk is not touched.
func (t *TestRun) Edit(name string, content *string) error {
	at := gameAt + "/" + name
	if beside := assetsAt + "/" + t.ID + "/" + name; t.latest.Files.Get(beside) != nil {
		at = beside
	}
	var f *vfs.File
	if content != nil {
		shown := name
		if old := t.latest.Files.Get(at); old != nil {
			shown = old.Shown
		}
		f = vfs.NewFile(shown, []byte(*content))
	}
	t.scanned = t.latest.Files.With(map[string]*vfs.File{at: f})
	return t.ReloadSame()
}

// ReloadSame reloads the game with the files that it has.
func (t *TestRun) ReloadSame() error {
	t.reload(t.scanned)
	t.scanned = t.latest.Files
	return t.Trouble()
}

// TestResult is how one test went. A file that cannot be loaded gives one with no name.
type TestResult struct {
	File, Name string
	Failure    *fault.Error
	Printed    []string
}

// TestCase is a test that has been found, and can be run on any goroutine.
type TestCase struct {
	File, Name string
	Run        func() TestResult
}

// Tests finds the tests of the game, or of one of its mods. Mods are off unless a test asks for them or is theirs.
func (p *Project) Tests(modName string) ([]TestCase, error) {
	files, err := p.Scan()
	if err != nil {
		return nil, err
	}
	probe, err := p.newTestRun(files, modName, script.TestOptions{Seed: 1}, nil)
	if err != nil {
		return nil, err
	}
	probe.close()
	folder := probe.Now.Sources.Game.Files.Folder("tests")
	if modName != "" {
		folder = probe.Now.Mod(modName).Files.Folder("tests")
	}
	var cases []TestCase
	for _, name := range folder.Names() {
		if file := folder.Get(name); path.Ext(name) == ".lua" && path.Dir(name) == "." {
			cases = append(cases, p.testsIn(files, modName, file)...)
		}
	}
	return cases, nil
}

func (p *Project) testsIn(files vfs.Set, modName string, file *vfs.File) (cases []TestCase) {
	// A file's top level runs again for each test, so that its locals refer to that test's game.
	load := func(options script.TestOptions, result *TestResult) *TestRun {
		t, err := p.newTestRun(files, modName, options, &result.Printed)
		if err != nil {
			result.Failure = fault.From(err, file.Shown)
			return nil
		}
		result.Failure = t.Tester.Load(file)
		if result.Failure != nil {
			t.close()
			return nil
		}
		return t
	}
	listing := TestResult{File: file.Shown}
	t := load(script.TestOptions{Seed: 1}, &listing)
	if t == nil {
		return []TestCase{{File: file.Shown, Run: func() TestResult { return listing }}}
	}
	defer t.close()
	for i, test := range t.Tester.Tests {
		cases = append(cases, TestCase{file.Shown, test.Name, func() TestResult {
			result := TestResult{File: file.Shown, Name: test.Name}
			if t := load(test.TestOptions, &result); t != nil {
				defer t.close()
				result.Failure = t.run(i, file)
			}
			return result
		}})
	}
	return cases
}

func (t *TestRun) run(index int, file *vfs.File) *fault.Error {
	if index >= len(t.Tester.Tests) {
		return fault.At(file.Shown, 1, "the file declares other tests each time it is loaded")
	}
	f := t.Tester.Run(t.Tester.Tests[index])
	if f == nil {
		f = t.Touched()
	}
	if f == nil {
		f = t.Now.checkReadOnly(nil)
	}
	if f != nil && f.File == file.Shown {
		f.Source = file.Line(f.Line)
	} else if f != nil && t.told != nil && f.Error() == t.told.Error() {
		f.Source, f.Trace = t.told.Source, slices.Concat(t.told.Trace, f.Trace)
	}
	return f
}

func (t *TestRun) close() {
	t.Tester.Close()
	t.Close()
}

// newTestRun starts a game and runs its first tick.
func (p *Project) newTestRun(files vfs.Set, modName string, options script.TestOptions, printed *[]string) (*TestRun, error) {
	t := &TestRun{Hands: newHands(), Log: script.EventLog{}}
	o := Options{Seed: options.Seed, Bot: options.Bot, Strict: true, Service: TestService.Provide(t), Notify: func(n Notice) { t.Notices = append(t.Notices, n) }}
	o.Hear = func(cue any) {
		t.Cues = append(t.Cues, cue)
		t.Hands.hear(cue)
	}
	o.Adopt = func(m *Machine) { m.Runtime.Observe(t.Log) }
	wanted := slices.DeleteFunc(append([]string{modName}, options.Mods...), func(name string) bool { return name == "" })
	all, f := p.Plan(files, o.Choices)
	if f != nil {
		return nil, f
	}
	o.Choices = all.Only(wanted...)
	o.Sets = options.Set
	var err error
	t.Session, err = p.start(files, o, nil)
	if err != nil {
		return nil, err
	}
	t.Tester = script.NewTester(modName, func() *script.Runtime { return t.Now.Runtime }, func(line string) {
		if printed != nil {
			*printed = append(*printed, line)
		}
	})
	err = t.check(wanted, options.Set)
	if err == nil {
		err = t.Advance()
	}
	if err != nil {
		t.close()
		return nil, err
	}
	return t, nil
}

func (t *TestRun) check(mods []string, sets map[string]string) error {
	if err := t.Trouble(); err != nil {
		return err
	}
	for _, name := range mods {
		if t.Now.Mod(name) == nil {
			return fmt.Errorf("there is no mod %q for %s", name, t.ID)
		}
	}
	for _, name := range slices.Sorted(maps.Keys(sets)) {
		if err := t.Now.CheckSet(name, sets[name]); err != nil {
			return err
		}
	}
	return nil
}
