package shell

import (
	"context"
	"errors"
	"path/filepath"
	"slices"
	"sync"

	"perigee/engine/app/share"
	"perigee/engine/base/disk"
	"perigee/engine/content/asset"
	"perigee/engine/session/session"
)

const (
	mostPictures         = 64 // kept at once
	mostPictureDownloads = 4
)

// Browser looks through the indexes and installs from them. All that is slow runs on another goroutine, one job at a time.
type Browser struct {
	// Shelf is nil until the player has asked to browse.
	Shelf *Shelf
	// Problem is why the last job failed.
	Problem error

	client      share.Client
	library     *Library
	preferences *Preferences
	notices     *Notices

	finished chan func() // not nil while a job runs; gives what remains to do in the shell's goroutine
	cancel   context.CancelFunc

	shared   sync.Mutex // guards the rest
	progress Progress
	pictures map[string]*asset.Image // nil for one that has not come
	fetching int
}

// Progress is how a download goes. Total is -1 if it is unknown.
type Progress struct {
	What        string
	Done, Total int64
}

// Shelf is what the indexes offer for one game, and what is installed.
type Shelf struct {
	Game      string
	Offered   []*share.Release // the newest of each mod
	Installed map[string]*share.Release
	Previous  map[string]string // the versions that can be gone back to
}

func newBrowser(c Config, library *Library, preferences *Preferences) *Browser {
	client := share.Client{Engine: c.Engine, Mounts: c.Mods, Download: c.Download}
	if len(c.Mods) == 0 {
		client.Mounts = c.Engine.ModMounts("")
	}
	return &Browser{client: client, library: library, preferences: preferences, notices: c.Notices}
}

// Busy returns the progress of the job that is running, and whether there is one.
func (b *Browser) Busy() (Progress, bool) {
	b.shared.Lock()
	defer b.shared.Unlock()
	return b.progress, b.finished != nil
}

// Cancel stops the job that is running, which then changes nothing.
func (b *Browser) Cancel() {
	if b.cancel != nil {
		b.cancel()
	}
}

// clientFor returns a client with the indexes of a game and of the player.
func (b *Browser) clientFor(game string) *share.Client {
	c := b.client
	c.Indexes = slices.Clone(b.preferences.Settings.Indexes)
	if program := b.library.Card(game).Program; program != nil {
		c.Indexes = slices.Concat(program.Game.ModIndexes, c.Indexes)
	}
	c.Progress = func(what string, done, total int64) {
		b.shared.Lock()
		defer b.shared.Unlock()
		b.progress = Progress{what, done, total}
	}
	return &c
}

// job runs on its own goroutine. It returns what to do afterwards in the shell's, or nil.
type job func(ctx context.Context, c *share.Client) (then func(), err error)

func (b *Browser) start(game string, work job) {
	if b.finished != nil {
		return
	}
	c, finished := b.clientFor(game), make(chan func(), 1)
	ctx, cancel := context.WithCancel(context.Background())
	b.finished, b.cancel, b.Problem, b.progress = finished, cancel, nil, Progress{}
	go func() {
		defer cancel()
		then, err := work(ctx, c)
		installed, _ := c.Installed() // the job has reported a folder that cannot be read
		previous := previousVersions(c, installed)
		finished <- func() {
			if then != nil {
				then()
			}
			if b.Shelf != nil {
				b.Shelf.Installed, b.Shelf.Previous = installed, previous
			}
			if !errors.Is(err, context.Canceled) {
				b.Problem = err
			}
		}
	}()
}

func previousVersions(c *share.Client, installed map[string]*share.Release) map[string]string {
	versions := map[string]string{}
	for name, present := range installed {
		if previous, err := c.Previous(name); err == nil && previous.Version != present.Version {
			versions[name] = previous.Version
		}
	}
	return versions
}

// finishJob reports whether a job has just ended that may have changed the mods.
func (b *Browser) finishJob() bool {
	select {
	case finish := <-b.finished:
		b.finished, b.cancel = nil, nil
		shelf := b.Shelf
		finish()
		b.library.forget()
		return b.Shelf == shelf // only Browse makes a new one
	default:
		return false
	}
}

