package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"text/tabwriter"

	"github.com/spf13/cobra"

	"perigee/engine/app/player"
	"perigee/engine/app/share"
	"perigee/engine/base/disk"
	"perigee/engine/base/fault"
	"perigee/engine/base/vfs"
	"perigee/engine/session/session"
	"perigee/engine/session/timeline"
)

// sharing is the commands under `perigee mods` that fetch and install.
type sharing struct {
	*app
	mods  *modFlags
	game  *string
	from  []string
	force bool
}

func (s *sharing) commands() []*cobra.Command {
	command := func(use, short, example string, args cobra.PositionalArgs, run func(context.Context, *share.Client, []string) error) *cobra.Command {
		return &cobra.Command{Use: use, Short: short, Example: example, Args: args, RunE: func(_ *cobra.Command, args []string) error {
			return s.withClient(func(ctx context.Context, c *share.Client) error { return run(ctx, c, args) })
		}}
	}
	install := command("install WHAT...", "Install a mod by name, address or file, or those of a list, save or recording",
		"  perigee mods install combo --from https://example.org/mods\n  perigee mods install combo@^1.2\n  perigee mods install bug.rec", cobra.MinimumNArgs(1), s.install)
	update := command("update [NAME...]", "Move mods to the newest versions that suit each other", "", cobra.ArbitraryArgs, s.update)
	search := command("search [WORD...]", "List the mods that the indexes offer", "", cobra.ArbitraryArgs, s.search)
	for _, c := range []*cobra.Command{install, update, search} {
		c.Flags().StringArrayVar(&s.from, "from", nil, "look first in the index at this `address` or folder")
	}
	remove := command("remove NAME...", "Remove mods", "", cobra.MinimumNArgs(1), s.remove)
	remove.Flags().BoolVar(&s.force, "force", false, "remove them even if other mods need them")
	return []*cobra.Command{
		install, update, search, remove,
		command("revert NAME", "Go back to the version before the last update or removal", "", cobra.ExactArgs(1), s.revert),
		command("export FILE", "Write the mods that are on in a game, with their settings", "  perigee mods export mine.toml --game breakout", cobra.ExactArgs(1), s.export),
		{Use: "index DIR", Short: "Write index.json for a folder of packed mods", Args: cobra.ExactArgs(1), RunE: s.writeIndex},
		{Use: "sources [add|remove ADDRESS]", Short: "List the indexes in which mods are looked for, or change your own", Args: cobra.MaximumNArgs(2), RunE: s.sources},
	}
}

func (s *sharing) withClient(run func(context.Context, *share.Client) error) error {
	c := s.NewClient(s.Engine.ModMounts(s.mods.folder))
	c.Indexes = slices.Concat(s.from, s.settings().Indexes)
	games := s.Engine.Games()
	if *s.game != "" {
		games = []string{*s.game}
	}
	for _, id := range games {
		indexes, err := s.indexesOf(id)
		if err != nil && *s.game != "" {
			return err
		}
		c.Indexes = append(c.Indexes, indexes...)
	}
	meter := &downloadMeter{out: s.Err}
	c.Progress = meter.show
	ctx, release := player.OnStopSignal()
	defer release()
	err := run(ctx, c)
	meter.finish()
	if errors.Is(err, share.ErrNoIndex) {
		return fmt.Errorf("%w; give --from ADDRESS, or keep one with `perigee mods sources add`", err)
	}
	return err
}

func (s *sharing) indexesOf(game string) ([]string, error) {
	project, err := s.findByID(game, nil)
	if err != nil {
		return nil, err
	}
	program, err := plan(project, session.Choices{})
	if err != nil {
		return nil, err
	}
	return program.Game.ModIndexes, nil
}

