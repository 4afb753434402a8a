package shell

import (
	"bytes"
	"cmp"

	"perigee/engine/base/codec"
	"perigee/engine/session/session"
)

// Preferences holds the player's settings, and stores each change.
type Preferences struct {
	Settings *session.Settings
	// LanguageForNow, if it is set, is shown in place of the stored language. It is never stored.
	LanguageForNow string

	home           *session.Home
	notices        *Notices
	file           fileWatch
	changedOutside bool
}

func readPreferences(home *session.Home, notices *Notices, watch Watch) *Preferences {
	p := &Preferences{home: home, notices: notices, file: fileWatch{watch: watch}}
	if home.Dir != "" {
		p.file.follow([]string{home.SettingsPath()})
	}
	settings, err := home.ReadSettings()
	if err != nil {
		notices.Warn(err)
	}
	p.Settings = settings
	return p
}

// close tries once more to store what could not be stored before.
func (p *Preferences) close() {
	p.file.stop()
	p.sync()
}

// Language returns the code of the language to show.
func (p *Preferences) Language() string { return cmp.Or(p.LanguageForNow, p.Settings.Language) }

// Change edits the settings and stores them.
func (p *Preferences) Change(edit func(*session.Settings)) {
	before := p.Settings.Language
	edit(p.Settings)
	if p.Settings.Language != before {
		p.LanguageForNow = ""
	}
	p.sync()
}

// sync stores this window's changes, and takes in those of other processes.
func (p *Preferences) sync() {
	before := codec.Encode(p.Settings)
	if err := p.home.SyncSettings(p.Settings); err != nil {
		p.notices.Warn(err)
	}
	if !bytes.Equal(before, codec.Encode(p.Settings)) {
		p.changedOutside = true
	}
}

// refresh reports whether another process has changed the settings since the last call.
func (p *Preferences) refresh() bool {
	if p.file.changed() {
		p.sync()
	}
	changed := p.changedOutside
	p.changedOutside = false
	return changed
}
