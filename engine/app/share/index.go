package share

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"unicode"

	"github.com/Masterminds/semver/v3"

	"perigee/engine/base/disk"
	"perigee/engine/base/fault"
	"perigee/engine/base/vfs"
	"perigee/engine/content/asset"
	"perigee/engine/content/config"
	"perigee/engine/content/mod"
)

// IndexName is the file in a folder of packed mods that lists them.
const IndexName = "index.json"

const (
	indexFormat      = 1
	mostPictureBytes = 1_000_000
	longestPicture   = 1024
)

type index struct {
	Format int        `json:"format"`
	Mods   []*Release `json:"mods"`
}

// WriteIndex lists the zips in a folder, and copies their pictures out beside them. The same zips give the same bytes.
func WriteIndex(folder string, limits config.Limits) ([]*Release, error) {
	entries, err := os.ReadDir(folder)
	if err != nil {
		return nil, err
	}
	listed, pictures := index{Format: indexFormat, Mods: []*Release{}}, map[string][]byte{}
	for _, entry := range entries {
		if entry.IsDir() || vfs.IsJunk(entry.Name()) || !strings.EqualFold(filepath.Ext(entry.Name()), ".zip") {
			continue
		}
		r, err := listZip(filepath.Join(folder, entry.Name()), pictures, limits)
		if err != nil {
			return nil, err
		}
		for _, other := range listed.Mods {
			if other.Name == r.Name && compareVersions(other.Version, r.Version) == 0 {
				return nil, fmt.Errorf("%s and %s are both %s; remove one, or raise its version", other.File, r.File, r)
			}
		}
		listed.Mods = append(listed.Mods, r)
	}
	slices.SortFunc(listed.Mods, func(a, b *Release) int {
		return cmp.Or(strings.Compare(a.Name, b.Name), compareVersions(a.Version, b.Version))
	})
	var files []disk.File
	for _, name := range slices.Sorted(maps.Keys(pictures)) {
		files = append(files, disk.File{Name: name, Data: pictures[name]})
	}
	text, _ := json.MarshalIndent(listed, "", "  ") // these types always encode
	return listed.Mods, disk.WriteFolder(folder, append(files, disk.File{Name: IndexName, Data: append(text, '\n')}))
}

func listZip(file string, pictures map[string][]byte, limits config.Limits) (*Release, error) {
	data, err := readFile(file, limits.FileBytes)
	if err != nil {
		return nil, err
	}
	r, m, err := open(file, data, limits)
	if err != nil {
		return nil, err
	}
	r.File, r.zip = filepath.Base(file), nil
	if m.Picture == "" {
		return r, nil
	}
	picture, err := pictureOf(m)
	if err != nil {
		return nil, err
	}
	r.Picture = "pictures/" + checksum(picture)[:16] + strings.ToLower(path.Ext(m.Picture))
	pictures[r.Picture] = picture
	return r, nil
}

func pictureOf(m *mod.Mod) ([]byte, error) {
	f := m.PictureFile()
	if f == nil {
		return nil, fault.At(m.Shown, 0, "its picture, %q, is not in it", m.Picture)
	}
	picture, err := asset.ReadImage(f, 1<<16)
	if err != nil {
		return nil, err
	}
	if f.Size > mostPictureBytes || max(picture.W, picture.H) > longestPicture {
		return nil, fault.At(f.Shown, 0, "a mod's picture can have %d pixels on a side and %d bytes", longestPicture, mostPictureBytes)
	}
	return f.Bytes()
}

// parseIndex refuses the whole of an index that has an unfit entry, since no tool of ours wrote it.
func parseIndex(address string, data []byte) ([]*Release, error) {
	file := vfs.NewFile(address, data)
	text, err := file.Text()
	if err != nil {
		return nil, err
	}
	var listed index
	err = json.Unmarshal([]byte(text), &listed)
	syntax, badSyntax := errors.AsType[*json.SyntaxError](err)
	switch {
	case isWebPage(data):
		return nil, fault.At(address, 0, "the host sent a web page, not an index of mods")
	case listed.Format > indexFormat:
		return nil, fault.At(address, 0, "the index is in format %d, from a newer Perigee", listed.Format)
	case badSyntax:
		return nil, fault.At(address, 1+strings.Count(text[:syntax.Offset], "\n"), "the index is damaged: %v", err)
	case err != nil:
		return nil, fault.At(address, 0, "the index is damaged: %v", err)
	case listed.Format < 1:
		return nil, fault.At(address, 0, "this is not an index of mods; `perigee mods index` writes one")
	}
	for i, r := range listed.Mods {
		if err := r.check(); err != nil {
			return nil, fault.At(address, 0, "entry %d: %v", i+1, err)
		}
		r.Title, r.Author, r.Description = plain(r.Title, 100), plain(r.Author, 100), plain(r.Description, 1000)
		r.searched = vfs.Folded(strings.Join([]string{r.Name, r.Title, r.Author, r.Description}, " "))
	}
	return listed.Mods, nil
}

func (r *Release) check() error {
	if r == nil {
		return errors.New("it is empty")
	}
	if err := checkName(r.Name); err != nil {
		return err
	}
	if _, err := semver.NewVersion(r.Version); err != nil {
		return fmt.Errorf("%q is not a version", fault.Shorten(r.Version, 40))
	}
	for _, file := range []string{r.File, cmp.Or(r.Picture, r.File)} {
		if !fs.ValidPath(file) || strings.ContainsAny(file, `\:`) || strings.ContainsFunc(file, unicode.IsControl) {
			return fmt.Errorf("the path %q is not inside the index's folder", fault.Shorten(file, 80))
		}
	}
	for _, ranges := range []map[string]string{r.Depends, r.Optional} {
		for _, name := range slices.Sorted(maps.Keys(ranges)) {
			if err := checkName(name); err != nil {
				return err
			}
			if _, err := semver.NewConstraint(ranges[name]); err != nil {
				return fmt.Errorf("%q is not a range of versions", fault.Shorten(ranges[name], 40))
			}
		}
	}
	return nil
}

// plain makes a stranger's text one short line, with nothing that a terminal or a label would obey.
func plain(text string, most int) string {
	words := strings.FieldsFunc(text, func(r rune) bool {
		return unicode.IsSpace(r) || unicode.In(r, unicode.Cc, unicode.Co, unicode.Bidi_Control)
	})
	return fault.Shorten(strings.Join(words, " "), most)
}

func readFile(file string, mostBytes int64) ([]byte, error) {
	info, err := os.Stat(file)
	switch {
	case err != nil:
		return nil, err
	case !info.Mode().IsRegular():
		return nil, fault.At(file, 0, "this is not a file; `perigee pack` makes a zip of a folder")
	case info.Size() > mostBytes:
		return nil, fault.At(file, 0, "the file is larger than %d bytes", mostBytes)
	}
	return os.ReadFile(file)
}
