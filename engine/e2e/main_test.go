package e2e

import (
	"bytes"
	"errors"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"testing"

	"perigee/bindings"
	"perigee/engine/content/input"
	"perigee/engine/session/session"
)

// checkout is the top of the repository, and binary the product built from it.
var checkout, binary string

func TestMain(m *testing.M) {
	folder, err := os.MkdirTemp("", "perigee-e2e")
	if err != nil {
		log.Fatal(err)
	}
	defer os.RemoveAll(folder)
	if checkout, err = filepath.Abs("../.."); err != nil {
		log.Fatal(err)
	}
	binary = filepath.Join(folder, "perigee")
	build := exec.Command("go", "build", "-o", binary, ".")
	build.Dir = checkout
	if output, err := build.CombinedOutput(); err != nil {
		log.Fatalf("%v\n%s", err, output)
	}
	m.Run()
}

// newEngine returns an engine on the checkout's files, with an empty home.
func newEngine(t testing.TB) *session.Engine {
	t.Helper()
	engine, err := session.NewEngine(bindings.API(), os.DirFS(checkout), checkout, t.TempDir())
	must(t, err)
	return engine
}

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// files is the content of a folder, by path.
type files map[string]string

// write puts the files in a folder, and returns it.
func (f files) write(t testing.TB, folder string) string {
	t.Helper()
	for name, content := range f {
		path := filepath.Join(folder, name)
		must(t, os.MkdirAll(filepath.Dir(path), 0o755))
		must(t, os.WriteFile(path, []byte(content), 0o644))
	}
	return folder
}

// start begins a session of a game's id or path, with the mods in a folder if one is named.
func start(t testing.TB, game, mods string, o session.Options) *session.Session {
	t.Helper()
	engine := newEngine(t)
	mounts := engine.ModMounts(mods)
	if mods == "" {
		mounts = nil
	}
	project, err := engine.Find(game, mounts)
	must(t, err)
	s, err := project.Start(o)
	must(t, err)
	open := s
	t.Cleanup(func() {
		open.Close()
		open = nil // a finished subtest keeps its cleanups, and the memory limit counts the whole process
	})
	return s
}

// idle runs ticks with no input, and fails if the game does.
func idle(t testing.TB, s *session.Session, ticks int) {
	t.Helper()
	for range ticks {
		if s.Step(input.Frame{}); s.Failure != nil {
			t.Fatal(s.Failure.Detail())
		}
	}
}

// eval returns the readable value of some Lua in the game.
func eval(t testing.TB, s *session.Session, line string) string {
	t.Helper()
	shown, f := s.Eval("", line)
	if f != nil {
		t.Fatal(f.Detail())
	}
	return shown
}

type result struct {
	status   int
	out, err string
}

// perigee runs the product in a folder, with an empty home.
func perigee(t testing.TB, folder string, args ...string) result {
	t.Helper()
	var out, errs bytes.Buffer
	command := exec.Command(binary, args...)
	command.Dir, command.Stdout, command.Stderr = folder, &out, &errs
	command.Env = append(os.Environ(), "PERIGEE_HOME="+t.TempDir())
	if err := command.Run(); err != nil {
		if _, ran := errors.AsType[*exec.ExitError](err); !ran {
			t.Fatal(err)
		}
	}
	return result{command.ProcessState.ExitCode(), out.String(), errs.String()}
}
