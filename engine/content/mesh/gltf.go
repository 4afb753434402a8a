package mesh

import (
	"encoding/base64"
	"encoding/binary"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"net/url"
	"path"
	"slices"
	"strings"
	"sync"

	"github.com/qmuntal/gltf"

	"perigee/engine/base/fault"
	"perigee/engine/base/vfs"
	"perigee/engine/content/asset"
)

// File is the meshes of a glTF file's scene, with their nodes' transforms applied.
type File struct {
	Meshes []*Mesh
	// Rig moves them.
	Rig *Rig
	// Triangles is the file's size for limits. Every three vertices that no triangle uses count as one triangle too.
	Triangles int
	// Warnings name what cannot be used.
	Warnings []*fault.Error
}

// IsFile reports whether a path has the ending of a glTF file.
func IsFile(name string) bool {
	return slices.Contains([]string{".glb", ".gltf"}, strings.ToLower(path.Ext(name)))
}

// extensions are those that a file may require.
var extensions = []string{"KHR_materials_unlit", "KHR_mesh_quantization", "KHR_texture_transform"}

// document is a file's JSON, with a .glb's binary chunk.
type document struct {
	gltf.Document
	binary []byte
}

// lastRead is the newest result for a file. An edit to a texture or buffer beside the file replaces it, which frees the old meshes.
type lastRead struct {
	sync.Mutex
	reader *reader
}

// Load reads a glTF file that has something to draw.
func Load(library *asset.Library, key string) (*File, error) {
	file, err := LoadAny(library, key)
	if err == nil && len(file.Meshes) == 0 {
		return nil, fault.At(library.File(key).Shown, 0, "its scene has no triangles")
	}
	return file, err
}

// LoadAny reads a glTF file, which may hold only animations. It does so once for each version of it and of the files that it refers to.
func LoadAny(library *asset.Library, key string) (*File, error) {
	f, err := library.Open(key)
	if err != nil {
		return nil, err
	}
	doc, err := vfs.Derive(f, "gltf", func() (*document, error) { return parse(f) })
	if err != nil {
		return nil, fault.From(err, f.Shown)
	}
	beside := map[string]*vfs.File{}
	for _, uri := range doc.references() {
		name, err := url.PathUnescape(uri)
		if err != nil {
			name = uri // some exporters do not escape a percent sign
		}
		beside[uri] = library.File(library.Beside(key, name))
	}
	last, _ := vfs.Derive(f, "meshes", func() (*lastRead, error) { return &lastRead{}, nil })
	last.Lock()
	defer last.Unlock()
	r := last.reader
	if r == nil || r.imageSide != library.Limits.ImageSide || !maps.Equal(r.beside, beside) {
		r = &reader{document: doc, shown: f.Shown, beside: beside, imageSide: library.Limits.ImageSide}
		r.err = r.read()
		last.reader = r
	}
	if r.err != nil {
		return nil, fault.From(r.err, f.Shown)
	}
	return &r.file, nil
}

func parse(f *vfs.File) (*document, error) {
	data, err := f.Bytes()
	if err != nil {
		return nil, err
	}
	doc, packed := &document{}, strings.HasPrefix(string(data[:min(4, len(data))]), "glTF")
	if packed {
		data, doc.binary, err = splitChunks(data)
	} else if strings.EqualFold(path.Ext(f.Shown), ".glb") {
		err = errors.New(`this is not a .glb file: it does not begin with "glTF"`)
	} else {
		var text string
		text, err = f.Text()
		data = []byte(text)
	}
	if err != nil {
		return nil, err
	}
	// The library's own decoder trusts the lengths in a file, and allocates by them.
	if err := doc.unmarshal(data); err != nil {
		refusal := fault.At(f.Shown, 0, "this is not valid glTF: %v", err)
		if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
			if strings.Contains(err.Error(), "unexpected end") {
				refusal.Message = "the file is cut short: its JSON does not end"
			}
			if !packed {
				refusal.Line = 1 + strings.Count(string(data[:min(int(syntax.Offset), len(data))]), "\n")
			}
		}
		return nil, refusal
	}
	if !strings.HasPrefix(doc.Asset.Version, "2.") || doc.Asset.MinVersion != "" && doc.Asset.MinVersion != "2.0" {
		return nil, fmt.Errorf("only glTF 2.0 can be read, and this is version %q", fault.Shorten(max(doc.Asset.Version, doc.Asset.MinVersion), 20))
	}
	for _, name := range doc.ExtensionsRequired {
		if !slices.Contains(extensions, name) {
			return nil, fmt.Errorf("it needs the extension %s, which is not supported; export it without that", fault.Shorten(name, 60))
		}
	}
	return doc, nil
}

