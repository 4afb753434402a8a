package share

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"perigee/engine/base/disk"
	"perigee/engine/base/fault"
	"perigee/engine/base/vfs"
	"perigee/engine/content/mod"
)

// These are hidden names, so no game takes them for mods.
const (
	previousFolder = ".previous"
	originsName    = ".origins.json" // the index that each mod came from
)

// Change is a mod that was installed, with the version that it replaced, or "".
type Change struct{ Name, From, To string }

// Request says what to install. Files holds mods that are at hand, which need no index.
type Request struct {
	Wants []Want
	Files []*Release
}

// Folder returns where new mods go.
func (c *Client) Folder() string { return c.Mounts[len(c.Mounts)-1].Path }

// Installed describes the mods that are present, by name.
func (c *Client) Installed() (map[string]*Release, error) {
	files, err := c.Engine.NewScanner(c.Mounts).Scan()
	installed := map[string]*Release{}
	for _, m := range slices.Backward(mod.Find(files.Sub("mods"), c.limits())) { // of two with one name, a game uses the first
		r := describe(m)
		r.installed, installed[m.Name] = m, r
	}
	return installed, err
}

func (c *Client) origins() map[string]string {
	origins := map[string]string{}
	if data, err := os.ReadFile(filepath.Join(c.Folder(), originsName)); err == nil && json.Unmarshal(data, &origins) == nil && origins != nil {
		return origins
	}
	return map[string]string{} // the indexes that the game and the player name still serve
}

// Install fetches what is asked for and what that needs. Unless all of it has arrived and is sound, nothing changes.
func (c *Client) Install(ctx context.Context, request Request) ([]Change, error) {
	installed, err := c.Installed()
	if err != nil {
		return nil, err
	}
	wants := slices.Clone(request.Wants)
	for _, r := range request.Files {
		wants = append(wants, Want{r.Name, "=" + r.Version})
	}
	// No index is read while what is at hand is enough.
	if !slices.ContainsFunc(wants, func(w Want) bool { return !strings.HasPrefix(w.Range, "=") }) {
		if plan, err := solve(wants, request.Files, installed); err == nil {
			return c.apply(ctx, plan, installed)
		}
	}
	offered, unread := c.Catalog(ctx)
	plan, err := solve(wants, slices.Concat(request.Files, offered), installed)
	switch {
	case err != nil && unread != nil:
		return nil, unread
	case err != nil && len(c.Sources()) == 0:
		return nil, fmt.Errorf("%w; %w", err, ErrNoIndex)
	case err != nil:
		return nil, err
	}
	return c.apply(ctx, plan, installed)
}

// ErrNoIndex says that there is nowhere to look for mods.
var ErrNoIndex = errors.New("no index of mods is known")

// Update moves the named mods, or all, to the newest versions that suit each other.
// It also returns the newer releases that some range holds back. An index that cannot be read is an error, but stops no other.
func (c *Client) Update(ctx context.Context, names []string) (changes []Change, heldBack []*Release, err error) {
	installed, err := c.Installed()
	if err != nil {
		return nil, nil, err
	}
	for _, name := range names {
		if installed[name] == nil {
			return nil, nil, errors.New(fault.Unknown("mod", name, slices.Sorted(maps.Keys(installed))))
		}
	}
	offered, unread := c.Catalog(ctx)
	var wants []Want
	var newest []*Release
	for _, r := range Newest(offered) {
		present := installed[r.Name]
		if present == nil || !Newer(r.Version, present.Version) || r.isPrerelease() && !present.isPrerelease() {
			continue
		}
		if _, err := c.fileOf(present); slices.Contains(names, r.Name) || len(names) == 0 && err == nil {
			wants, newest = append(wants, Want{r.Name, ">=" + present.Version}), append(newest, r)
		}
	}
	plan, err := solve(wants, offered, installed)
	if err == nil {
		changes, err = c.apply(ctx, plan, installed)
	}
	if err != nil {
		return nil, nil, err
	}
	return changes, slices.DeleteFunc(newest, func(r *Release) bool { return slices.Contains(plan, r) }), unread
}

// Newest returns the best release of each mod, by name.
func Newest(offered []*Release) []*Release {
	best := slices.SortedStableFunc(slices.Values(bestFirst(offered)), func(a, b *Release) int { return strings.Compare(a.Name, b.Name) })
	return slices.CompactFunc(best, func(a, b *Release) bool { return a.Name == b.Name })
}

// Previous returns the version of a mod that was last replaced or removed.
func (c *Client) Previous(name string) (*Release, error) {
	file := filepath.Join(c.Folder(), previousFolder, name+".zip")
	if _, err := os.Stat(file); err != nil || checkName(name) != nil {
		return nil, fmt.Errorf("no earlier version of %s is kept", name)
	}
	return c.Open(context.Background(), file)
}

