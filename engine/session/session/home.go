package session

import (
	"bytes"
	"errors"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"runtime"

	"perigee/engine/base/codec"
	"perigee/engine/content/input"
	"perigee/engine/session/timeline"
)

// AnyGame is the key of the mod switches that hold for every game.
const AnyGame = "*"

// Settings are a player's choices, kept between runs.
type Settings struct {
	Volume, MusicVolume, SoundVolume float64
	Fullscreen                       bool
	RenderScale                      float64
	Sensitivity                      float64
	Calm                             bool // less shake and flash
	Language                         string
	// Each of these is by game.
	Mods     map[string]map[string]bool
	Tuning   map[string]map[string]string
	Controls map[string]input.Bindings
}

// Choices returns what the player has chosen for a game.
func (s *Settings) Choices(game string) Choices {
	switched := cloned(s.Mods[AnyGame])
	maps.Copy(switched, s.Mods[game])
	return Choices{Switched: switched, Settings: cloned(s.Tuning[game])}
}

// Switch turns a mod on or off for a game, or for all of them.
func (s *Settings) Switch(game, mod string, on bool) {
	if game == AnyGame {
		for _, switches := range s.Mods {
			delete(switches, mod)
		}
	}
	s.Mods[game] = cloned(s.Mods[game])
	s.Mods[game][mod] = on
}

// Tune sets one of a game's tunables.
func (s *Settings) Tune(game, name, value string) {
	s.Tuning[game] = cloned(s.Tuning[game])
	s.Tuning[game][name] = value
}

// Home is the folder of a player's settings, progress and saves.
type Home struct {
	Dir       string // empty when there is nowhere to keep them
	mostBytes int64
	progress  map[string]codec.Raw // as last read or written
}

// DefaultHome returns PERIGEE_HOME, or else a folder of the given name in the user's config folder.
func DefaultHome(name string) string {
	if home := os.Getenv("PERIGEE_HOME"); home != "" {
		return home
	}
	if runtime.GOOS == "js" {
		return name // a prefix in the browser's storage
	}
	config, err := os.UserConfigDir()
	if err != nil {
		return ""
	}
	return filepath.Join(config, name)
}

var errNoHome = errors.New("there is no folder to keep it in; set PERIGEE_HOME")

// Write stores a file, at a path that one of this home's methods gave.
func (h *Home) Write(kind timeline.Kind, path string, content any) error {
	if h.Dir == "" {
		return fmt.Errorf("the %s is not kept: %w", kind, errNoHome)
	}
	return timeline.Write(kind, path, content)
}

// readKept reads a file that need not exist. A damaged one is renamed, its previous version is used, and the error says so.
func readKept[T any](h *Home, kind timeline.Kind, path string, defaults T) (T, error) {
	if h.Dir == "" || !timeline.Exists(path) {
		return defaults, nil
	}
	content := defaults
	err := timeline.Read(kind, path, h.mostBytes, &content)
	if err == nil {
		return content, nil
	}
	if errors.Is(err, timeline.ErrNewer) {
		return defaults, fmt.Errorf("%w; it is left as it is, defaults are used, and changes are not kept", err)
	}
	aside, moveErr := timeline.SetAside(path)
	if moveErr != nil {
		return defaults, fmt.Errorf("%w; defaults are used", err)
	}
	content = defaults
	if timeline.Read(kind, path+timeline.PreviousSuffix, h.mostBytes, &content) == nil {
		return content, errors.Join(fmt.Errorf("%w; it is kept as %s, and the one before it is used", err, filepath.Base(aside)), h.Write(kind, path, content))
	}
	return defaults, fmt.Errorf("%w; it is kept as %s, and defaults are used", err, filepath.Base(aside))
}

func defaultSettings() *Settings {
	return &Settings{Volume: 0.8, MusicVolume: 0.7, SoundVolume: 1, RenderScale: 1, Sensitivity: 1, Language: "en"}
}

// ReadSettings always returns usable settings. The error is for a notice.
func (h *Home) ReadSettings() (*Settings, error) {
	settings, err := readKept(h, timeline.SettingsFile, filepath.Join(h.Dir, "settings"), *defaultSettings())
	settings.Mods, settings.Tuning, settings.Controls = cloned(settings.Mods), cloned(settings.Tuning), cloned(settings.Controls)
	return &settings, err
}

// WriteSettings stores the settings.
func (h *Home) WriteSettings(settings *Settings) error {
	return h.Write(timeline.SettingsFile, filepath.Join(h.Dir, "settings"), settings)
}

// ReadProgress returns a game's progress, or nil. The error is for a notice.
func (h *Home) ReadProgress(game string) (codec.Raw, error) {
	progress, err := readKept[codec.Raw](h, timeline.ProgressFile, h.gameFile(game, "progress"), nil)
	h.progress = cloned(h.progress)
	h.progress[game] = progress
	return progress, err
}

// KeepProgress stores a session's progress if it has changed.
func (h *Home) KeepProgress(s *Session) error {
	progress, f := s.Now.Runtime.Store.SaveProgress()
	if f != nil {
		return f
	}
	if bytes.Equal(progress, h.progress[s.ID]) {
		return nil
	}
	h.progress = cloned(h.progress)
	h.progress[s.ID] = progress // even if writing fails, so that it is reported once
	return h.Write(timeline.ProgressFile, h.gameFile(s.ID, "progress"), progress)
}

// The slots that the engine writes by itself.
const (
	AutoSlot  = "auto"
	QuickSlot = "quick"
)

// Slots names a game's saves.
var Slots = []string{AutoSlot, QuickSlot, "1", "2", "3"}

func (h *Home) gameFile(game, name string) string { return filepath.Join(h.Dir, "saves", game, name) }

// SavePath returns the file of a slot.
func (h *Home) SavePath(game, slot string) string { return h.gameFile(game, slot+".save") }

// CrashPath returns the file for the recording of a game's last script error.
func (h *Home) CrashPath(game string) string { return h.gameFile(game, "last-error.rec") }
