package tilemap

import (
	"cmp"
	"crypto/sha256"
	"path"
	"strings"

	"perigee/engine/base/fault"
	"perigee/engine/base/geom"
	"perigee/engine/base/vfs"
	"perigee/engine/content/asset"
)

// SplitLevel splits "world.ldtk#Cave" into the file and the level. Any other path has no level.
func SplitLevel(key string) (file, level string) {
	if at := strings.LastIndex(key, "#"); at >= 0 && isLDtk(key[:at]) {
		return key[:at], key[at+1:]
	}
	return key, ""
}

func isLDtk(file string) bool { return strings.EqualFold(path.Ext(file), ".ldtk") }

// Level is what an LDtk project says about a level, without its layers.
type Level struct {
	// Name is unique: in a project with several worlds, it is "World/Level".
	Name, IID  string
	Area       geom.Rect // in its world
	Depth      int
	Neighbors  []Neighbor
	Properties Properties // only Levels fills them in

	source  *element
	members jsonObject
}

// Neighbor is a level that touches another.
type Neighbor struct {
	Side  string `json:"dir"`
	Level string `json:"levelIid"` // its name, once the project has been read
}

// ldtkProject is one version of a project file, which the maps of its levels share.
type ldtkProject struct {
	levels           []*Level
	named            map[string]*Level // by name and by iid
	layers, tilesets map[int]definition
	stamp            [sha256.Size]byte // of the definitions
}

type definition struct {
	*element
	members jsonObject
}

// weighLDtk refuses a file with too much in it before it is parsed.
func (r *reader) weighLDtk(f *vfs.File) string {
	text := r.text(f)
	if max(strings.Count(text, "{")*tileCost, strings.Count(text, ",")) > r.library.Limits.MapTiles {
		r.refuseSize(&element{file: f.Shown, line: 1})
	}
	return text
}

func (r *reader) ldtkProject(f *vfs.File) *ldtkProject {
	project, err := vfs.Derive(f, r.library.Limits.CacheKey("ldtk"), func() (p *ldtkProject, err error) {
		defer catch(&err)
		return parseProject(parseJSON(f.Shown, r.weighLDtk(f))), nil
	})
	if err != nil {
		panic(refusal{fault.From(err, f.Shown)})
	}
	r.warnOfEncoding(f)
	return project
}

func parseProject(root jsonValue) *ldtkProject {
	e, members := root.element("project")
	if !members["defs"].is('{') {
		e.refuse("this is not an LDtk project")
	} else if strings.HasPrefix(e.attrs["jsonVersion"], "0.") {
		e.refuse("the project is from LDtk %s; open and save it in LDtk 1.0 or later", fault.Shorten(e.attrs["jsonVersion"], 20))
	}
	defs := members["defs"].members()
	p := &ldtkProject{
		named: map[string]*Level{}, stamp: sha256.Sum256(members["defs"].raw()),
		layers: definitions(defs["layers"], "layer"), tilesets: definitions(defs["tilesets"], "tileset"),
	}
	p.addWorld("", members)
	for _, item := range members["worlds"].items() {
		world := item.members()
		p.addWorld(world["identifier"].text()+"/", world)
	}
	if len(p.levels) == 0 {
		e.refuse("the project has no levels")
	}
	for _, level := range p.levels {
		for i, neighbor := range level.Neighbors {
			level.Neighbors[i].Level = p.nameOf(neighbor.Level)
		}
	}
	return p
}

func (p *ldtkProject) nameOf(iid string) string {
	if level := p.named[iid]; level != nil {
		return level.Name
	}
	return iid
}

func definitions(list jsonValue, name string) map[int]definition {
	byUID := map[int]definition{}
	for _, item := range list.items() {
		e, members := item.element(name)
		byUID[e.whole("uid", -1, 0)] = definition{e, members}
	}
	return byUID
}

func (p *ldtkProject) addWorld(prefix string, world jsonObject) {
	layout := world["worldLayout"].text()
	var next geom.Vec // LDtk saves no places for levels that are in a line
	for _, item := range world["levels"].items() {
		e, members := item.element("level")
		name := e.attrs["identifier"]
		level := &Level{Name: prefix + name, IID: cmp.Or(e.attrs["iid"], prefix+name), Depth: e.whole("worldDepth", 0, -largest), source: e, members: members}
		level.Area = geom.Rect{X: e.number("worldX", 0), Y: e.number("worldY", 0), W: float64(e.whole("pxWid", 0, 1)), H: float64(e.whole("pxHei", 0, 1))}
		switch layout {
		case "LinearHorizontal":
			level.Area.X, level.Area.Y = next.X, 0
		case "LinearVertical":
			level.Area.X, level.Area.Y = 0, next.Y
		}
		next = next.Add(geom.Vec{X: level.Area.W, Y: level.Area.H})
		members["__neighbours"].into(&level.Neighbors)
		if name == "" || p.named[level.IID] != nil {
			e.refuse("each level must have an identifier, and an iid of its own")
		}
		p.levels, p.named[level.IID] = append(p.levels, level), level
		p.named[level.Name], p.named[name] = cmp.Or(p.named[level.Name], level), cmp.Or(p.named[name], level)
	}
}

// MissingLevel is the error for a level that a sound project does not have.
type MissingLevel struct{ error }

func (m MissingLevel) Unwrap() error { return m.error }

// level returns the level with a name or an iid, or for "" the first.
func (p *ldtkProject) level(f *vfs.File, name string) (*Level, error) {
	if name == "" {
		return p.levels[0], nil
	} else if level := p.named[name]; level != nil {
		return level, nil
	}
	var names []string
	for _, level := range p.levels {
		names = append(names, level.Name)
	}
	return nil, MissingLevel{fault.At(f.Shown, 0, "%s", fault.Unknown("level", name, names))}
}

// Levels lists the levels of an LDtk project. charge is called with the work before it is done.
func Levels(library *asset.Library, key string, charge func(work int)) (levels []Level, err error) {
	f, err := library.Open(key)
	if err != nil {
		return nil, err
	} else if !isLDtk(key) {
		return nil, fault.At(f.Shown, 0, "only an LDtk project, which ends in .ldtk, has levels")
	}
	defer catch(&err)
	r := &ldtkReader{reader: newReader(library, key)}
	r.project = r.ldtkProject(f)
	for _, level := range r.project.levels {
		fields := level.members["fieldInstances"]
		charge(400 + 100*len(level.Neighbors) + fields.end - fields.start)
		levels = append(levels, *level)
		levels[len(levels)-1].Properties = r.fields(fields, nil)
	}
	return levels, nil
}