// fileOf returns the file of an installed mod, or says why it must be left alone.
func (c *Client) fileOf(r *Release) (string, error) {
	file := r.installed.Shown
	onDisk := slices.ContainsFunc(c.Mounts, func(m vfs.Mount) bool { return m.Embedded == nil && filepath.Clean(m.Path) == filepath.Dir(file) })
	info, err := os.Lstat(file)
	switch {
	case !onDisk || err != nil:
		return "", fmt.Errorf("%s is built in; it can only be switched off", r.Name)
	case !info.Mode().IsRegular():
		return "", fmt.Errorf("%s is a folder or a link, which may be somebody's own work; move it away yourself", file)
	}
	return file, nil
}

// backUp returns the file of an installed mod, and its copy for the folder of previous versions.
func (c *Client) backUp(r *Release) (file string, copied disk.File, err error) {
	file, err = c.fileOf(r)
	if err != nil {
		return "", copied, err
	}
	copied.Name = previousFolder + "/" + r.Name + ".zip"
	if strings.EqualFold(filepath.Ext(file), ".lua") {
		copied.Data, err = vfs.Zip(r.installed.Files)
	} else {
		copied.Data, err = os.ReadFile(file)
	}
	return file, copied, errors.Join(err, checkName(r.Name))
}

func (c *Client) apply(ctx context.Context, plan []*Release, installed map[string]*Release) (changes []Change, err error) {
	var backUps, zips []disk.File
	var superseded []string
	origins := c.origins()
	for _, r := range plan {
		target, change := filepath.Join(c.Folder(), r.Name+".zip"), Change{Name: r.Name, To: r.Version}
		var old string
		if present := installed[r.Name]; present != nil {
			var copied disk.File
			old, copied, err = c.backUp(present)
			if err != nil {
				return nil, err
			}
			if checksum(copied.Data) == r.SHA256 {
				continue
			}
			backUps, change.From = append(backUps, copied), present.Version
		}
		if _, err := os.Lstat(target); err == nil && !sameFile(old, target) {
			return nil, fmt.Errorf("%s holds another mod than %s; rename it", target, r.Name)
		} else if err != nil && old != "" {
			superseded = append(superseded, old)
		}
		data := r.zip
		if data == nil {
			data, err = c.fetch(ctx, r)
			if err != nil {
				return nil, err
			}
			origins[r.Name] = lasting(r.Index)
		}
		zips, changes = append(zips, disk.File{Name: r.Name + ".zip", Data: data}), append(changes, change)
	}
	if len(changes) == 0 || ctx.Err() != nil {
		return nil, ctx.Err()
	}
	return changes, c.commit(slices.Concat(backUps, zips), origins, superseded)
}

func sameFile(a, b string) bool {
	first, err := os.Stat(a)
	second, otherErr := os.Stat(b)
	return err == nil && otherErr == nil && os.SameFile(first, second)
}

// lasting returns a name for an index that holds in any working folder.
func lasting(index string) string {
	if whole, err := filepath.Abs(index); err == nil && !IsAddress(index) {
		return whole
	}
	return index
}

// commit writes all the files or none, and then removes those that they stand for.
func (c *Client) commit(files []disk.File, origins map[string]string, superseded []string) error {
	listing, _ := json.MarshalIndent(origins, "", "  ") // these types always encode
	err := disk.WriteFolder(c.Folder(), append(files, disk.File{Name: originsName, Data: listing}))
	if err != nil {
		return err
	}
	for _, file := range superseded {
		err = errors.Join(err, os.Remove(file))
	}
	return err
}

// dependentsOf returns the installed mods that need one of some mods, and are not among them.
func dependentsOf(installed map[string]*Release, names []string) (dependents []string) {
	for _, name := range slices.Sorted(maps.Keys(installed)) {
		needs := func(other string) bool { return installed[name].Depends[other] != "" }
		if !slices.Contains(names, name) && slices.ContainsFunc(names, needs) {
			dependents = append(dependents, name)
		}
	}
	return dependents
}

// Remove takes mods out, and keeps each as its previous version. Unless it is forced, it refuses while others need them.
func (c *Client) Remove(names []string, force bool) (dependents []string, err error) {
	installed, err := c.Installed()
	if err != nil {
		return nil, err
	}
	var backUps []disk.File
	var files []string
	origins := c.origins()
	for _, name := range slices.Compact(slices.Sorted(slices.Values(names))) {
		if installed[name] == nil {
			return nil, errors.New(fault.Unknown("mod", name, slices.Sorted(maps.Keys(installed))))
		}
		file, copied, err := c.backUp(installed[name])
		if err != nil {
			return nil, err
		}
		files, backUps = append(files, file), append(backUps, copied)
		delete(origins, name)
	}
	dependents = dependentsOf(installed, names)
	if len(dependents) > 0 && !force {
		return dependents, fmt.Errorf("%s is needed by %s", strings.Join(names, ", "), strings.Join(dependents, ", "))
	}
	return dependents, c.commit(backUps, origins, files)
}
