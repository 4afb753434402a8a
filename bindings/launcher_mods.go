package bindings

import (
	"cmp"
	"slices"
	"strings"

	"perigee/engine/app/shell"
	"perigee/engine/content/mod"
	"perigee/engine/lua/script"
	"perigee/engine/session/session"
)

func init() {
	register(script.Module{
		Name: "launcher", For: script.Launcher,
		Props: []script.Prop{
			shellProp("clash", "string?", "The name of a dropped file that would replace an installed mod.", func(s *shell.Shell) any {
				return orNil(s.Installer.Clash())
			}),
		},
		Funcs: []script.Func{
			launcherQuery("mods", "game: string -> table[]", "Returns a game's mods by name, each with its title, author, version, description, status, place in the load order and why it is off.", modList),
			launcherQuery("changes", "game: string, mod: string -> table[]", "Returns what a mod does, each as a verb with names.", func(c script.Call, s *shell.Shell) any {
				var changes []script.Table
				for _, change := range s.Library.Card(c.Arg(1).String()).ModChanges(c.Arg(2).String()) {
					changes = append(changes, script.Table{"verb": change.Verb, "names": change.Names})
				}
				return changes
			}),
			launcherQuery("settings", "game: string, mod?: string -> table[]", "Returns the tunables of a game or a running mod that players may change.", settingList),
			request("switch_mod", "game: string, mod: string, on: boolean", "Turns a mod on or off.", func(c script.Call) shell.Request {
				id, name, on := c.Arg(1).String(), c.Arg(2).String(), c.Arg(3).Bool()
				return func(s *shell.Shell) {
					s.ChangeChoices(id, func(settings *session.Settings) { settings.Switch(id, name, on) })
				}
			}),
			request("set_setting", "game: string, name: string, value: any", "Changes one of `settings`.", func(c script.Call) shell.Request {
				id, name, value := c.Arg(1).String(), c.Arg(2).String(), c.Arg(3).Value.String()
				return func(s *shell.Shell) {
					s.ChangeChoices(id, func(settings *session.Settings) { settings.Tune(id, name, value) })
				}
			}),
			request("settle_clash", "replace: boolean", "Replaces the installed mod with the dropped one, or keeps it.", func(c script.Call) shell.Request {
				replace := c.Arg(1).Bool()
				return func(s *shell.Shell) { s.Installer.SettleClash(replace) }
			}),
			plainRequest("open_mods", "Shows the mods folder.", func(s *shell.Shell) { s.Installer.OpenFolder() }),
		},
	})
}

func modList(c script.Call, s *shell.Shell) any {
	var mods []script.Table
	program := s.Library.Loaded(s.Library.Card(c.Arg(1).String()))
	if program == nil {
		return mods
	}
	for _, m := range program.Mods {
		if m.Status == mod.OtherGame {
			continue
		}
		entry := script.Table{
			"name": m.Name, "entry": m.Entry, "title": cmp.Or(m.Title, m.Name), "author": m.Author, "version": m.Version, "description": m.Description, "status": string(m.Status),
			"order": orNil(slices.Index(program.Running, m) + 1),
		}
		mods = append(mods, entry)
		if m.Why != nil {
			entry["why"] = m.Why.Error()
		}
	}
	return mods
}

func settingList(c script.Call, s *shell.Shell) any {
	var settings []script.Table
	program := s.Library.Loaded(s.Library.Card(c.Arg(1).String()))
	if program == nil {
		return settings
	}
	names, byName := program.Tunables()
	for _, name := range names {
		t := byName[name]
		owner := strings.TrimSuffix(strings.TrimSuffix(name, t.Name()), ":")
		if t.Setting && owner == optional(c.Arg(2)) {
			setting := script.Table{"name": name, "label": cmp.Or(t.Doc, t.Name()), "value": t.Value, "choices": t.Choices}
			settings = append(settings, setting)
			if t.Min != nil && t.Max != nil && *t.Min < *t.Max {
				setting["min"], setting["max"], setting["step"] = *t.Min, *t.Max, t.Step()
			}
		}
	}
	return settings
}
