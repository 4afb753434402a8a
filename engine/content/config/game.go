package config

import (
	"strings"

	"perigee/engine/base/geom"
	"perigee/engine/base/vfs"
	"perigee/engine/content/input"
)

// Game is game.toml.
type Game struct {
	Title        string                    `toml:"title"`
	Description  string                    `toml:"description"`
	Controls     []string                  `toml:"controls"` // lines for the launcher and the pause menu
	Cover        string                    `toml:"cover"`    // an image for the launcher
	Width        int                       `toml:"width" min:"16" max:"16384"`
	Height       int                       `toml:"height" min:"16" max:"16384"`
	Background   geom.Color                `toml:"background"`
	PixelArt     bool                      `toml:"pixel_art"`
	PixelPerfect bool                      `toml:"pixel_perfect"`
	Rewind       bool                      `toml:"rewind"`
	ModIndexes   []string                  `toml:"mod_indexes"` // addresses of folders that `perigee mods index` has listed
	Borrow       []string                  `toml:"borrow"`      // games whose assets this one may name, as "game:path"
	Actions      input.Bindings            `toml:"actions"`
	Shell        Shell                     `toml:"shell"`
	Players      int                       `toml:"players" min:"1" max:"8"`
	Keyboard     map[string]input.Bindings `toml:"keyboard"` // the keys of further players on one keyboard
	Touch        *input.TouchControls      `toml:"touch"`
	Limits       Limits                    `toml:"limits"` // the engine's, but for those that the game sets
}

// Shell says which of the engine's own ways to save and restart a player gets.
type Shell struct {
	QuickSave bool `toml:"quick_save"`
	Restart   bool `toml:"restart"`
	Slots     bool `toml:"slots"`
	Autosave  bool `toml:"autosave"`
	Continue  bool `toml:"continue"` // offered in the launcher, and as an export starts
}

// ReadGame reads game.toml, which may be nil.
func ReadGame(f *vfs.File, id string, engine *Engine) (Game, error) {
	g := Game{Title: id, Width: 1280, Height: 720, Background: 0x10131fff, Rewind: true, Players: 1, Limits: engine.Limits}
	g.Shell = Shell{QuickSave: true, Restart: true, Slots: true, Autosave: true, Continue: true}
	if f == nil {
		return g, nil
	}
	d, err := Read(f, engine.Limits)
	if err != nil {
		return g, err
	}
	if err := d.Decode(&g); err != nil {
		return g, err
	}
	if err := d.checkLimits(g.Limits, engine.Ceilings); err != nil {
		return g, err
	}
	for _, other := range g.Borrow {
		if other == "" || strings.ContainsAny(other, `/\.:`) {
			return g, d.Errorf([]string{"borrow"}, "borrow takes the ids of games, not %q", other)
		}
	}
	for _, address := range g.ModIndexes {
		if !strings.HasPrefix(address, "https://") && !strings.HasPrefix(address, "http://") {
			return g, d.Errorf([]string{"mod_indexes"}, "mod_indexes takes addresses that start with https:// or http://, not %q", address)
		}
	}
	g.Cover = strings.ReplaceAll(g.Cover, `\`, "/")
	return g, d.checkControls(&g)
}
