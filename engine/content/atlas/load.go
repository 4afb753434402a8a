package atlas

import (
	"cmp"
	"image"
	"image/draw"
	"path"
	"slices"
	"strings"
	"sync"

	"perigee/engine/base/fault"
	"perigee/engine/base/vfs"
	"perigee/engine/content/asset"
)

// Load returns the atlas in an Aseprite or JSON file. imageKey, if not empty, replaces the image that a JSON file names.
// The result is the same from load to load while its files are, so that its texture is not made again.
func Load(library *asset.Library, key, imageKey string) (*Atlas, error) {
	f, err := library.Open(key)
	if err != nil {
		return nil, err
	}
	limits := library.Limits
	if asset.IsAseprite(key) {
		return vfs.Derive(f, limits.CacheKey("atlas"), func() (*Atlas, error) { return fromAseprite(f, limits.ImageSide) })
	}
	if f.Size > limits.AtlasBytes {
		return nil, fault.At(f.Shown, 0, "%s", fault.OverLimit("the atlas is too large", "atlas_bytes", limits.AtlasBytes))
	}
	doc, err := vfs.Derive(f, "atlas", func() (*document, error) { return parse(f) })
	if err != nil {
		return nil, err
	}
	images := make([]*asset.Image, len(doc.pages))
	for i, name := range doc.pages {
		images[i], err = library.Image(cmp.Or(imageKey, findImage(library, key, name)))
		if err != nil {
			return nil, fault.At(f.Shown, 0, "its image cannot be used: %v", err)
		}
	}
	last, _ := vfs.Derive(f, limits.CacheKey("atlas of "+imageKey), func() (*lastBuilt, error) { return &lastBuilt{}, nil })
	last.Lock()
	defer last.Unlock()
	if !slices.Equal(last.images, images) {
		last.images = images
		last.atlas, last.err = doc.build(images, limits.ImageSide)
	}
	return last.atlas, last.err
}

type lastBuilt struct {
	sync.Mutex
	images []*asset.Image
	atlas  *Atlas
	err    error
}

// findImage also looks beside the atlas, since some tools write a path on the artist's computer, or none.
func findImage(library *asset.Library, key, name string) string {
	if name == "" {
		return strings.TrimSuffix(key, path.Ext(key)) + ".png"
	}
	if found := library.Beside(key, name); library.File(found) != nil {
		return found
	}
	return library.Beside(key, name[strings.LastIndexAny(name, `/\`)+1:])
}

func fromAseprite(f *vfs.File, longestSide int) (*Atlas, error) {
	sprite, err := asset.ReadAseprite(f, longestSide)
	if err != nil {
		return nil, err
	}
	places, whole, err := layOut(slices.Repeat([]image.Point{{sprite.W, sprite.H}}, len(sprite.Frames)), longestSide)
	if err != nil {
		return nil, fault.From(err, f.Shown)
	}
	a := &Atlas{Image: asset.LazyImage(f.Shown+", all frames", whole.Dx(), whole.Dy(), func() (image.Image, error) {
		pixels := image.NewRGBA(whole)
		for i, place := range places {
			draw.Draw(pixels, place, sprite.Flatten(i), image.Point{}, draw.Src)
		}
		return pixels, nil
	})}
	notesLeft := mostNoteBytes
	for i, saved := range sprite.Frames {
		frame := newFrame(float64(saved.Milliseconds))
		frame.Area = rectOf(places[i])
		for _, note := range saved.Notes {
			notesLeft -= len(note)
			if notesLeft < 0 {
				return nil, fault.At(f.Shown, 0, "its cels hold over %d bytes of user data", mostNoteBytes)
			}
			frame.note(note)
		}
		frame.dropRepeats()
		a.Frames = append(a.Frames, frame)
	}
	for _, tag := range sprite.Tags {
		tag.To = min(tag.To, len(a.Frames)-1) // a tag can outlast its frames
		if tag.From <= tag.To {
			a.Tags = append(a.Tags, Tag{Tag: tag})
		}
	}
	a.setSlices(sprite.Slices)
	return a, nil
}

// mostNoteBytes bounds the events of a file, in which linked cels can repeat one long text.
const mostNoteBytes = 1 << 20
