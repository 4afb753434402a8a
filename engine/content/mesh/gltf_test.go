package mesh_test

import (
	"bytes"
	"encoding/base64"
	"encoding/binary"
	"fmt"
	"image"
	"image/png"
	"math"
	"os"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"perigee/engine/base/vfs"
	"perigee/engine/content/asset"
	"perigee/engine/content/config"
	"perigee/engine/content/mesh"
)

type files map[string][]byte

func library(content files) *asset.Library {
	set := map[string]*vfs.File{}
	for name, data := range content {
		set[name] = vfs.NewFile(name, data)
	}
	return &asset.Library{Game: asset.Source{Folders: []vfs.Set{vfs.NewSet(set)}}, Limits: config.Limits{ImageSide: 1024}}
}

func pack(values ...any) (data []byte) {
	for _, v := range values {
		data, _ = binary.Append(data, binary.LittleEndian, v)
	}
	return data
}

var (
	corners  = []float32{0, 0, 0, 1, 0, 0, 0, 1, 0}
	triangle = [3]mesh.Vec{{0, 0, 0}, {1, 0, 0}, {0, 1, 0}}
)

// document is one triangle in "data.bin", with each pair of changes made to its text.
func document(data []byte, changes ...string) files {
	text := fmt.Sprintf(`{"asset":{"version":"2.0"},
"scenes":[{"nodes":[0]}],"nodes":[{"mesh":0}],
"meshes":[{"primitives":[{"attributes":{"POSITION":0}}]}],
"accessors":[{"bufferView":0,"componentType":5126,"type":"VEC3","count":3}],
"bufferViews":[{"buffer":0,"byteLength":%d}],
"buffers":[{"uri":"data.bin","byteLength":%[1]d}]}`, len(data))
	return files{"props/a.gltf": []byte(strings.NewReplacer(changes...).Replace(text)), "props/data.bin": data}
}

// indexed is document with indices of a component type after the corners.
func indexed(kind int, indices any) files {
	return document(pack(corners, indices), `{"POSITION":0}`, `{"POSITION":0},"indices":1`,
		`"count":3}`, fmt.Sprintf(`"count":3},{"bufferView":0,"byteOffset":36,"componentType":%d,"type":"SCALAR","count":3}`, kind))
}

func load(t *testing.T, content files) *mesh.Mesh {
	t.Helper()
	file, err := mesh.Load(library(content), "props/a.gltf")
	if err != nil {
		t.Fatal(err)
	}
	return file.Meshes[0]
}