func (s *sharing) install(ctx context.Context, c *share.Client, args []string) error {
	var request share.Request
	var lists []share.List
	for _, what := range args {
		info, err := os.Stat(what)
		isFile := err == nil && !info.IsDir()
		switch ending := strings.ToLower(filepath.Ext(what)); {
		case isFile && ending == ".toml":
			list, err := s.readList(what)
			if err != nil {
				return err
			}
			c.Indexes = append(c.Indexes, list.Indexes...)
			lists, request.Wants = append(lists, list), append(request.Wants, share.Exactly(list.Mods).Wants...)
		case share.IsAddress(what) || ending == ".zip" || ending == ".lua" || !isFile && strings.ContainsAny(what, `/\`):
			r, err := c.Open(ctx, what)
			if err != nil {
				return err
			}
			request.Files = append(request.Files, r)
		case isFile:
			versions, err := s.modsOfRun(what)
			if err != nil {
				return err
			}
			request.Wants = append(request.Wants, share.Exactly(versions).Wants...)
		default:
			want, err := share.ParseWant(what)
			if err != nil {
				return usageError{err}
			}
			request.Wants = append(request.Wants, want)
		}
	}
	changes, err := c.Install(ctx, request)
	if err != nil {
		return err
	}
	s.printChanges(c, changes, "already installed")
	settings := s.settings()
	share.SwitchOn(settings, changes)
	installed, err := c.Installed()
	for _, list := range lists {
		list.Choose(settings, installed)
		fmt.Fprintf(s.Out, "%s now has the list's mods and settings\n", list.Game)
	}
	return errors.Join(err, s.Engine.Home.SyncSettings(settings))
}

func (s *sharing) readList(path string) (share.List, error) {
	files, err := s.Engine.NewScanner([]vfs.Mount{{At: "list", Path: path}}).Scan()
	if err != nil || files.Get("list") == nil {
		return share.List{}, errors.Join(err, errors.New(path+": the list cannot be read"))
	}
	list, err := share.ReadList(files.Get("list"), s.Engine.Config.Limits)
	if err != nil {
		return list, err
	}
	project, err := s.findByID(cmp.Or(*s.game, list.Game), nil)
	if err != nil || project.ID != list.Game {
		return list, fmt.Errorf("%s: the list is for the game %q; say where that is with --game", path, fault.Shorten(list.Game, 80))
	}
	return list, nil
}

// modsOfRun returns the versions that a save or a recording was made with.
func (s *sharing) modsOfRun(path string) (map[string]string, error) {
	if save, err := s.Engine.ReadSave(path); err == nil || filepath.Ext(path) == ".save" {
		return save.Mods, err
	}
	var r timeline.Recording
	if err := timeline.Read(timeline.RecordingFile, path, s.Engine.Config.Limits.FileBytes, &r); err != nil {
		return nil, err
	}
	return r.Mods(), nil
}

// offerToFetch says how to get the mods of a save or recording, if any is missing or has another version.
func (a *app) offerToFetch(file string, versions map[string]string, flags modFlags) {
	found, _ := a.findMods(flags) // the run itself reports a folder that cannot be read
	missing := maps.Clone(versions)
	for _, m := range found {
		if missing[m.Name] == m.Version {
			delete(missing, m.Name)
		}
	}
	if len(missing) > 0 && !flags.none {
		fmt.Fprintf(a.Err, "to fetch the mods that it was made with: perigee mods install %s\n", file)
	}
}

func (s *sharing) printChanges(c *share.Client, changes []share.Change, none string) {
	for _, change := range changes {
		if change.From == "" {
			fmt.Fprintf(s.Out, "installed %s %s in %s\n", change.Name, change.To, c.Folder())
		} else {
			fmt.Fprintf(s.Out, "%s: %s to %s (`perigee mods revert %[1]s` goes back)\n", change.Name, change.From, change.To)
		}
	}
	if len(changes) == 0 && none != "" {
		fmt.Fprintln(s.Out, none)
	}
}

func (s *sharing) update(ctx context.Context, c *share.Client, names []string) error {
	if len(c.Sources()) == 0 {
		return share.ErrNoIndex
	}
	changes, heldBack, err := c.Update(ctx, names)
	none := "up to date"
	if err != nil || len(heldBack) > 0 {
		none = ""
	}
	s.printChanges(c, changes, none)
	for _, r := range heldBack {
		fmt.Fprintf(s.Out, "%s is held back; `perigee mods install %s@%s` says why\n", r, r.Name, r.Version)
	}
	settings := s.settings()
	share.SwitchOn(settings, changes)
	return errors.Join(err, s.Engine.Home.SyncSettings(settings))
}

func (s *sharing) revert(ctx context.Context, c *share.Client, names []string) error {
	previous, err := c.Previous(names[0])
	if err != nil {
		return err
	}
	changes, err := c.Install(ctx, share.Request{Files: []*share.Release{previous}})
	if err == nil {
		s.printChanges(c, changes, "that version is installed already")
	}
	return err
}

func (s *sharing) remove(_ context.Context, c *share.Client, names []string) error {
	dependents, err := c.Remove(names, s.force)
	if err != nil && len(dependents) > 0 && !s.force {
		return fmt.Errorf("%w; name those too, or give --force", err)
	} else if err != nil {
		return err
	}
	fmt.Fprintln(s.Out, "removed", strings.Join(names, ", "))
	if len(dependents) > 0 {
		fmt.Fprintln(s.Out, "these need it, and will not load:", strings.Join(dependents, ", "))
	}
	return nil
}

func (s *sharing) search(ctx context.Context, c *share.Client, words []string) error {
	if len(c.Sources()) == 0 {
		return share.ErrNoIndex
	}
	offered, err := c.Catalog(ctx)
	table := tabwriter.NewWriter(s.Out, 0, 0, 2, ' ', 0)
	for _, r := range share.Newest(offered) {
		if r.Matches(strings.Join(words, " ")) && (*s.game == "" || r.IsFor(filepath.Base(*s.game))) {
			fmt.Fprintf(table, "%s\t%s\t%s\t%s\n", r.Name, r.Version, r.Title, r.Description)
		}
	}
	return errors.Join(err, table.Flush())
}

func (s *sharing) export(_ context.Context, c *share.Client, args []string) error {
	if *s.game == "" {
		return usage("say which game's mods, with --game")
	}
	project, err := s.find(*s.game, *s.mods)
	if err != nil {
		return err
	}
	program, err := plan(project, s.settings().Choices(project.ID))
	if err == nil {
		err = disk.Write(args[0], c.NewList(project.ID, program).Text())
	}
	if err == nil {
		fmt.Fprintln(s.Out, "wrote", args[0])
	}
	return err
}

func (s *sharing) writeIndex(_ *cobra.Command, args []string) error {
	releases, err := share.WriteIndex(args[0], s.Engine.Config.Limits)
	if err != nil {
		return err
	}
	for _, r := range releases {
		fmt.Fprintln(s.Out, r)
	}
	fmt.Fprintln(s.Out, "wrote", filepath.Join(args[0], share.IndexName))
	return nil
}

func (s *sharing) sources(_ *cobra.Command, args []string) error {
	if len(args) > 0 {
		if len(args) != 2 || args[0] != "add" && args[0] != "remove" {
			return usage("the form is `perigee mods sources add ADDRESS`, or the same with remove")
		}
		settings := s.settings()
		if err := share.KeepIndex(settings, args[1], args[0] == "add"); err != nil {
			return usageError{err}
		}
		if err := s.Engine.Home.SyncSettings(settings); err != nil {
			return err
		}
	}
	return s.withClient(func(_ context.Context, c *share.Client) error {
		for _, index := range c.Sources() {
			fmt.Fprintln(s.Out, index)
		}
		return nil
	})
}
