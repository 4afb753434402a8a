package bindings

import (
	"cmp"
	"maps"
	"slices"

	"perigee/engine/app/share"
	"perigee/engine/app/shell"
	"perigee/engine/lua/script"
)

// browserRequest declares a request that names a game and one more thing.
func browserRequest(name, second, doc string, act func(b *shell.Browser, game, second string)) script.Func {
	return request(name, "game: string"+second, doc, func(c script.Call) shell.Request {
		game, other := c.Arg(1).String(), optional(c.Arg(2))
		return func(s *shell.Shell) { act(s.Browser, game, other) }
	})
}

func init() {
	register(script.Module{
		Name: "launcher", For: script.Launcher,
		Props: []script.Prop{
			shellProp("download", "table?", "What is being fetched, and what fraction of it has come.", func(s *shell.Shell) any {
				progress, busy := s.Browser.Busy()
				if !busy {
					return nil
				}
				return script.Table{"what": progress.What, "fraction": min(1, float64(progress.Done)/float64(max(progress.Total, progress.Done, 1)))}
			}),
			shellProp("download_problem", "string?", "Why the last download failed.", func(s *shell.Shell) any {
				if s.Browser.Problem == nil {
					return nil
				}
				return s.Browser.Problem.Error()
			}),
		},
		Funcs: []script.Func{
			browserRequest("browse", "", "Starts reading the indexes of mods.", func(b *shell.Browser, game, _ string) { b.Browse(game) }),
			browserRequest("add_index", ", address: string", "Keeps an index, and reads the indexes again.", (*shell.Browser).AddIndex),
			browserRequest("install_mod", ", mod: string", "Starts installing a mod and what it needs.", func(b *shell.Browser, game, name string) {
				b.Install(game, share.Request{Wants: []share.Want{{Name: name}}})
			}),
			browserRequest("update_mods", ", mod?: string", "Starts updating a mod, or all.", func(b *shell.Browser, game, name string) {
				b.Update(game, slices.DeleteFunc([]string{name}, func(name string) bool { return name == "" }))
			}),
			browserRequest("revert_mod", ", mod: string", "Goes back to a mod's previous version.", (*shell.Browser).Revert),
			browserRequest("remove_mod", ", mod: string", "Removes a mod that no other needs.", (*shell.Browser).Remove),
			browserRequest("write_list", "", "Writes the game's mods and their settings to a file.", func(b *shell.Browser, game, _ string) { b.WriteList(game) }),
			request("fetch_for_save", "game: string, slot: string", "Starts installing the versions that a save was made with.", func(c script.Call) shell.Request {
				game, slot := c.Arg(1).String(), c.Arg(2).String()
				return func(s *shell.Shell) {
					for _, save := range s.Library.Card(game).Saves() {
						if save.Slot == slot {
							s.Browser.Install(game, share.Exactly(save.Mods))
						}
					}
				}
			}),
			plainRequest("cancel_download", "Stops what is being fetched, or forgets why it failed.", func(s *shell.Shell) {
				s.Browser.Cancel()
				s.Browser.Problem = nil
			}),
			launcherQuery("offers", "game: string, search: string, chosen: string -> table?",
				"Returns the `numbers` of the offered mods that match, how many are `updates` (those come first), and the number of the `chosen` one or else the first.", offers),
			launcherQuery("offer", "number: integer -> table", "Describes an offered mod, with the versions that are installed and kept.", offer),
			{Name: "offer_picture", Sig: "number: integer, w: number, h: number -> boolean", When: script.InUI, Doc: "Shows an offered mod's picture as a widget, once it has come.",
				Call: func(c script.Call) int {
					r := offered(c, shellOf(c))
					return c.Return(showPicture(c, "(offer) "+r.Name, shellOf(c).Browser.Picture(r), 2))
				}},
		},
	})
}

func hasUpdate(shelf *shell.Shelf, r *share.Release) bool {
	present := shelf.Installed[r.Name]
	return present != nil && share.Newer(r.Version, present.Version)
}

func offers(c script.Call, s *shell.Shell) any {
	shelf, search := s.Browser.Shelf, c.Arg(2).String()
	if shelf == nil || shelf.Game != c.Arg(1).String() {
		return nil
	}
	var updates, others []any
	for i, r := range shelf.Offered {
		switch {
		case !r.Matches(search):
		case hasUpdate(shelf, r):
			updates = append(updates, i+1)
		default:
			others = append(others, i+1)
		}
	}
	numbers := append([]any{}, slices.Concat(updates, others)...)
	found := script.Table{"numbers": numbers, "updates": len(updates), "all": len(shelf.Offered)}
	if len(numbers) > 0 {
		at := slices.IndexFunc(numbers, func(number any) bool { return shelf.Offered[number.(int)-1].Name == c.Arg(3).String() })
		found["chosen"] = numbers[max(0, at)]
	}
	return found
}

func offered(c script.Call, s *shell.Shell) *share.Release {
	if s.Browser.Shelf == nil {
		c.Fail("the indexes have not been read")
	}
	return s.Browser.Shelf.Offered[c.Arg(1).Int(1, len(s.Browser.Shelf.Offered))-1]
}

func offer(c script.Call, s *shell.Shell) any {
	r, shelf := offered(c, s), s.Browser.Shelf
	described := script.Table{
		"name": r.Name, "title": cmp.Or(r.Title, r.Name), "version": r.Version, "author": r.Author, "description": r.Description, "size": r.Size,
		"needs": append([]string{}, slices.Sorted(maps.Keys(r.Depends))...), "update": hasUpdate(shelf, r), "previous": orNil(shelf.Previous[r.Name]),
	}
	if present := shelf.Installed[r.Name]; present != nil {
		described["installed"] = present.Version
	}
	return described
}
