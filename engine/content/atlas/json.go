package atlas

import (
	"bytes"
	"encoding/json"
	"errors"
	"image"
	"reflect"
	"strings"

	"perigee/engine/base/fault"
	"perigee/engine/base/geom"
	"perigee/engine/base/vfs"
)

// document is a JSON atlas as Aseprite and TexturePacker write it.
type document struct {
	Frames   json.RawMessage
	Textures []struct { // in place of Frames, when there are several images
		Image  string
		Frames json.RawMessage
	}
	Animations map[string][]string
	Meta       struct {
		App, Image string
		FrameTags  []struct {
			Name, Direction string
			From, To        int
			Repeat          json.Number // Aseprite puts it in quotes
		}
		Layers []struct {
			Cels []struct {
				Frame int
				Data  string
			}
		}
		Slices []struct {
			Name string
			Keys []struct {
				Frame  int
				Bounds box
				Pivot  *image.Point
			}
		}
	}

	shown, text string
	pages       []string // the images
	entries     []entry
}

type box struct{ X, Y, W, H int32 }

// entry is one frame. Frame has its size before it was rotated.
type entry struct {
	Filename                            string
	Frame, SpriteSourceSize, SourceSize box
	Rotated                             bool
	Pivot, Anchor                       *geom.Vec
	Duration                            float64

	page   int
	offset int // in the text
}

func parse(f *vfs.File) (*document, error) {
	text, err := f.Text()
	if err != nil {
		return nil, err
	}
	d := &document{shown: f.Shown, text: text}
	if err := json.Unmarshal([]byte(text), d); err != nil {
		return nil, d.explain(err, 0)
	}
	if len(d.Textures) == 0 {
		err = d.readPage(d.Meta.Image, d.Frames)
	}
	if len(d.Textures) > mostPages {
		return nil, d.fault(0, "an atlas can have %d images", mostPages)
	}
	for _, texture := range d.Textures {
		if err == nil {
			err = d.readPage(texture.Image, texture.Frames)
		}
	}
	if err == nil && len(d.entries) == 0 {
		err = d.fault(0, `it has no "frames"; export it as JSON, in the hash or array form`)
	}
	return d, err
}

const mostPages = 64

// readPage keeps the frames of a hash in the file's order, which tags count by.
func (d *document) readPage(image string, frames json.RawMessage) error {
	d.pages = append(d.pages, image)
	start, decoder := strings.Index(d.text, string(frames)), json.NewDecoder(bytes.NewReader(frames))
	opening, _ := decoder.Token() // the syntax has been checked
	isHash := opening == json.Delim('{')
	for (isHash || opening == json.Delim('[')) && decoder.More() {
		e := entry{page: len(d.pages) - 1}
		if isHash {
			name, _ := decoder.Token()
			e.Filename, _ = name.(string)
		}
		var raw json.RawMessage
		err := decoder.Decode(&raw)
		e.offset = start + int(decoder.InputOffset()) - len(raw)
		if err == nil {
			err = json.Unmarshal(raw, &e)
		}
		if err != nil {
			return d.explain(err, e.offset)
		} else if len(d.entries) == MostFrames {
			return d.fault(e.offset, "an atlas can have %d frames", MostFrames)
		}
		d.entries = append(d.entries, e)
	}
	return nil
}

func (d *document) fault(offset int, format string, args ...any) error {
	return fault.At(d.shown, 1+strings.Count(d.text[:max(0, min(offset, len(d.text)))], "\n"), format, args...)
}

// explain words an error in the JSON that begins at an offset.
func (d *document) explain(err error, offset int) error {
	if syntax, is := errors.AsType[*json.SyntaxError](err); is {
		return d.fault(offset+int(syntax.Offset)-1, "not whole JSON: %v", err)
	}
	wrong, is := errors.AsType[*json.UnmarshalTypeError](err)
	if !is {
		return d.fault(offset, "not an atlas: %v", err)
	}
	wanted := "an object"
	switch wrong.Type.Kind() {
	case reflect.Int, reflect.Int32:
		wanted = "a whole number"
	case reflect.Float64:
		wanted = "a number"
	case reflect.String:
		wanted = "text"
	case reflect.Bool:
		wanted = "true or false"
	case reflect.Slice:
		wanted = "a list"
	}
	return d.fault(offset+int(wrong.Offset), "not an atlas: %q must be %s (found: %.40s)", strings.ToLower(wrong.Field), wanted, wrong.Value)
}