// Browse reads the indexes.
func (b *Browser) Browse(game string) {
	b.start(game, func(ctx context.Context, c *share.Client) (func(), error) {
		offered, err := c.Catalog(ctx)
		offered = slices.DeleteFunc(offered, func(r *share.Release) bool { return !r.IsFor(game) })
		shelf := &Shelf{Game: game, Offered: share.Newest(offered)}
		return func() { b.Shelf = shelf }, err
	})
}

// Install fetches mods and what they need, and switches the new ones on.
func (b *Browser) Install(game string, request share.Request) {
	b.start(game, func(ctx context.Context, c *share.Client) (func(), error) {
		changes, err := c.Install(ctx, request)
		return func() { b.announce(changes) }, err
	})
}

// Update moves mods, or all that can be, to newer versions.
func (b *Browser) Update(game string, names []string) {
	b.start(game, func(ctx context.Context, c *share.Client) (func(), error) {
		changes, heldBack, err := c.Update(ctx, names)
		if err == nil && len(changes) == 0 && len(heldBack) > 0 { // asking for that very version gives the reason
			changes, err = c.Install(ctx, share.Exactly(map[string]string{heldBack[0].Name: heldBack[0].Version}))
		}
		return func() { b.announce(changes) }, err
	})
}

// Revert goes back to a mod's previous version.
func (b *Browser) Revert(game, name string) {
	b.start(game, func(ctx context.Context, c *share.Client) (func(), error) {
		previous, err := c.Previous(name)
		if err != nil {
			return nil, err
		}
		changes, err := c.Install(ctx, share.Request{Files: []*share.Release{previous}})
		return func() { b.announce(changes) }, err
	})
}

// Remove takes out a mod that no other needs.
func (b *Browser) Remove(game, name string) {
	b.start(game, func(_ context.Context, c *share.Client) (func(), error) {
		_, err := c.Remove([]string{name}, false)
		return nil, err
	})
}

func (b *Browser) announce(changes []share.Change) {
	for _, change := range changes {
		b.notices.Tell(phrase("Installed {1}", change.Name+" "+change.To))
	}
	b.preferences.Change(func(settings *session.Settings) { share.SwitchOn(settings, changes) })
}

// installList fetches the mods of a list, and takes its switches and settings.
func (b *Browser) installList(list share.List) {
	b.start(list.Game, func(ctx context.Context, c *share.Client) (func(), error) {
		c.Indexes = append(c.Indexes, list.Indexes...)
		changes, err := c.Install(ctx, share.Exactly(list.Mods))
		if err != nil {
			return nil, err
		}
		installed, err := c.Installed()
		return func() {
			b.announce(changes)
			b.preferences.Change(func(settings *session.Settings) { list.Choose(settings, installed) })
			b.notices.Tell(phrase("The list's mods are on"))
		}, err
	})
}

// WriteList writes a game's list of mods into the mods folder, and says where.
func (b *Browser) WriteList(game string) {
	c, program := b.clientFor(game), b.library.Card(game).Program
	if program == nil {
		return
	}
	file, _ := filepath.Abs(filepath.Join(c.Folder(), game+"-mods.toml")) // if this fails, so does the write
	b.Problem = disk.Write(file, c.NewList(game, program).Text())
	if b.Problem == nil {
		b.notices.Tell(phrase("Wrote {1}", file))
	}
}

// AddIndex keeps the address of an index, and reads the indexes again.
func (b *Browser) AddIndex(game, address string) {
	b.preferences.Change(func(settings *session.Settings) { b.Problem = share.KeepIndex(settings, address, true) })
	if b.Problem == nil {
		b.Browse(game)
	}
}

// Picture returns the picture of a release, or nil while it has not come. Asking for it starts its download.
func (b *Browser) Picture(r *share.Release) *asset.Image {
	b.shared.Lock()
	defer b.shared.Unlock()
	key := r.Index + "/" + r.Picture
	picture, asked := b.pictures[key]
	if asked || r.Picture == "" || b.fetching >= mostPictureDownloads {
		return picture
	}
	if b.pictures == nil || len(b.pictures) >= mostPictures {
		b.pictures = map[string]*asset.Image{}
	}
	b.pictures[key] = nil
	b.fetching++
	go func() {
		picture, err := b.client.Picture(context.Background(), r)
		b.shared.Lock()
		defer b.shared.Unlock()
		b.fetching--
		if err == nil { // a mod with no picture can still be installed
			b.pictures[key] = picture
		}
	}()
	return nil
}
