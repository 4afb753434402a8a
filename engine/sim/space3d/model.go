package space3d

import (
	"fmt"
	"hash/maphash"
	"maps"
	"slices"
	"strings"
	"sync"

	"perigee/engine/base/geom"
	"perigee/engine/content/asset"
	"perigee/engine/content/mesh"
	"perigee/engine/sim/collide3d"
)

// Blocks says what a thing stops.
type Blocks uint8

const (
	BlocksNothing Blocks = iota
	BlocksMovers         // the camera and casts pass through
	BlocksAll
)

// BlocksNames is indexed by Blocks.
var BlocksNames = []string{"nothing", "movers", "all"}

const (
	deepestModel = 32
	// allTriangles limits the sum over all models. A nested model counts again in each model that contains it.
	allTriangles = 4 * mesh.MostTriangles
)

// Part is one piece of a model: another model, a file, or else a primitive.
type Part struct {
	Model     string
	File      *mesh.File
	Primitive mesh.Primitive
	Pose      mesh.Pose
	Tint      geom.Color
	Texture   *asset.Image
	Glow      float64
	Drift     float64
	Blocks    Blocks
	Hidden    bool
	NoShadow  bool
}

// Model is a definition, ready to draw and collide. Equal definitions share one, across reloads too.
type Model struct {
	Meshes []*mesh.Mesh
	Solids func() *collide3d.Set
}

type definition struct {
	parts     []Part
	triangles int
	depth     int
	content   uint64 // a hash, once measured
	model     *Model
}

// Models holds the definitions.
type Models struct {
	// Expected is the number of definitions that Define will be given.
	Expected int
	byID     map[string]*definition
}

// Define adds a definition. They may refer to each other, so they are measured when the last has come.
func (ms *Models) Define(id string, parts []Part) error {
	if ms.byID == nil {
		ms.byID = map[string]*definition{}
	}
	ms.byID[id] = &definition{parts: parts}
	if len(ms.byID) != ms.Expected {
		return nil
	}
	total := 0
	for _, id := range slices.Sorted(maps.Keys(ms.byID)) {
		if err := ms.measure(id, nil); err != nil {
			return err
		}
		total += ms.byID[id].triangles
		if total > allTriangles {
			return fmt.Errorf("the models together have more than %d triangles", allTriangles)
		}
	}
	return nil
}

var seed = maphash.MakeSeed()

func (ms *Models) measure(id string, chain []string) error {
	d := ms.byID[id]
	if slices.Contains(chain, id) {
		return fmt.Errorf("a model cannot contain itself: %s", strings.Join(append(chain, id), " holds "))
	} else if len(chain)+d.depth > deepestModel {
		return fmt.Errorf("the models inside %q are more than %d deep", chain[0], deepestModel)
	} else if d.depth > 0 {
		return nil
	}
	var content maphash.Hash
	content.SetSeed(seed)
	depth := 1
	for _, part := range d.parts {
		maphash.WriteComparable(&content, part)
		switch {
		case part.Model != "":
			if err := ms.measure(part.Model, append(chain, id)); err != nil {
				return err
			}
			inner := ms.byID[part.Model]
			maphash.WriteComparable(&content, inner.content)
			d.triangles, depth = d.triangles+max(1, inner.triangles), max(depth, inner.depth+1)
		case part.File != nil:
			d.triangles += part.File.Triangles
		default:
			d.triangles += part.Primitive.Triangles()
		}
		if d.triangles > mesh.MostTriangles {
			return fmt.Errorf("the model %q has more than %d triangles", id, mesh.MostTriangles)
		}
	}
	d.depth, d.content = depth, content.Sum64()
	return nil
}

// built keeps models by content, since every reload and rewind defines them again.
var built struct {
	sync.Mutex
	models    map[uint64]builtModel
	triangles int
}

// builtModel keeps the definitions alive. The hash includes the addresses of their files and images, which must not be reused.
type builtModel struct {
	*Model
	from map[string]*definition
}

// Get returns a model, or nil if it is not defined.
func (ms *Models) Get(id string) *Model {
	d := ms.byID[id]
	if d == nil {
		return nil
	}
	if d.model == nil {
		built.Lock()
		defer built.Unlock()
		d.model = built.models[d.content].Model
		if d.model == nil {
			built.triangles += d.triangles + 1000
			if built.models == nil || built.triangles > mesh.MostTriangles {
				built.models, built.triangles = map[uint64]builtModel{}, 0
			}
			d.model = ms.build(d)
			built.models[d.content] = builtModel{d.model, ms.byID}
		}
	}
	return d.model
}
