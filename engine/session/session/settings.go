package session

import (
	"errors"
	"maps"
	"path/filepath"
	"reflect"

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
	Indexes                          []string `cbor:",omitempty"` // of mods, besides those that a game names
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

// decodeSettings fills in the defaults for what the data lacks.
func decodeSettings(data codec.Raw) (*Settings, error) {
	s := &Settings{Volume: 0.8, MusicVolume: 0.7, SoundVolume: 1, RenderScale: 1, Sensitivity: 1, Language: "en"}
	var err error
	if data != nil {
		err = codec.Decode(data, s)
	}
	s.Mods, s.Tuning, s.Controls = cloned(s.Mods), cloned(s.Tuning), cloned(s.Controls)
	return s, err
}

// SettingsPath returns the file of the settings.
func (h *Home) SettingsPath() string { return filepath.Join(h.Dir, "settings") }

func (h *Home) settingsFile() keptFile {
	check := func(data codec.Raw) error {
		_, err := decodeSettings(data)
		return err
	}
	return keptFile{h, timeline.SettingsFile, h.SettingsPath(), check}
}

// ReadSettings always returns usable settings. The error is for a notice.
func (h *Home) ReadSettings() (*Settings, error) {
	data, err := h.settingsFile().load()
	settings, _ := decodeSettings(data) // load has checked it
	h.settings = codec.Encode(settings)
	return settings, err
}

// SyncSettings stores each setting that has changed since the settings were last read or stored, and leaves the file's other keys alone.
// It then takes in what other processes have changed, except Fullscreen, which each window has for itself.
// What could not be stored is tried again by the next call.
func (h *Home) SyncSettings(settings *Settings) error {
	ours := codec.Encode(settings)
	merge := func(stored codec.Raw) (codec.Raw, error) { return mergeSettings(h.settings, ours, stored) }
	merged, err := h.settingsFile().update(h.settings, ours, merge)
	if merged == nil {
		return err
	}
	latest, decodeErr := decodeSettings(merged)
	latest.Fullscreen = settings.Fullscreen
	*settings = *latest
	h.settings = codec.Encode(settings)
	return errors.Join(err, decodeErr)
}

// record is settings as plain CBOR. That way a new field is merged too, and so is one that only a later release knows.
type record = map[any]any

func mergeSettings(base, ours, theirs codec.Raw) (codec.Raw, error) {
	var records [3]record
	for i, data := range []codec.Raw{base, ours, theirs} {
		if data != nil {
			if err := codec.Decode(data, &records[i]); err != nil {
				return nil, err
			}
		}
	}
	return codec.Encode(withChanges(records[2], records[0], records[1])), nil
}

// withChanges returns a copy of target, with each key that differs between before and after set as it is in after.
func withChanges(target, before, after record) record {
	result := record{}
	maps.Copy(result, target)
	for key := range before {
		if _, kept := after[key]; !kept {
			delete(result, key)
		}
	}
	for key, value := range after {
		if reflect.DeepEqual(value, before[key]) {
			continue
		}
		if inner, isRecord := value.(record); isRecord {
			innerTarget, _ := result[key].(record)
			innerBefore, _ := before[key].(record)
			value = withChanges(innerTarget, innerBefore, inner)
		}
		result[key] = value
	}
	return result
}
