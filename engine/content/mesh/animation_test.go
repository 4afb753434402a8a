package mesh_test

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/go-gl/mathgl/mgl64"

	"perigee/engine/base/geom"
	"perigee/engine/content/drawlist"
	"perigee/engine/content/mesh"
)

// animated is the triangle on a node named "arm", with one curve whose keys are at 1 and 3 seconds.
func animated(path, interpolation string, values []float32, changes ...string) files {
	width := 3
	if path == "rotation" {
		width = 4
	}
	content := document(pack(corners, []float32{1, 3}, values), `{"mesh":0}`, `{"mesh":0,"name":"arm"}`,
		`"count":3}`, fmt.Sprintf(`"count":3},{"bufferView":0,"byteOffset":36,"componentType":5126,"type":"SCALAR","count":2},
			{"bufferView":0,"byteOffset":44,"componentType":5126,"type":"VEC%d","count":%d}`, width, len(values)/width),
		`"scenes"`, fmt.Sprintf(`"animations":[{"name":"wave","channels":[{"sampler":0,"target":{"node":0,"path":%q}}],
			"samplers":[{"input":1,"output":2,"interpolation":%q}]}],"scenes"`, path, interpolation))
	content["props/a.gltf"] = []byte(strings.NewReplacer(changes...).Replace(string(content["props/a.gltf"])))
	return content
}

func rigOf(t *testing.T, content files) *mesh.Rig {
	t.Helper()
	file, err := mesh.LoadAny(library(content), "props/a.gltf")
	if err != nil {
		t.Fatal(err)
	}
	return file.Rig
}

var origin = mesh.AffineOf(mgl64.Ident4())

// tip returns where the last bone puts the point at x = 1.
func tip(rig *mesh.Rig, layers ...mesh.Layer) mesh.Vec {
	poser := rig.Poser(&origin, layers, nil)
	return new(poser.One(len(rig.Bones) - 1)).Point(&mesh.Vec{1, 0, 0})
}

func around(degrees float64) mesh.Vec {
	sin, cos := math.Sincos(degrees * math.Pi / 180)
	return mesh.Vec{cos, sin, 0}
}

func TestEachInterpolation(t *testing.T) {
	const half, sin60 = math.Sqrt2 / 2, 0.8660254
	for name, c := range map[string]struct {
		files
		at map[float64]mesh.Vec
	}{
		"a step":                   {animated("translation", "STEP", []float32{0, 2, 0, 0, 6, 0}), map[float64]mesh.Vec{0: {1, 2, 0}, 2.99: {1, 2, 0}, 3: {1, 6, 0}}},
		"a line, held at its ends": {animated("scale", "LINEAR", []float32{2, 1, 1, 6, 1, 1}), map[float64]mesh.Vec{0: {2, 0, 0}, 1.5: {3, 0, 0}, 9: {6, 0, 0}}},
		"a turn at an even speed":  {animated("rotation", "LINEAR", []float32{0, 0, 0, 1, 0, 0, sin60, 0.5}), map[float64]mesh.Vec{1.5: around(30), 2: around(60)}},
		"the shorter way round":    {animated("rotation", "LINEAR", []float32{0, 0, 0, 1, 0, 0, -half, -half}), map[float64]mesh.Vec{1.5: around(22.5)}},
		// y is (t - 1) cubed, whose slope at the last key is 12.
		"a spline":            {animated("translation", "CUBICSPLINE", []float32{9, 9, 9, 0, 0, 0, 0, 0, 0, 0, 12, 0, 0, 8, 0, 9, 9, 9}), map[float64]mesh.Vec{1.5: {1, 0.125, 0}, 2: {1, 1, 0}, 4: {1, 8, 0}}},
		"a spline that turns": {animated("rotation", "CUBICSPLINE", []float32{7: 1, 18: half, 19: half, 23: 0}), map[float64]mesh.Vec{2: around(45)}},
	} {
		rig := rigOf(t, c.files)
		for seconds, want := range c.at {
			if got := tip(rig, mesh.Layer{Animation: rig.Animations[0], Seconds: seconds, Weight: 1}); got.Sub(want).Len() > 1e-6 {
				t.Errorf("%s at %v s: %v, want %v", name, seconds, got, want)
			}
		}
	}
}

func TestAnAnimationFromAnotherFileFindsBonesByNameAndBlends(t *testing.T) {
	moves := rigOf(t, animated("translation", "LINEAR", []float32{0, 4, 0, 0, 4, 0}, `"mesh":0,`, "")).Animations[0]
	rig := rigOf(t, animated("scale", "LINEAR", []float32{5, 1, 1, 5, 1, 1}, `{"mesh":0,"name":"arm"}`, `{"children":[1]},{"mesh":0,"name":"arm"}`, `"node":0`, `"node":1`))
	if got := tip(rig, mesh.Layer{Animation: moves, Weight: 0.25}, mesh.Layer{Animation: rig.Animations[0], Weight: 0.75}); got != (mesh.Vec{4, 1, 0}) {
		t.Errorf("got %v", got)
	}
}

