package testkit

import (
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"perigee/engine/session/session"
)

// StartLimited is StartModded with an engine.toml of its own, so that a limit is reached quickly.
func StartLimited(t *testing.T, engineTOML, game string, mods Files) *Modded {
	root := Files{"engine.toml": engineTOML, "game/main.lua": game}.Write(t, t.TempDir())
	m := &Modded{T: t, ModsFolder: mods.Write(t, t.TempDir())}
	usual := NewEngine(t)
	engine, err := session.NewEngine(usual.API, usual.Embedded, root, t.TempDir())
	Must(t, err)
	project, err := engine.Find(filepath.Join(root, "game"), engine.ModMounts(m.ModsFolder))
	Must(t, err)
	m.Session, err = project.Start(session.Options{WatchHidden: true, Notify: func(n session.Notice) { m.Notices = append(m.Notices, n.Error.Error()) }})
	Must(t, err)
	t.Cleanup(m.Close)
	return m
}

const ModdedGame = `
state.total = 0
define("item", "coin", { value = 1, sprite = "coin.txt" })
function rules.gain() return defs.item.coin.value end
on("update", function() state.total = state.total + rules.gain() end)
`

// Modded is a small game with a mods folder, and what it has told the user.
type Modded struct {
	*session.Session
	T          *testing.T
	ModsFolder string
	Notices    []string
	Cues       []any
}

func StartModded(t *testing.T, mods Files) *Modded {
	m := &Modded{T: t, ModsFolder: mods.Write(t, t.TempDir())}
	game := Files{"game/main.lua": ModdedGame, "game/tuning.toml": "pace = 1", "game/assets/note.txt": "the game's"}.Write(t, t.TempDir())
	m.Session = Start(t, filepath.Join(game, "game"), m.ModsFolder, session.Options{
		Record: true, Notify: func(n session.Notice) { m.Notices = append(m.Notices, n.Error.Error()) },
		Hear: func(cue any) { m.Cues = append(m.Cues, cue) },
	})
	return m
}

func (m *Modded) RunningMods() string {
	var names []string
	for _, mod := range m.Now.Running {
		names = append(names, mod.Name)
	}
	return strings.Join(names, " ")
}

func (m *Modded) WantRunning(names string) {
	m.T.Helper()
	if got := m.RunningMods(); got != names {
		m.T.Errorf("running %q, want %q; notices: %q", got, names, m.Notices)
	}
}

func (m *Modded) WantNotice(parts ...string) {
	m.T.Helper()
	if !slices.ContainsFunc(m.Notices, func(notice string) bool {
		return !slices.ContainsFunc(parts, func(part string) bool { return !strings.Contains(notice, part) })
	}) {
		m.T.Errorf("no notice has all of %q: %q", parts, m.Notices)
	}
}

func (m *Modded) Want(line, value string) {
	m.T.Helper()
	if got := Eval(m.T, m.Session, line); got != value {
		m.T.Errorf("%s is %s, want %s", line, got, value)
	}
}

func (m *Modded) Edit(changes Files) {
	changes.Write(m.T, m.ModsFolder)
	m.Reload()
}
