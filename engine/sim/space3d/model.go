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
	Clear     float64 // 1 less its alpha
	Cutoff    float64
	Blends    bool
	Blocks    Blocks
	Hidden    bool
	NoShadow  bool
}

// Model is a definition, ready to draw and collide. A reload that does not change the definition keeps it.
type Model struct {
	Meshes []*mesh.Mesh
	// While it has a posture, its figures are drawn with the Fixed meshes, which are the rest.
	Figures []Figure
	Fixed   []*mesh.Mesh
	Solids  func() *collide3d.Set
}

type definition struct {
	parts     []Part
	triangles int
	depth     int
	content   uint64        // a hash, once measured
	inner     []*definition // the models that it contains, kept alive with it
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
			d.inner = append(d.inner, inner)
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

// built keeps the newest version of each model, since every reload and rewind defines them again.
// A definition's hash includes the addresses of its files and images. Keeping the definition stops those from being reused.
var built struct {
	sync.Mutex
	byID      map[string]*definition
	triangles int
}

// modelOverhead is what a model counts for in that cache besides its triangles.
const modelOverhead = 1000

// Get returns a model, or nil if it is not defined.
func (ms *Models) Get(id string) *Model {
	d := ms.byID[id]
	if d == nil {
		return nil
	}
	if d.model == nil {
		built.Lock()
		defer built.Unlock()
		old := built.byID[id]
		if old != nil && old.content == d.content {
			d.model = old.model
			return d.model
		}
		if old != nil {
			built.triangles -= old.triangles + modelOverhead
		}
		built.triangles += d.triangles + modelOverhead
		if built.byID == nil || built.triangles > mesh.MostTriangles {
			built.byID, built.triangles = map[string]*definition{}, d.triangles+modelOverhead
		}
		d.model = ms.build(d)
		built.byID[id] = d
	}
	return d.model
}
