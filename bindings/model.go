package bindings

import (
	"perigee/engine/base/fault"
	"perigee/engine/base/geom"
	"perigee/engine/content/asset"
	"perigee/engine/content/drawlist"
	"perigee/engine/content/mesh"
	"perigee/engine/lua/script"
	"perigee/engine/sim/sim"
	"perigee/engine/sim/space3d"
)

// farthest bounds 3D coordinates and sizes, in metres, so that a millimetre can still be told apart.
const farthest = 1e6

var poseShape = &script.Shape{Name: "Pose3D", Doc: "A place in metres and a turn in degrees.", Keys: []string{
	"x?: number -- East.", "y?: number -- Up.", "z?: number -- South.",
	"yaw?: number -- Clockwise from above; 0 faces -z.", "pitch?: number -- Positive tilts its front down, as for the camera.", "roll?: number -- Positive tilts its right side down.",
	"scale?: number -- Multiplies its size. Default 1.", "color?: string -- Multiplies its colours.", "hidden?: boolean -- It is not drawn, but it still blocks.",
	`blocks?: "all"|"movers"|"nothing" -- What it stops; the camera and rays pass through "movers". Default "all" for a part and "nothing" for an entity.`,
	"model?: string|false -- The id of a model. `false` takes an entity's away.",
	"alpha?: number -- Below 1, what is behind shows through. On a part, any value also lets its texture's alpha do so.",
}}

var partShape = &script.Shape{Name: "ModelPart", Extends: poseShape, Doc: "A shape, a glTF file or another model. A shape stands on the middle of its base.", Keys: []string{
	`shape?: "box"|"ramp"|"prism"|"cylinder"|"sphere" -- Default "box". A ramp rises towards -z, and a prism's ridge runs along x.`,
	"file?: string -- The path of a .glb or .gltf file.",
	"w?: number -- A shape's size along x. Default 1.", "h?: number -- Along y. Default w.", "d?: number -- Along z. Default w.",
	"taper?: number -- Narrows a shape's top; 1 makes a cone or a pyramid.", "sides?: integer -- The number of sides around a cylinder or sphere. Default 12.",
	"gradient?: string -- A shape's colour at its base.", "texture?: string -- The path of an image.",
	"tile?: number -- Metres to each repeat of a shape's texture. Without it, the texture is stretched over each face.",
	"cutout?: number -- It has holes where its texture's alpha is below this, as for leaves or a fence.",
	"drift?: number -- Widths that the texture scrolls in a second.",
	"glow?: number -- From 0 to 1. At 1 it keeps its colour in any light.", "shadow?: boolean -- Whether it casts a shadow. Default true.",
}}

var modelShape = &script.Shape{Name: "Model", Doc: "Something to draw and collide with in 3D, from one prop to a whole level.", Keys: []string{"parts: ModelPart[] -- Each is placed relative to the model's origin."}}

var skyShape = &script.Shape{Name: "Sky", Doc: "The lighting, sky and fog of the 3D view. The one with the id `default` is used.", Keys: []string{
	"sun_yaw?: number -- Where the sun is, as a yaw. Default 150.", "sun_elevation?: number -- Its degrees above the horizon, from 1 to 90. Default 50.",
	"sun?: string -- The colour of its light.",
	"ambient?: string -- The colour of the light from above.", "ground?: string -- The colour of the light from below.",
	"zenith?: string -- The colour overhead.", "horizon?: string -- The colour of the horizon and the fog.",
	"fog_start?: number -- Metres to where the fog begins. Default 40.", "fog_end?: number -- Metres beyond which nothing is drawn. Default 150.",
	"clouds?: number -- How cloudy it is, from 0 to 1. Default 0.", "shadows?: boolean -- Whether the sun casts shadows. Default true.",
}}

func init() {
	register(script.Module{
		Shapes: []*script.Shape{poseShape, partShape},
		Kinds:  []script.Kind{{Name: "model", Shape: modelShape, Load: loadModel}, {Name: "sky", Shape: skyShape, Load: loadSky}},
	})
}

func metres(a script.Arg) float64 { return a.Between(-farthest, farthest) }
func extent(a script.Arg) float64 { return a.Between(0.001, farthest) }

// readIfGiven stores an argument's number, unless the argument is nil.
func readIfGiven(into *float64, a script.Arg, read func(script.Arg) float64) {
	if !a.Nil() {
		*into = read(a)
	}
}

// flipPitch converts between a script's pitch, which is positive downwards, and a mesh.Pose's. It never gives -0.
func flipPitch(degrees float64) float64 { return 0 - degrees }

func updatePose(pose *mesh.Pose, r script.Record) {
	for axis, key := range []string{"x", "y", "z"} {
		readIfGiven(&pose.At[axis], r.Get(key), metres)
	}
	readIfGiven(&pose.Yaw, r.Get("yaw"), script.Arg.Number)
	readIfGiven(&pose.Pitch, r.Get("pitch"), func(a script.Arg) float64 { return flipPitch(a.Number()) })
	readIfGiven(&pose.Roll, r.Get("roll"), script.Arg.Number)
	readIfGiven(&pose.Scale, r.Get("scale"), func(a script.Arg) float64 { return a.Between(0.001, 1000) })
}