func TestADamagedAnimationIsNamedAndTheModelStillLoads(t *testing.T) {
	good := []float32{0, 0, 0, 1, 1, 1}
	for want, content := range map[string]files{
		"has 2 values, and its times need 6": animated("scale", "CUBICSPLINE", good),
		"go backwards":                       animated("scale", "LINEAR", good, `"byteOffset":36`, `"byteOffset":40`),
		"node 7, which does not exist":       animated("scale", "LINEAR", good, `"node":0`, `"node":7`),
		"sampler 1, which does not exist":    animated("scale", "LINEAR", good, `"sampler":0`, `"sampler":1`),
	} {
		file, err := mesh.Load(library(content), "props/a.gltf")
		if err != nil || !strings.Contains(fmt.Sprint(file.Warnings), `props/a.gltf: the animation "wave"`) || !strings.Contains(fmt.Sprint(file.Rig.Animations[0].Err), want) {
			t.Errorf("got %v and %+v, want %q", err, file, want)
		}
	}
}

// eightJoints has each corner weighted evenly to joints that stand at heights of 0 to 7.
func eightJoints() files {
	var nodes, all []string
	for i := range 8 {
		nodes, all = append(nodes, fmt.Sprintf(`{"translation":[0,%d,0]}`, i)), append(all, fmt.Sprint(i+1))
	}
	column := func(offset int) string {
		return fmt.Sprintf(`,{"bufferView":0,"byteOffset":%d,"componentType":5121,"type":"VEC4","count":3}`, offset)
	}
	return document(pack(corners, []byte(strings.Repeat("\x00\x01\x02\x03", 3)+strings.Repeat("\x04\x05\x06\x07", 3)+strings.Repeat("\x20", 12))),
		`[{"mesh":0}]`, fmt.Sprintf(`[{"mesh":0,"skin":0,"children":[%s]},%s],"skins":[{"joints":[%[1]s]}]`, strings.Join(all, ","), strings.Join(nodes, ",")),
		`{"POSITION":0}`, `{"POSITION":0,"JOINTS_0":1,"JOINTS_1":2,"WEIGHTS_0":3,"WEIGHTS_1":3}`, `"count":3}`, `"count":3}`+column(36)+column(48)+column(60))
}

func TestEightJointsMoveAVertex(t *testing.T) {
	if got := load(t, eightJoints()).Vertices[0].At; got != (mesh.Vec{0, 3.5, 0}) {
		t.Errorf("got %v", got)
	}
}

// drawn projects some meshes, with the bones of a rig at some moment.
func drawn(meshes []*mesh.Mesh, rig *mesh.Rig, layers ...mesh.Layer) (vertices []drawlist.Vertex) {
	poser := rig.Poser(&origin, layers, nil)
	stage := &drawlist.Stage{Lens: drawlist.Lens{At: mesh.Vec{1, 2, 20}, Yaw: 5, FOV: 60}, Sky: drawlist.DefaultSky}
	stage.Things = []drawlist.Thing{{Meshes: meshes, Bones: poser.AppendAll(nil), Transform: mesh.Pose{Yaw: 20, Scale: 2}.Matrix(), Tint: geom.White}}
	var triangles drawlist.Triangles
	triangles.Project(stage, stage.Lens.Projection(geom.Vec{X: 200, Y: 100}, 100))
	for _, surface := range triangles.Surfaces {
		vertices = append(vertices, surface.Vertices...)
	}
	slices.SortFunc(vertices, func(a, b drawlist.Vertex) int { return cmp.Compare(a.X+a.Y, b.X+b.Y) })
	return vertices
}

func TestBonesDrawAMeshAsIfItWereSavedInThatPose(t *testing.T) {
	stretched := `"name":"arm","scale":[-3,1,0.5],"rotation":[0.1,0.2,0,1]`
	for name, content := range map[string]files{"a skin": eightJoints(), "a mirrored node": animated("scale", "STEP", corners[:6], `"name":"arm"`, stretched)} {
		file, _ := mesh.Load(library(content), "props/a.gltf")
		got, want := drawn(file.Rig.Meshes, file.Rig), drawn(file.Meshes, file.Rig)
		rounded := func(v []drawlist.Vertex) string {
			return strings.ReplaceAll(fmt.Sprintf("%.4f", v), "-0.0000", "0.0000")
		}
		if len(want) != 3 || rounded(got) != rounded(want) {
			t.Errorf("%s is drawn as %v, want %v", name, got, want)
		}
	}
}

func FuzzGLTF(f *testing.F) {
	for _, content := range []files{eightJoints(), animated("rotation", "CUBICSPLINE", make([]float32, 24)), animated("scale", "LINEAR", corners[:6])} {
		f.Add(content["props/a.gltf"], content["props/data.bin"])
	}
	f.Fuzz(func(t *testing.T, text, data []byte) {
		file, err := mesh.Load(library(files{"a.gltf": text, "data.bin": data}), "a.gltf")
		if err != nil {
			if !strings.HasPrefix(err.Error(), "a.gltf") {
				t.Fatalf("the file is not named: %v", err)
			}
			return
		}
		drawn(file.Rig.Meshes, file.Rig)
		for _, animation := range file.Rig.Animations {
			if animation.Err == nil {
				drawn(file.Rig.Meshes, file.Rig, mesh.Layer{Animation: animation, Seconds: animation.Seconds / 2, Weight: 1})
			}
		}
	})
}
