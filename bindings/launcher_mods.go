package bindings

import (
	"cmp"
	"slices"
	"strings"

	"perigee/engine/app/shell"
	"perigee/engine/content/mod"
	"perigee/engine/lua/script"
)

func init() {
	register(script.Module{
		Name: "launcher", For: script.Launcher,
		Props: []script.Prop{
			deskProp("clash", "string?", "The name of a dropped file that would replace an installed mod.", func(d *shell.Desk) any {
				if len(d.Clashes) == 0 {
					return nil
				}
				return d.Clashes[0].Name
			}),
		},
		Funcs: []script.Func{
			asks("mods", "game: string -> table[]", "Returns a game's mods by name, each with its version, description, status, place in the load order and why it is off.", modList),
			asks("changes", "game: string, mod: string -> table[]", "Returns what a mod does, each as a verb with names.", func(c script.Call, d *shell.Desk) any {
				var changes []script.Table
				for _, change := range d.ModChanges(d.Card(c.Arg(1).String()), c.Arg(2).String()) {
					changes = append(changes, script.Table{"verb": change.Verb, "names": change.Names})
				}
				return changes
			}),
			asks("settings", "game: string, mod?: string -> table[]", "Returns the tunables of a game or a running mod that players may change.", settingList),
			request("switch_mod", "game: string, mod: string, on: boolean", "Turns a mod on or off.", func(c script.Call) shell.Request {
				id, name, on := c.Arg(1).String(), c.Arg(2).String(), c.Arg(3).Bool()
				return func(d *shell.Desk) { d.SwitchMod(id, name, on) }
			}),
			request("set_setting", "game: string, name: string, value: any", "Changes one of `settings`.", func(c script.Call) shell.Request {
				id, name, value := c.Arg(1).String(), c.Arg(2).String(), c.Arg(3).Value.String()
				return func(d *shell.Desk) { d.SetSetting(id, name, value) }
			}),
			request("settle_clash", "replace: boolean", "Replaces the installed mod with the dropped one, or keeps it.", func(c script.Call) shell.Request {
				replace := c.Arg(1).Bool()
				return func(d *shell.Desk) { d.SettleClash(replace) }
			}),
			order("open_mods", "Shows the mods folder.", (*shell.Desk).OpenMods),
		},
	})
}

func modList(c script.Call, d *shell.Desk) any {
	var mods []script.Table
	program := d.Loaded(d.Card(c.Arg(1).String()))
	if program == nil {
		return mods
	}
	for _, m := range program.Mods {
		if m.Status == mod.OtherGame {
			continue
		}
		entry := script.Table{
			"name": m.Name, "entry": m.Entry, "version": m.Version, "description": m.Description, "status": string(m.Status),
			"order": orNil(slices.Index(program.Running, m) + 1),
		}
		if mods = append(mods, entry); m.Why != nil {
			entry["why"] = m.Why.Error()
		}
	}
	return mods
}

func settingList(c script.Call, d *shell.Desk) any {
	var settings []script.Table
	program := d.Loaded(d.Card(c.Arg(1).String()))
	if program == nil {
		return settings
	}
	names, byName := program.Tunables()
	for _, name := range names {
		t := byName[name]
		if owner := strings.TrimSuffix(strings.TrimSuffix(name, t.Name()), ":"); t.Setting && owner == optional(c.Arg(2)) {
			setting := script.Table{"name": name, "label": cmp.Or(t.Doc, t.Name()), "value": t.Value, "choices": t.Choices}
			if settings = append(settings, setting); t.Min != nil && t.Max != nil && *t.Min < *t.Max {
				setting["min"], setting["max"], setting["step"] = *t.Min, *t.Max, t.Step()
			}
		}
	}
	return settings
}
