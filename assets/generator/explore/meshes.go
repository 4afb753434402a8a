package explore

import (
	"bytes"
	"image/png"
	"log"
	"math"

	"github.com/qmuntal/gltf"
	"github.com/qmuntal/gltf/modeler"

	"perigee/assets/generator/out"
	"perigee/assets/generator/paint"
	"perigee/engine/base/geom"
	"perigee/engine/content/mesh"
)

// rig builds a glTF document as a modelling program would: a few unit meshes, placed by nodes.
type rig struct {
	*gltf.Document
	known map[look]int
}

type look struct {
	shape   mesh.Shape
	taper   float64
	color   geom.Color
	texture paint.Canvas
}

func newRig() rig { return rig{gltf.NewDocument(), map[look]int{}} }

func (r rig) mesh(l look) int {
	if index, made := r.known[l]; made {
		return index
	}
	m := mesh.Primitive{Shape: l.shape, Size: mesh.Vec{1, 1, 1}, Taper: l.taper, Sides: 10}.Mesh()
	var positions, normals [][3]float32
	var uvs [][2]float32
	for _, v := range m.Vertices {
		positions = append(positions, narrow(v.At))
		normals = append(normals, narrow(v.Normal))
		uvs = append(uvs, [2]float32{float32(v.U), float32(v.V)})
	}
	base := &gltf.PBRMetallicRoughness{BaseColorFactor: &[4]float64{0, 0, 0, 1}, MetallicFactor: new(0.0)}
	for i := range 3 {
		base.BaseColorFactor[i] = math.Round(1e4*math.Pow(float64(l.color.Premultiplied(1)[i]), 2.2)) / 1e4
	}
	if l.texture.NRGBA != nil {
		var data bytes.Buffer
		must(png.Encode(&data, l.texture))
		image, err := modeler.WriteImage(r.Document, "", "image/png", &data)
		must(err)
		base.BaseColorTexture = &gltf.TextureInfo{Index: len(r.Textures)}
		r.Textures = append(r.Textures, &gltf.Texture{Source: &image})
	}
	r.Materials = append(r.Materials, &gltf.Material{PBRMetallicRoughness: base})
	r.Meshes = append(r.Meshes, &gltf.Mesh{Primitives: []*gltf.Primitive{{
		Indices: new(modeler.WriteIndices(r.Document, m.Indices)), Material: new(len(r.Materials) - 1),
		Attributes: gltf.PrimitiveAttributes{
			gltf.POSITION: modeler.WritePosition(r.Document, positions), gltf.NORMAL: modeler.WriteNormal(r.Document, normals),
			gltf.TEXCOORD_0: modeler.WriteTextureCoord(r.Document, uvs),
		},
	}}})
	r.known[l] = len(r.Meshes) - 1
	return r.known[l]
}

func (r rig) add(l look, at, size mesh.Vec) *gltf.Node {
	node := &gltf.Node{Mesh: new(r.mesh(l)), Translation: at, Scale: size}
	r.Scenes[0].Nodes = append(r.Scenes[0].Nodes, len(r.Nodes))
	r.Nodes = append(r.Nodes, node)
	return node
}

func (r rig) encode(binary bool) []byte {
	var data bytes.Buffer
	encoder := gltf.NewEncoder(&data)
	encoder.AsBinary = binary
	if !binary {
		r.Buffers[0].EmbeddedResource()
	}
	must(encoder.Encode(r.Document))
	return data.Bytes()
}

func must(err error) {
	if err != nil {
		log.Fatal(err)
	}
}

func meshes(folder out.Folder) {
	folder.File("hatchback.glb", car(0xc8483eff).encode(true))
	folder.File("sedan.glb", car(0x6f9fc0ff).encode(true))
	folder.File("hero.glb", hero().encode(true))
	folder.File("duck.gltf", duck().encode(false))
}

func car(color geom.Color) rig {
	type v = mesh.Vec
	r := newRig()
	body := look{color: color}
	dark := look{color: 0x38343cff}
	plate := board(128, 32, cream)
	write(plate, "Y2K 000", 64, 26, 26, ink)
	r.add(body, v{0, 0.26, 0}, v{1.7, 0.4, 3.9})
	r.add(look{color: color, taper: 0.06}, v{0, 0.66, 0}, v{1.7, 0.22, 3.9})
	r.add(look{color: 0x4a6078ff, taper: 0.24}, v{0, 0.88, 0.35}, v{1.54, 0.48, 2.5})
	r.add(look{color: color, taper: 0.06}, v{0, 1.35, 0.35}, v{1.24, 0.07, 1.98})
	r.add(look{color: color, taper: 0.24}, v{0, 0.88, 0.4}, v{1.58, 0.48, 0.14})
	for _, end := range []float64{-1, 1} {
		r.add(dark, v{0, 0.24, 1.95 * end}, v{1.76, 0.17, 0.2})
		r.add(look{color: geom.White, texture: plate}, v{0, 0.46, 1.95 * end}, v{0.52, 0.13, 0.05})
		for _, side := range []float64{-1, 1} {
			r.add(look{color: map[float64]geom.Color{-1: cream, 1: 0xf08a3cff}[end]}, v{0.62 * side, 0.5, 1.94 * end}, v{0.34, 0.14, 0.06})
			outward := [4]float64{0, 0, -side * math.Sqrt2 / 2, math.Sqrt2 / 2}
			r.add(look{shape: mesh.Cylinder, color: dark.color}, v{0.66 * side, 0.31, 1.22 * end}, v{0.64, 0.22, 0.64}).Rotation = outward
			r.add(look{shape: mesh.Cylinder, color: 0xd0d0d4ff, taper: 0.3}, v{0.88 * side, 0.31, 1.22 * end}, v{0.38, 0.03, 0.38}).Rotation = outward
		}
	}
	return r
}

func duck() rig {
	type v = mesh.Vec
	r, feathers := newRig(), look{shape: mesh.Sphere, color: cream}
	r.add(feathers, v{0, -0.07, 0}, v{0.3, 0.25, 0.46})
	r.add(feathers, v{0, 0.15, -0.16}, v{0.17, 0.18, 0.18})
	r.add(look{color: 0xf08a3cff}, v{0, 0.21, -0.28}, v{0.07, 0.03, 0.1})
	r.add(look{color: cream, taper: 0.9}, v{0, 0.08, 0.2}, v{0.14, 0.14, 0.1})
	r.add(look{color: ink}, v{0, 0.26, -0.2}, v{0.155, 0.02, 0.02})
	return r
}