func TestGLTFGeometry(t *testing.T) {
	plain, turned := pack(corners), [3]mesh.Vec{triangle[1], triangle[2], triangle[0]}
	square := pack(corners, []float32{1, 1, 0})
	marked := document(plain)
	marked["props/a.gltf"] = []byte("\uFEFF" + strings.ReplaceAll(string(marked["props/a.gltf"]), "\n", "\r\n"))
	spaced := document(plain, "data.bin", "../my%20data.bin")
	spaced["my data.bin"] = plain
	for name, c := range map[string]struct {
		files
		want [][3]mesh.Vec
	}{
		"no indices":                           {document(plain), [][3]mesh.Vec{triangle}},
		"byte indices":                         {indexed(5121, []uint8{1, 2, 0}), [][3]mesh.Vec{turned}},
		"short indices":                        {indexed(5123, []uint16{1, 2, 0}), [][3]mesh.Vec{turned}},
		"int indices":                          {indexed(5125, []uint32{1, 2, 0}), [][3]mesh.Vec{turned}},
		"a BOM and CRLF":                       {marked, [][3]mesh.Vec{triangle}},
		"a path from Windows, in another case": {document(plain, "data.bin", `..\\Props\\DATA.bin`), [][3]mesh.Vec{triangle}},
		"whole numbers with a point":           {document(plain, `"count":3`, `"count":3.0`, "5126", "5.126e3"), [][3]mesh.Vec{triangle}},
		"a skin, which its joints place and its own node does not": {
			document(pack(corners, []uint8{0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0}, []uint8{255, 0, 0, 0, 255, 0, 0, 0, 51, 204, 0, 0},
				[]float32{100, 0, 0, 0, 0, 100, 0, 0, 0, 0, 100, 0, 0, 0, 0, 1}, []float32{100, 0, 0, 0, 0, 100, 0, 0, 0, 0, 100, 0, 0, 0, 0, 1}),
				`[{"mesh":0}]`, `[{"scale":[0.01,0.01,0.01],"children":[1,2]},{"mesh":0,"skin":0},{"translation":[500,0,0]}],"skins":[{"joints":[0,2],"inverseBindMatrices":3}]`,
				`{"POSITION":0}`, `{"POSITION":0,"JOINTS_0":1,"WEIGHTS_0":2}`,
				`"count":3}`, `"count":3},{"bufferView":0,"byteOffset":36,"componentType":5121,"type":"VEC4","count":3},
					{"bufferView":0,"byteOffset":48,"componentType":5121,"normalized":true,"type":"VEC4","count":3},
					{"bufferView":0,"byteOffset":60,"componentType":5126,"type":"MAT4","count":2}`),
			[][3]mesh.Vec{{{}, {6, 0, 0}, {4, 1, 0}}}},
		"an escaped path":                {spaced, [][3]mesh.Vec{triangle}},
		"no scene":                       {document(plain, `"scenes":[{"nodes":[0]}],`, ""), [][3]mesh.Vec{triangle}},
		"a data address":                 {document(plain, "data.bin", "data:application/gltf-buffer;base64,"+base64.StdEncoding.EncodeToString(plain)), [][3]mesh.Vec{triangle}},
		"an extension that is only used": {document(plain, `"scenes"`, `"extensionsUsed":["KHR_lights_punctual"],"scenes"`), [][3]mesh.Vec{triangle}},
		"a stride, with no padding after the last element": {
			document(pack([]float32{9, 0, 0, 0, 9, 9, 1, 0, 0, 9, 9, 0, 1, 0}), `"buffer":0,`, `"buffer":0,"byteStride":20,`, `"bufferView":0,`, `"bufferView":0,"byteOffset":4,`),
			[][3]mesh.Vec{triangle}},
		"a strip": {document(square, `"count":3`, `"count":4`, `{"POSITION":0}`, `{"POSITION":0},"mode":5`), [][3]mesh.Vec{triangle, {{1, 0, 0}, {1, 1, 0}, {0, 1, 0}}}},
		"a fan":   {document(square, `"count":3`, `"count":4`, `{"POSITION":0}`, `{"POSITION":0},"mode":6`), [][3]mesh.Vec{turned, {{0, 1, 0}, {1, 1, 0}, {0, 0, 0}}}},
		"a sparse accessor over zeros": {
			document(pack(corners[3:], []uint8{1, 2}), `{"bufferView":0,`,
				`{"sparse":{"count":2,"indices":{"bufferView":0,"byteOffset":24,"componentType":5121},"values":{"bufferView":0}},`), [][3]mesh.Vec{triangle}},
		"normalized positions": {document(pack([]int16{0, 0, 0, 32767, 0, 0, 0, -32768, 0}), "5126", `5122,"normalized":true`), [][3]mesh.Vec{{{}, {1, 0, 0}, {0, -1, 0}}}},
		"a matrix, by columns, inside a parent": {
			document(plain, `[{"mesh":0}]`, `[{"translation":[0,0,7],"children":[1]},{"mesh":0,"matrix":[0,2,0,0, -2,0,0,0, 0,0,2,0, 5,0,0,1]}]`),
			[][3]mesh.Vec{{{5, 0, 7}, {5, 2, 7}, {3, 0, 7}}}},
		"scale, then rotation, then translation": {
			document(plain, `{"mesh":0}`, `{"mesh":0,"scale":[2,3,1],"rotation":[0,0,0.7071068,0.7071068],"translation":[5,0,0]}`), [][3]mesh.Vec{{{5, 0, 0}, {5, 2, 0}, {2, 0, 0}}}},
		"a mirror keeps the front": {document(plain, `{"mesh":0}`, `{"mesh":0,"scale":[-1,1,1]}`), [][3]mesh.Vec{{{}, {0, 1, 0}, {-1, 0, 0}}}},
	} {
		t.Run(name, func(t *testing.T) {
			m := load(t, c.files)
			got := m.Triangles()
			if !slices.EqualFunc(got, c.want, func(a, b [3]mesh.Vec) bool {
				return a[0].Sub(b[0]).Len()+a[1].Sub(b[1]).Len()+a[2].Sub(b[2]).Len() < 1e-6
			}) {
				t.Fatalf("got %v, want %v", got, c.want)
			}
			for i, corners := range got {
				flat := mesh.Unit(corners[1].Sub(corners[0]).Cross(corners[2].Sub(corners[0])))
				if normal := m.Vertices[m.Indices[3*i]].Normal; normal.Sub(flat).Len() > 1e-6 {
					t.Errorf("with none given, the normal is %v, want %v", normal, flat)
				}
			}
		})
	}
}

