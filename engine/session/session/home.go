package session

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"runtime"

	"perigee/engine/base/codec"
	"perigee/engine/base/disk"
	"perigee/engine/session/timeline"
)

// Home is the folder of a player's settings, progress and saves.
type Home struct {
	Dir       string // empty when there is nowhere to keep them
	mostBytes int64
	settings  codec.Raw // as this process last read or stored them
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

// lock keeps other processes out of the home, for a write of some kind of file.
func (h *Home) lock(kind timeline.Kind) (unlock func(), err error) {
	if h.Dir == "" {
		return nil, fmt.Errorf("the %s is not kept: %w", kind, errNoHome)
	}
	unlock, err = timeline.Lock(h.Dir)
	if err != nil {
		return nil, fmt.Errorf("%s: the %s is not kept: %w", h.Dir, kind, err)
	}
	return unlock, nil
}

// Write stores a save or recording, at a path that one of this home's methods gave.
func (h *Home) Write(kind timeline.Kind, path string, content any) error {
	if h.Dir == "" {
		return fmt.Errorf("the %s is not kept: %w", kind, errNoHome)
	}
	return timeline.Write(kind, path, content) // it replaces the whole file, so it needs no lock
}

// ClearLeftovers removes the temporary files that killed processes have left in the home.
func (h *Home) ClearLeftovers() {
	if h.Dir == "" {
		return
	}
	disk.ClearLeftovers(h.Dir)
	disk.ClearLeftovers(filepath.Join(h.Dir, "mods"))
	games, _ := os.ReadDir(filepath.Join(h.Dir, "saves")) // a new home has none
	for _, game := range games {
		disk.ClearLeftovers(h.gameFile(game.Name(), ""))
	}
}

func (h *Home) gameFile(game, name string) string { return filepath.Join(h.Dir, "saves", game, name) }

// CrashPath returns the file for the recording of a game's last script error.
func (h *Home) CrashPath(game string) string { return h.gameFile(game, "last-error.rec") }
