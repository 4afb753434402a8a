package explore

import (
	"math"

	"github.com/qmuntal/gltf"

	"perigee/engine/base/geom"
	"perigee/engine/content/mesh"
)

const (
	// runSeconds is two steps, which cover 2.9 m. The feet come down at 0.35 and 0.85 of it.
	runSeconds = 0.64
	runLead    = 0.15
)

func (s *skinned) withAnimations() rig {
	r := s.write()
	s.blink(r, s.animate(r, "idle", 6, 36, standing), 1.4, 4.3, 4.6)
	s.animate(r, "run", runSeconds, 24, running)
	s.blink(r, s.animate(r, "wave", 2.4, 36, waving), 1.5)
	return r
}

func (s *skinned) blink(r rig, a *gltf.Animation, at ...float32) {
	open, shut := [3]float32{1, 1, 1}, [3]float32{1, 0.12, 1}
	times, scales := []float32{0}, [][3]float32{open}
	for _, seconds := range at {
		times, scales = append(times, seconds, seconds+0.12), append(scales, shut, open)
	}
	r.channel(a, s.boneIndex("eyes"), gltf.TRSScale, r.times(times), scales)
	a.Samplers[len(a.Samplers)-1].Interpolation = gltf.InterpolationStep
}

func cycle(phase float64) float64 { return math.Sin(2 * math.Pi * phase) }

// footing is where an ankle is: metres ahead of the hips and above the ground, and how far its toes point down.
type footing struct{ ahead, height, pitch float64 }

// plant bends a leg so that its ankle reaches a footing.
func (st stance) plant(side string, f footing, roll float64) {
	const thigh, shin = hipY - kneeY, kneeY - ankleY
	ahead, down := f.ahead+st.shift[2], hipY+st.shift[1]-f.height
	reach := min(math.Hypot(ahead, down), thigh+shin-1e-4)
	corner := func(a, b, opposite float64) float64 {
		return geom.Degrees(math.Acos((a*a + b*b - opposite*opposite) / (2 * a * b)))
	}
	hip, knee := -geom.Degrees(math.Atan2(ahead, down))-corner(thigh, reach, shin), 180-corner(thigh, shin, reach)
	body := st.turns["body"]
	st.turns[side+"leg"] = turn{yaw: -body.yaw, pitch: hip - body.pitch, roll: roll - body.roll}
	st.turns[side+"shin"] = turn{pitch: knee}
	st.turns[side+"foot"] = turn{pitch: f.pitch - hip - knee, roll: -roll}
}

func standing(phase float64) stance {
	breath, sway := cycle(2*phase), cycle(phase)
	st := stance{mesh.Vec{0.012 * sway, -0.008 + 0.004*breath, 0}, map[string]turn{
		"body": {roll: -1.2 * sway}, "chest": {pitch: 1 - 1.8*breath, roll: 2 * sway}, "head": {pitch: 1.5 * cycle(2*phase-0.1), roll: -1.5 * sway},
		"pack": {pitch: 1.5 * breath},
	}}
	for _, side := range bodySides {
		st.plant(side.name, footing{0.025 * side.out, ankleY, 0}, -2.5*side.out+sway)
		st.turns[side.name+"foot"] = turn{yaw: 9 * side.out, pitch: st.turns[side.name+"foot"].pitch, roll: st.turns[side.name+"foot"].roll}
		st.turns[side.name+"arm"] = turn{pitch: 3 + 2*cycle(2*phase-0.1), roll: -side.out * (11 + breath)}
		st.turns[side.name+"forearm"] = turn{pitch: -17 - 3*cycle(2*phase-0.2), roll: 5 * side.out}
	}
	return st
}

// stride is a foot's path through a run, at even times from when it lands. It slides back at the running speed while it is down.
var stride = []footing{
	{0.28, 0.09, -10}, {-0.04, ankleY, 0}, {-0.36, 0.15, 36}, {-0.52, 0.3, 78}, {-0.44, 0.43, 105},
	{-0.19, 0.44, 88}, {0.12, 0.36, 48}, {0.36, 0.27, 6}, {0.42, 0.17, -16},
}

func strideAt(phase float64) footing {
	whole, t := math.Modf(phase * float64(len(stride)))
	var f footing
	for i, weight := range [4]float64{-t * (1 - t) * (1 - t), 2 - 5*t*t + 3*t*t*t, t * (1 + 4*t - 3*t*t), t * t * (t - 1)} { // Catmull-Rom
		key := stride[(int(whole)+i-1+len(stride))%len(stride)]
		f = footing{f.ahead + key.ahead*weight/2, f.height + key.height*weight/2, f.pitch + key.pitch*weight/2}
	}
	return f
}

func running(phase float64) stance {
	phase += runLead
	leftLeads, bounce := cycle(phase+0.37), cycle(2*phase-0.47)
	st := stance{mesh.Vec{-0.012 * cycle(phase+0.1), -0.042 + 0.036*bounce, 0}, map[string]turn{
		"body":  {yaw: 9 * leftLeads, pitch: 7, roll: 2.5 * cycle(phase+0.1)},
		"chest": {yaw: -21 * leftLeads, pitch: 5 - 2*bounce, roll: -3.5 * cycle(phase+0.1)},
		"head":  {yaw: 10 * leftLeads, pitch: -9 - 2*cycle(2*phase-0.6)},
		"pack":  {pitch: 9 + 7*cycle(2*phase-0.65), roll: 5 * cycle(phase+0.15)},
	}}
	for i, side := range bodySides {
		own := phase + float64(i)/2
		st.plant(side.name, strideAt(own), -side.out)
		back := cycle(own + 0.35) // each arm swings against the leg on its side
		st.turns[side.name+"arm"] = turn{pitch: 6 + 44*back, roll: -side.out * (13 + 4*back)}
		st.turns[side.name+"forearm"] = turn{pitch: -80 + 20*cycle(own+0.28), roll: 8 * side.out}
		st.turns[side.name+"hand"] = turn{pitch: 12 * cycle(own+0.2)}
	}
	return st
}

func waving(phase float64) stance {
	st, swing := standing(phase), cycle(3*phase)
	st.turns["chest"] = turn{pitch: -2, roll: -5 + 1.5*swing}
	st.turns["head"] = turn{pitch: -5, roll: 8 - 2*swing}
	st.turns["right_arm"] = turn{pitch: -12, roll: -118 + 6*swing}
	st.turns["right_forearm"] = turn{roll: -32 + 26*cycle(3*phase-0.08)}
	st.turns["right_hand"] = turn{yaw: 70, pitch: 14 * cycle(3*phase-0.2)}
	return st
}