func TestGLTFMaterial(t *testing.T) {
	var picture bytes.Buffer
	png.Encode(&picture, image.NewRGBA(image.Rect(0, 0, 4, 2)))
	content := document(pack(corners, bytes.Repeat([]byte{255, 255, 0, 255}, 3), []uint16{0, 0, 65535, 0, 0, 65535}),
		`{"POSITION":0}`, `{"POSITION":0,"COLOR_0":1,"TEXCOORD_1":2},"material":0`,
		`"count":3}`, `"count":3},{"bufferView":0,"byteOffset":36,"componentType":5121,"normalized":true,"type":"VEC4","count":3},
			{"bufferView":0,"byteOffset":48,"componentType":5123,"normalized":true,"type":"VEC2","count":3}`,
		`"scenes"`, `"images":[{"uri":"skin.png"}],"textures":[{"source":0}],"materials":[{"doubleSided":true,"extensions":{"KHR_materials_unlit":{}},
			"pbrMetallicRoughness":{"baseColorFactor":[1,0.214,1,1],"baseColorTexture":{"index":0,"texCoord":1}}}],"scenes"`)
	content["props/skin.png"] = picture.Bytes()
	m := load(t, content)
	if v := m.Vertices[1]; math.Abs(float64(v.Color[0]-1))+math.Abs(float64(v.Color[1]-0.5)) > 0.002 || v.Color[2] != 0 || v.U != 1 || v.V != 0 {
		t.Errorf("the vertex is %+v, want the colour 1, 0.5, 0 at 1, 0", v)
	}
	if m.Texture.W != 4 || !m.TwoSided || m.Glow != 1 {
		t.Errorf("the material is %+v", m)
	}
}

func TestGLTFTextureTransformAndAlpha(t *testing.T) {
	content := document(pack(corners, []float32{0, 0, 1, 0, 0, 1}), `{"POSITION":0}`, `{"POSITION":0,"TEXCOORD_0":1},"material":0`,
		`"count":3}`, `"count":3},{"bufferView":0,"byteOffset":36,"componentType":5126,"type":"VEC2","count":3}`,
		`"scenes"`, `"textures":[{}],"materials":[{"name":"glass","alphaMode":"BLEND","pbrMetallicRoughness":{"baseColorFactor":[1,1,1,0.25],"baseColorTexture":{"index":0,
			"extensions":{"KHR_texture_transform":{"offset":[0,1],"rotation":1.57079632679,"scale":[0.5,0.5]}}}}}],"scenes"`)
	file, err := mesh.Load(library(content), "props/a.gltf")
	if err != nil {
		t.Fatal(err)
	}
	for i, want := range [][2]float64{{0, 1}, {0, 0.5}, {0.5, 1}} { // the lower left quarter of the image, turned
		if v := file.Meshes[0].Vertices[i]; math.Hypot(v.U-want[0], v.V-want[1]) > 1e-6 {
			t.Errorf("corner %d is at %v, %v, want %v", i, v.U, v.V, want)
		}
	}
	if m := file.Meshes[0]; !m.Blends || m.Cutoff != 0 || m.Vertices[0].Clear != 0.75 {
		t.Errorf("the material is %+v", m)
	}
}

func TestGLTFIsReadOnceUntilItsBufferChanges(t *testing.T) {
	l := library(document(pack(corners)))
	first, _ := mesh.Load(l, "props/a.gltf")
	if again, _ := mesh.Load(l, "props/a.gltf"); again != first {
		t.Error("it was read twice")
	}
	l.Game.Folders[0] = l.Game.Folders[0].With(map[string]*vfs.File{"props/data.bin": vfs.NewFile("", pack([]float32{8}, corners[1:]))})
	if edited, _ := mesh.Load(l, "props/a.gltf"); edited.Meshes[0].Vertices[0].At[0] != 8 {
		t.Error("the old buffer is still used")
	}
}