// opaque reads a colour whose alpha does not count.
func opaque(a script.Arg, absent geom.Color) geom.Color {
	if a.Nil() {
		return absent
	}
	return a.Color() | 0xff
}

func modelID(a script.Arg) string {
	if !a.Runtime.Definitions.Has("model", a.String()) {
		a.Fail("%s", fault.Unknown("model", a.String(), a.Runtime.Definitions.IDs("model")))
	}
	return a.String()
}

func meshKey(a script.Arg) string {
	if !mesh.IsFile(a.String()) {
		a.Want("the path of a .glb or .gltf file")
	}
	return a.Asset()
}

func loadModel(id string, r script.Record) {
	if r.Get("parts").Nil() {
		r.Get("parts").Want("a list of parts")
	}
	var parts []space3d.Part
	for _, item := range r.Get("parts").List() {
		parts = append(parts, modelPart(item.Record(partShape)))
	}
	defineAnimations(r, id, parts)
	models := &sim.Space.Of(r.Sim).Models
	if models.Expected == 0 {
		models.Expected = len(r.Runtime.Definitions.IDs("model"))
	}
	r.Check(models.Define(id, parts))
}

func modelPart(r script.Record) space3d.Part {
	part := space3d.Part{
		Pose: mesh.Pose{Scale: 1}, Tint: opaque(r.Get("color"), geom.White), Hidden: r.Get("hidden").Bool(), NoShadow: !r.Get("shadow").Or(true).Bool(),
		Glow: r.Get("glow").Or(0).Between(0, 1), Drift: r.Get("drift").Or(0).Between(-100, 100),
		Blocks: space3d.Blocks(r.Get("blocks").Or("all").Choice(space3d.BlocksNames)),
	}
	part.Blends, part.Clear = !r.Get("alpha").Nil(), 1-r.Get("alpha").Or(1).Between(0, 1)
	part.Cutoff = r.Get("cutout").Or(0).Between(0, 1)
	updatePose(&part.Pose, r)
	refuse := func(kind string, keys ...string) {
		for _, key := range append(keys, "shape", "w", "h", "d", "taper", "sides", "gradient", "tile") {
			if !r.Get(key).Nil() {
				r.Get(key).Want("left out of a part that has a " + kind)
			}
		}
	}
	var err error
	library := r.Sim.Catalog.Library
	switch file := r.Get("file"); {
	case !r.Get("model").Nil():
		refuse("model", "file", "texture", "drift")
		part.Model = modelID(r.Get("model"))
	case !file.Nil():
		refuse("file")
		part.File, err = mesh.Load(library, meshKey(file))
		file.Check(err)
		for _, warning := range part.File.Warnings {
			r.Sim.Cue(sim.Warning{Error: new(*warning)})
		}
	default:
		w := extent(r.Get("w").Or(1))
		part.Primitive = mesh.Primitive{
			Shape: mesh.Shape(r.Get("shape").Or("box").Choice(mesh.ShapeNames)), Size: mesh.Vec{w, extent(r.Get("h").Or(w)), extent(r.Get("d").Or(w))},
			Taper: r.Get("taper").Or(0).Between(0, 1), Sides: r.Get("sides").Or(12).Int(3, 64), Top: part.Tint, Bottom: opaque(r.Get("gradient"), part.Tint),
		}
		readIfGiven(&part.Primitive.Tile, r.Get("tile"), extent)
		part.Tint = geom.White
	}
	if texture := r.Get("texture"); !texture.Nil() {
		if !asset.IsImage(texture.String()) {
			texture.Want("the path of an image")
		}
		part.Texture, err = library.Image(texture.Asset())
		texture.Check(err)
	}
	return part
}

func loadSky(id string, r script.Record) {
	sky := drawlist.DefaultSky
	sky.SunYaw, sky.SunPitch = r.Get("sun_yaw").Or(sky.SunYaw).Number(), r.Get("sun_elevation").Or(sky.SunPitch).Between(1, 90)
	sky.Sun = opaque(r.Get("sun"), sky.Sun)
	sky.Ambient = opaque(r.Get("ambient"), sky.Ambient)
	sky.Bounce = opaque(r.Get("ground"), sky.Bounce)
	sky.Zenith, sky.Horizon = opaque(r.Get("zenith"), sky.Zenith), opaque(r.Get("horizon"), sky.Horizon)
	sky.FogEnd = r.Get("fog_end").Or(sky.FogEnd).Between(2, 5000)
	sky.FogStart = r.Get("fog_start").Or(min(sky.FogStart, sky.FogEnd/2)).Between(0, sky.FogEnd-1)
	sky.Clouds, sky.Shadows = r.Get("clouds").Or(0).Between(0, 1), r.Get("shadows").Or(true).Bool()
	if id == "default" {
		sim.Space.Of(r.Sim).Sky = sky
	}
}
