package mesh

import (
	"errors"
	"fmt"
	"math"

	"github.com/qmuntal/gltf"
	"github.com/qmuntal/gltf/ext/texturetransform"

	"perigee/engine/base/fault"
	"perigee/engine/base/geom"
	"perigee/engine/base/portable"
	"perigee/engine/base/vfs"
	"perigee/engine/content/asset"
)

// surface is what a material does to vertices.
type surface struct {
	factor  [4]float64
	uvSet   int
	mapping *texturetransform.TextureTranform
}

func (s surface) uv(given []float64) (u, v float64) {
	if s.mapping == nil {
		return given[0], given[1]
	}
	scale := s.mapping.ScaleOrDefault()
	at := geom.Vec{X: given[0] * scale[0], Y: given[1] * scale[1]}.Rotate(-geom.Degrees(s.mapping.Rotation))
	bound := func(n float64) float64 {
		if !(math.Abs(n) <= largest) {
			return 0
		}
		return n
	}
	return bound(at.X + s.mapping.Offset[0]), bound(at.Y + s.mapping.Offset[1])
}

// encodeSRGB turns glTF's linear colours into those that images and the screen use.
func encodeSRGB(linear float64) float32 {
	linear = geom.Clamp(linear, 0, 1)
	if linear <= 0.0031308 {
		return float32(12.92 * linear)
	}
	return float32(1.055*portable.Pow(linear, 1/2.4) - 0.055)
}

// material reads a material. It sets what applies to the whole mesh in m, and returns what applies to each vertex.
func (r *reader) material(index *int, m *Mesh) (surface, error) {
	s := surface{factor: [4]float64{1, 1, 1, 1}}
	if index == nil {
		return s, nil
	}
	material, err := item("material", r.Materials, *index)
	if err != nil {
		return s, err
	}
	m.TwoSided = material.DoubleSided
	if _, unlit := material.Extensions["KHR_materials_unlit"]; unlit {
		m.Glow = 1
	}
	m.Blends = material.AlphaMode == gltf.AlphaBlend
	if material.AlphaMode == gltf.AlphaMask {
		m.Cutoff = geom.Clamp(material.AlphaCutoffOrDefault(), 0, 2)
	}
	if base := material.PBRMetallicRoughness; base != nil {
		s.factor = base.BaseColorFactorOrDefault()
		if base.BaseColorTexture != nil {
			s.uvSet = base.BaseColorTexture.TexCoord
			s.mapping, _ = base.BaseColorTexture.Extensions[texturetransform.ExtensionName].(*texturetransform.TextureTranform)
			if s.mapping != nil && s.mapping.TexCoord != nil {
				s.uvSet = *s.mapping.TexCoord
			}
			m.Texture, err = r.texture(base.BaseColorTexture.Index)
		}
	}
	return s, err
}

func (r *reader) texture(index int) (*asset.Image, error) {
	texture, err := item("texture", r.Textures, index)
	if err != nil || texture.Source == nil {
		return nil, err
	}
	source, err := item("image", r.Images, *texture.Source)
	if image := r.images[*texture.Source]; image != nil || err != nil {
		return image, err
	}
	var data []byte
	what := fmt.Sprint("image ", *texture.Source)
	if source.BufferView != nil {
		data, _, err = r.view(*source.BufferView)
	} else {
		data, err = r.fetch(what, source.URI)
	}
	if err != nil {
		return nil, err
	}
	image, err := asset.ReadTexture(vfs.NewFile(r.shown+", "+what, data), r.imageSide)
	if err != nil {
		return nil, err
	}
	r.pixelsRead += int64(image.W) * int64(image.H)
	if r.pixelsRead > 2*int64(r.imageSide)*int64(r.imageSide) {
		return nil, errors.New(fault.OverLimit("its images together are larger than two of the largest", "image_side", r.imageSide))
	}
	_, err = image.Decode()
	r.images[*texture.Source] = image
	return image, err
}