func TestGLTFRefusals(t *testing.T) {
	plain := pack(corners)
	short := document(plain)
	short["props/data.bin"] = plain[:20]
	for want, content := range map[string]files{
		"a.gltf:6: the file is cut short":                      document(plain, "36}]}", "36"),
		"a.gltf:2: this is not valid glTF":                     document(plain, `"scenes":`, `"scenes"`),
		`buffer 0 is in the file "gone.bin", which is missing`: document(plain, "data.bin", "gone.bin"),
		`"../../outside.bin", which is missing`:                document(plain, "data.bin", "../../outside.bin"),
		"buffer 0 is missing":                                  document(plain, `"uri":"data.bin",`, ""),
		"buffer 0 is cut short: it has 20 of its 36 bytes":     short,
		"needs the extension KHR_draco_mesh_compression":       document(plain, `"scenes"`, `"extensionsRequired":["KHR_draco_mesh_compression"],"scenes"`),
		`this is version "1.0"`:                                document(plain, "2.0", "1.0"),
		"accessor 0: it runs past the end of buffer view 0":    document(plain, `"count":3`, `"count":6`),
		"it is too large":                                      document(plain, `"count":3`, `"count":4000000000000`),
		"cannot have a stride of 4":                            document(plain, `"buffer":0,`, `"buffer":0,"byteStride":4,`),
		"it has the index 3, and only 3 vertices":              indexed(5121, []uint8{1, 2, 3}),
		"indices must be unsigned":                             indexed(5126, []float32{0, 1, 2}),
		"it holds the number NaN":                              document(pack(float32(math.NaN()), corners[1:])),
		"node 0 is inside itself":                              document(plain, `{"mesh":0}`, `{"children":[0]}`),
		"it refers to mesh 4, which does not exist":            document(plain, `{"mesh":0}`, `{"mesh":4}`),
		"its scene has no triangles":                           document(plain, `{"POSITION":0}`, `{"POSITION":0},"mode":1`),
	} {
		if _, err := mesh.Load(library(content), "props/a.gltf"); err == nil || !strings.Contains(err.Error(), want) || !strings.HasPrefix(err.Error(), "props/a.gltf") {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestDamagedGLBIsRefusedOrWhole(t *testing.T) {
	car, err := os.ReadFile("../../../assets/explore/sedan.glb")
	if err != nil {
		t.Fatal(err)
	}
	for length := 4; length < len(car); length += 97 {
		if _, err := mesh.Load(library(files{"a.glb": car[:length]}), "a.glb"); err == nil || !strings.Contains(err.Error(), "cut short") {
			t.Fatalf("with %d bytes: %v", length, err)
		}
	}
	var digits []int
	for at, b := range car[:20+binary.LittleEndian.Uint32(car[12:])] {
		if at < 20 || b >= '0' && b <= '9' {
			digits = append(digits, at)
		}
	}
	rapid.Check(t, func(t *rapid.T) {
		damaged := slices.Clone(car)
		for range 3 {
			damaged[rapid.SampledFrom(digits).Draw(t, "at")] = rapid.SampledFrom([]byte("-0123456789")).Draw(t, "digit")
		}
		if file, err := mesh.Load(library(files{"a.glb": damaged}), "a.glb"); err == nil {
			for _, m := range file.Meshes {
				if len(m.Indices)%3 != 0 || int(slices.Max(m.Indices)) >= len(m.Vertices) {
					t.Fatal("a mesh is not whole")
				}
			}
		}
	})
}

func TestPrimitivesAreClosedAndFaceOutwards(t *testing.T) {
	for shape, name := range mesh.ShapeNames {
		for _, taper := range []float64{0, 0.4, 1} {
			p := mesh.Primitive{Shape: mesh.Shape(shape), Size: mesh.Vec{2, 3, 4}, Taper: taper, Sides: 7}
			m, sum := p.Mesh(), mesh.Vec{}
			for _, c := range m.Triangles() {
				area := c[1].Sub(c[0]).Cross(c[2].Sub(c[0]))
				if sum = sum.Add(area); slices.ContainsFunc(m.Vertices, func(v mesh.Vertex) bool { return v.At.Sub(c[0]).Dot(area) > 1e-9 }) {
					t.Errorf("a %s tapered by %v has a corner outside the face %v", name, taper, c)
				}
			}
			if count := len(m.Indices) / 3; sum.Len() > 1e-9 || count < 4 || count > p.Triangles() {
				t.Errorf("a %s tapered by %v has %d triangles, and a hole of %v", name, taper, count, sum)
			}
		}
	}
}
