package share

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"net/url"
	"path/filepath"
	"slices"
	"strings"

	"perigee/engine/base/fault"
	"perigee/engine/base/vfs"
	"perigee/engine/content/asset"
	"perigee/engine/content/config"
	"perigee/engine/session/session"
)

// Download returns what is at a web address, and tells progress how many bytes have come, of how many or -1.
type Download func(ctx context.Context, address string, mostBytes int64, progress func(done, total int64)) ([]byte, error)

// Client fetches and installs mods. One goroutine may use it at a time.
type Client struct {
	Engine *session.Engine
	// Mounts are the places in which mods are looked for. New ones go into the last.
	Mounts []vfs.Mount
	// Indexes are web addresses of folders, or folders on disk.
	Indexes  []string
	Download Download
	// Progress, when set, is told how each download goes.
	Progress func(what string, done, total int64)
}

func (c *Client) limits() config.Limits { return c.Engine.Config.Limits }

// IsAddress reports whether a place is on the web, and not on disk.
func IsAddress(place string) bool {
	parsed, err := url.Parse(place)
	return err == nil && (parsed.Scheme == "http" || parsed.Scheme == "https") && parsed.Host != ""
}

// IndexFolder tidies the address of an index, which people also give with its file's name.
func IndexFolder(place string) string {
	return cmp.Or(strings.TrimRight(strings.TrimSuffix(strings.TrimSpace(place), IndexName), `/\`), ".")
}

func inside(index, file string) string {
	if !IsAddress(index) {
		return filepath.Join(index, filepath.FromSlash(file))
	}
	address, _ := url.Parse(index) // IsAddress has parsed it
	address.Path, address.RawPath = address.Path+"/"+file, ""
	return address.String()
}

func (c *Client) get(ctx context.Context, what, place string, mostBytes int64) ([]byte, error) {
	if !IsAddress(place) {
		return readFile(place, mostBytes)
	}
	data, err := c.Download(ctx, place, mostBytes, func(done, total int64) {
		if c.Progress != nil && what != "" {
			c.Progress(what, done, total)
		}
	})
	if err != nil {
		return nil, fmt.Errorf("%s: %w", place, err)
	}
	return data, nil
}

// Catalog returns what the indexes offer, and the errors of those that could not be read.
// Each mod comes from one index, so that another cannot take over its name: the one that it was installed from, or else the first that has it.
func (c *Client) Catalog(ctx context.Context) ([]*Release, error) {
	origins := c.origins()
	var offered []*Release
	var problems error
	for _, folder := range c.sources(origins) {
		place := inside(folder, IndexName)
		data, err := c.get(ctx, IndexName, place, c.Engine.Config.Downloads.IndexBytes)
		var releases []*Release
		if err == nil {
			releases, err = parseIndex(place, data)
		}
		problems = errors.Join(problems, err)
		for _, r := range releases {
			r.Index, origins[r.Name] = folder, cmp.Or(origins[r.Name], folder)
			if origins[r.Name] == folder {
				offered = append(offered, r)
			}
		}
	}
	return offered, problems
}

// Sources returns the indexes that Catalog reads.
func (c *Client) Sources() []string { return c.sources(c.origins()) }

func (c *Client) sources(origins map[string]string) (folders []string) {
	for _, place := range slices.Concat(c.Indexes, slices.Sorted(maps.Values(origins))) {
		if folder := IndexFolder(place); !slices.Contains(folders, folder) {
			folders = append(folders, folder)
		}
	}
	return folders
}

// Open reads a mod from a file or a web address.
func (c *Client) Open(ctx context.Context, place string) (*Release, error) {
	data, err := c.get(ctx, filepath.Base(place), place, c.limits().FileBytes)
	if err != nil {
		return nil, err
	}
	if address, _ := url.Parse(place); IsAddress(place) {
		place = address.Scheme + "://" + address.Host + address.Path // a query is no part of the file's name
	}
	if isWebPage(data) {
		return nil, fault.At(place, 0, "this is a web page, not a mod; use the address of the zip itself")
	}
	r, _, err := open(place, data, c.limits())
	return r, err
}

// fetch downloads a release that an index lists, and checks that it is what the index says.
func (c *Client) fetch(ctx context.Context, r *Release) ([]byte, error) {
	place := inside(r.Index, r.File)
	if most := c.limits().FileBytes; r.Size > most {
		return nil, fault.At(place, 0, "%s", fault.OverEngineLimit("the file is too large", "file_bytes", most))
	}
	const errorPageBytes = 64 << 10
	data, err := c.get(ctx, r.String(), place, r.Size+errorPageBytes)
	switch {
	case err != nil:
		return nil, err
	case isWebPage(data):
		return nil, fault.At(place, 0, "the host sent a web page, not the mod")
	case int64(len(data)) < r.Size:
		return nil, fault.At(place, 0, "the download is cut short, at %d of %d bytes", len(data), r.Size)
	case !strings.EqualFold(checksum(data), r.SHA256):
		return nil, fault.At(place, 0, "its SHA-256 checksum is not the one in the index, so it is damaged or has been changed")
	}
	_, m, err := open(place, data, c.limits())
	if err == nil && (m.NamesItself() && m.Name != r.Name || compareVersions(m.Version, r.Version) != 0) {
		err = fault.At(place, 0, "the index lists it as %s, but it is %s %s", r, plain(m.Name, longestName), m.Version)
	}
	return data, err
}

// Picture downloads and decodes the picture of a release. Any goroutine may call it.
func (c *Client) Picture(ctx context.Context, r *Release) (*asset.Image, error) {
	place := inside(r.Index, r.Picture)
	data, err := c.get(ctx, "", place, mostPictureBytes)
	if err != nil {
		return nil, err
	}
	picture, err := asset.ReadImage(vfs.NewFile(place, data), longestPicture)
	if err == nil {
		_, err = picture.Pixels()
	}
	return picture, err
}

func isWebPage(data []byte) bool { return bytes.HasPrefix(bytes.TrimSpace(data), []byte("<")) }