// unmarshal accepts 3.0 where an integer is wanted. glTF allows that, and encoding/json does not.
func (d *document) unmarshal(data []byte) error {
	err := json.Unmarshal(data, &d.Document)
	if wrong, ok := errors.AsType[*json.UnmarshalTypeError](err); !ok || !strings.HasPrefix(wrong.Value, "number") {
		return err
	}
	var plain any
	if json.Unmarshal(data, &plain) != nil {
		return err
	}
	data, _ = json.Marshal(plain) // it was just read from JSON, so this cannot fail
	d.Document = gltf.Document{}
	return json.Unmarshal(data, &d.Document)
}

// splitChunks returns the two parts of a .glb file.
func splitChunks(data []byte) (text, buffer []byte, err error) {
	const header, chunkHeader = 12, 8
	word := func(at int) int64 { return int64(binary.LittleEndian.Uint32(data[at:])) }
	if len(data) < header {
		return nil, nil, errors.New("the file is cut short: its header is not whole")
	} else if word(4) != 2 {
		return nil, nil, fmt.Errorf("only glTF 2.0 can be read, and this is version %d", word(4))
	} else if word(8) > int64(len(data)) {
		return nil, nil, fmt.Errorf("the file is cut short: it has %d of its %d bytes", len(data), word(8))
	}
	for data = data[header:max(header, word(8))]; len(data) > 0; data = data[chunkHeader+word(0):] {
		if len(data) < chunkHeader || word(0) > int64(len(data)-chunkHeader) {
			return nil, nil, errors.New("the file is cut short: a chunk runs past its end")
		}
		switch kind, content := string(data[4:8]), data[chunkHeader:chunkHeader+word(0)]; {
		case kind == "JSON" && text == nil:
			text = content
		case kind == "BIN\x00" && buffer == nil:
			buffer = content
		}
	}
	if text == nil {
		err = errors.New("it has no JSON chunk")
	}
	return text, buffer, err
}

// references returns the addresses of the other files that it uses.
func (d *document) references() (uris []string) {
	for _, buffer := range d.Buffers {
		if buffer != nil {
			uris = append(uris, buffer.URI)
		}
	}
	for _, image := range d.Images {
		if image != nil {
			uris = append(uris, image.URI)
		}
	}
	return slices.DeleteFunc(uris, func(uri string) bool { return uri == "" || strings.HasPrefix(uri, "data:") })
}

// fetch returns the bytes of a data URI or of a file beside the model. what names them in errors.
func (r *reader) fetch(what, uri string) ([]byte, error) {
	if strings.HasPrefix(uri, "data:") {
		_, encoded, found := strings.Cut(uri, ";base64,")
		data, err := base64.RawStdEncoding.DecodeString(strings.TrimRight(encoded, "="))
		if !found || err != nil {
			return nil, fmt.Errorf("%s is not valid base64", what)
		}
		return data, nil
	}
	if r.beside[uri] == nil {
		return nil, fmt.Errorf("%s is in the file %q, which is missing", what, fault.Shorten(uri, 120))
	}
	return r.beside[uri].Bytes()
}

// item returns an entry of one of the document's lists.
func item[T any](what string, list []*T, index int) (*T, error) {
	if index < 0 || index >= len(list) || list[index] == nil {
		return nil, fmt.Errorf("it refers to %s %d, which does not exist", what, index)
	}
	return list[index], nil
}
