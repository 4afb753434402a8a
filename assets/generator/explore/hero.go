package explore

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"

	"perigee/engine/base/geom"
	"perigee/engine/content/mesh"
)

const (
	skin, blush, lips      geom.Color = 0xf9cda6ff, 0xf4b394ff, 0xa8484aff
	hair, darkHair         geom.Color = 0x7a4a2cff, 0x5a3422ff
	hoodie, hoodieShade    geom.Color = 0xe8503eff, 0xb93832ff
	denim, faded, turnedUp geom.Color = 0x3f5c98ff, 0x5a7cbaff, 0xa4bce0ff
	capTop, capPeak        geom.Color = 0x2fa097ff, 0x1f6f6cff
	bag, bagShade          geom.Color = 0xffc24dff, 0xdd8c2eff
	offWhite, pupil        geom.Color = 0xfff8ecff, 0x2c2030ff
)

// The heights of the joints of a leg, in metres.
const hipY, kneeY, ankleY = 0.8, 0.43, 0.08

// bodySide is the left or the right half. out is its direction along x.
type bodySide struct {
	name string
	out  float64
}

var bodySides = []bodySide{{"left_", -1}, {"right_", 1}}

var upright = mgl64.Ident4()

// hero is the character: a child in a hoodie and a cap, 1.7 m tall with the cap.
func hero() rig {
	type v = mesh.Vec
	s := &skinned{bones: []bone{
		{"body", "", v{0, hipY, 0}}, {"chest", "body", v{0, 0.98, 0}}, {"head", "chest", v{0, 1.3, 0}},
		{"eyes", "head", v{0, 1.478, 0}}, {"pack", "chest", v{0, 1.23, 0.11}},
	}}
	for _, side := range bodySides {
		n, x := side.name, side.out
		s.bones = append(s.bones,
			bone{n + "arm", "chest", v{0.195 * x, 1.21, 0}}, bone{n + "forearm", n + "arm", v{0.205 * x, 0.99, 0}}, bone{n + "hand", n + "forearm", v{0.205 * x, 0.8, 0}},
			bone{n + "leg", "body", v{0.09 * x, hipY, 0}}, bone{n + "shin", n + "leg", v{0.095 * x, kneeY, 0}}, bone{n + "foot", n + "shin", v{0.095 * x, ankleY, 0}})
		s.arm(n, x)
		s.leg(n, x)
		s.faceSide(x)
	}
	s.torso()
	s.backpack()
	s.head()
	return s.withAnimations()
}

var spine = above("chest", 0.99, 0.26, only("body"))

func (s *skinned) torso() {
	s.tube(upright, 12, 0.85, only("body"), ring{y: 0.71, color: denim}, ring{y: 0.74, width: 0.13, depth: 0.09, color: denim}, ring{y: 0.84, width: 0.165, depth: 0.11, color: denim})
	band := func(y, width, depth float64, color geom.Color) ring { return ring{y, 0, 0, width, depth, color} }
	s.tube(upright, 14, 0.8, spine,
		band(0.805, 0.15, 0.1, hoodieShade), band(0.8, 0.183, 0.124, hoodieShade), band(0.845, 0.18, 0.122, hoodieShade),
		band(0.86, 0.192, 0.134, hoodie), band(0.96, 0.184, 0.134, hoodie),
		band(1.06, 0.18, 0.134, hoodie), band(1.06, 0.18, 0.134, offWhite), band(1.11, 0.181, 0.132, offWhite), band(1.11, 0.181, 0.132, hoodie),
		band(1.2, 0.185, 0.12, hoodie), band(1.26, 0.15, 0.095, hoodie), band(1.295, 0.06, 0.06, hoodieShade))
	// The hood lies round the neck, and is fullest at the back.
	s.tube(placed(0, 1.285, 0.035, turn{pitch: 16}), 12, 1, only("chest"),
		band(-0.04, 0.1, 0.1, hoodieShade), band(0, 0.135, 0.135, hoodie), band(0.04, 0.115, 0.115, hoodie), band(0.02, 0.05, 0.05, hoodieShade))
	s.ball(placed(0, 0.925, -0.118, turn{}), mesh.Vec{0.115, 0.06, 0.028}, 8, hoodieShade, spine)
	for _, side := range bodySides {
		x := 0.035 * side.out
		s.tube(upright, 4, 1, only("chest"),
			ring{1.13, x, -0.138, 0, 0, offWhite}, ring{1.14, x, -0.139, 0.008, 0.008, offWhite}, ring{1.26, x, -0.108, 0.007, 0.007, offWhite})
	}
}

func (s *skinned) backpack() {
	pack := only("pack")
	layer := func(y, width, depth float64, color geom.Color) ring { return ring{y, 0, 0.195, width, depth, color} }
	s.tube(upright, 12, 0.6, pack,
		layer(0.885, 0, 0, bagShade), layer(0.89, 0.12, 0.06, bagShade), layer(0.93, 0.148, 0.085, bagShade), layer(0.94, 0.148, 0.085, bag),
		layer(1.11, 0.142, 0.082, bag), layer(1.105, 0.152, 0.093, bagShade), layer(1.125, 0.152, 0.093, bag),
		layer(1.2, 0.13, 0.078, bag), layer(1.24, 0.075, 0.045, bag), layer(1.247, 0, 0, bag))
	pocket := func(y, width, depth float64, color geom.Color) ring { return ring{y, 0, 0.275, width, depth, color} }
	s.tube(upright, 8, 0.5, pack,
		pocket(0.935, 0, 0, capPeak), pocket(0.94, 0.09, 0.03, capPeak), pocket(1.02, 0.098, 0.036, capTop),
		pocket(1.02, 0.098, 0.036, offWhite), pocket(1.032, 0.098, 0.036, offWhite), pocket(1.032, 0.098, 0.036, capTop), pocket(1.062, 0.07, 0, capTop))
	s.ball(placed(0, 1.115, 0.287, turn{}), mesh.Vec{0.022, 0.028, 0.01}, 6, hoodie, pack)
	for _, side := range bodySides {
		x := 0.105 * side.out
		strap := func(y, z, thickness float64) ring { return ring{y, x, z, 0.028, thickness, bagShade} }
		s.tube(upright, 4, 0.5, spine, strap(0.97, -0.11, 0.008), strap(1.07, -0.124, 0.01), strap(1.2, -0.112, 0.01), strap(1.268, -0.07, 0.018), strap(1.29, 0.01, 0.06), strap(1.293, 0.01, 0))
		s.tube(upright, 4, 0.5, spine, strap(1.19, 0.14, 0.02), strap(1.284, 0.06, 0.02))
	}
}

func (s *skinned) arm(name string, out float64) {
	w := above(name+"arm", 0.99, 0.13, only(name+"forearm"))
	sleeve := func(y, x, radius float64, color geom.Color) ring { return ring{y, x * out, 0, radius, radius, color} }
	s.tube(upright, 8, 1, above("chest", 1.29, 0.14, w),
		sleeve(0.795, 0.205, 0.02, hoodieShade), sleeve(0.795, 0.205, 0.044, hoodieShade), sleeve(0.83, 0.205, 0.044, hoodieShade),
		sleeve(0.845, 0.205, 0.059, hoodie), sleeve(0.94, 0.205, 0.061, hoodie), sleeve(0.99, 0.205, 0.06, hoodie), sleeve(1.04, 0.204, 0.063, hoodie),
		sleeve(1.08, 0.203, 0.065, hoodie), sleeve(1.08, 0.203, 0.065, offWhite), sleeve(1.12, 0.201, 0.066, offWhite), sleeve(1.12, 0.201, 0.066, hoodie),
		sleeve(1.2, 0.19, 0.069, hoodie), sleeve(1.25, 0.17, 0.055, hoodie), sleeve(1.272, 0.14, 0, hoodie))
	s.ball(placed(0.205*out, 0.748, 0, turn{}), mesh.Vec{0.036, 0.064, 0.05}, 8, skin, only(name+"hand"))
	s.ball(placed(0.19*out, 0.755, -0.046, turn{pitch: -35}), mesh.Vec{0.018, 0.033, 0.018}, 5, skin, only(name+"hand"))
}

func (s *skinned) leg(name string, out float64) {
	w := above("body", 0.82, 0.2, above(name+"leg", kneeY, 0.16, only(name+"shin")))
	jeans := func(y, radius float64, color geom.Color) ring {
		return ring{y, geom.Lerp(0.097, 0.083, y/hipY) * out, 0, radius, radius * 1.08, color}
	}
	s.tube(upright, 10, 1, w,
		jeans(0.125, 0.03, denim), jeans(0.12, 0.074, turnedUp), jeans(0.175, 0.076, turnedUp), jeans(0.178, 0.067, denim), jeans(0.3, 0.07, denim),
		jeans(0.38, 0.07, faded), jeans(kneeY, 0.072, faded), jeans(0.48, 0.075, faded), jeans(0.62, 0.084, faded), jeans(0.74, 0.09, denim), jeans(0.83, 0.085, denim))
	shoe := func(y, z, width, depth float64, color geom.Color) ring {
		return ring{y, 0.095 * out, z, width, depth, color}
	}
	foot := only(name + "foot")
	s.tube(upright, 10, 0.75, foot,
		shoe(0, -0.04, 0, 0, offWhite), shoe(0, -0.04, 0.062, 0.125, offWhite), shoe(0.015, -0.04, 0.071, 0.136, offWhite), shoe(0.04, -0.04, 0.068, 0.133, offWhite),
		shoe(0.04, -0.04, 0.068, 0.133, hoodie), shoe(0.078, -0.032, 0.06, 0.115, hoodie), shoe(0.105, 0, 0.052, 0.07, hoodie), shoe(0.15, 0.005, 0.045, 0.052, hoodieShade))
	s.ball(placed(0.095*out, 0.078, -0.078, turn{pitch: 28}), mesh.Vec{0.03, 0.022, 0.05}, 6, offWhite, foot) // the laces
}

func (s *skinned) head() {
	head := only("head")
	round := func(y, z, width, depth float64, color geom.Color) ring { return ring{y, 0, z, width, depth, color} }
	s.tube(upright, 8, 1, above("head", 1.31, 0.08, only("chest")), round(1.26, 0, 0.05, 0.05, blush), round(1.36, 0, 0.052, 0.052, blush))
	s.tube(upright, 16, 0.9, head,
		round(1.322, -0.04, 0, 0, skin), round(1.33, -0.03, 0.07, 0.07, skin), round(1.36, -0.014, 0.125, 0.122, skin), round(1.41, -0.005, 0.158, 0.15, skin),
		round(1.47, 0, 0.165, 0.158, skin), round(1.53, 0, 0.163, 0.158, skin), round(1.6, 0, 0.14, 0.14, skin))
	s.tube(upright, 14, 0.95, head,
		round(1.365, 0.07, 0, 0, darkHair), round(1.375, 0.07, 0.1, 0.075, darkHair), round(1.43, 0.05, 0.155, 0.125, hair), round(1.5, 0.035, 0.175, 0.148, hair),
		round(1.57, 0.01, 0.172, 0.166, hair))
	for i := range 7 { // tufts at the nape
		angle := float64(i-3) * 26
		sin, cos := math.Sincos(geom.Radians(angle))
		s.ball(placed(0.14*sin, 1.43+0.0004*math.Abs(angle), 0.04+0.128*cos, turn{yaw: -angle, pitch: 8}), mesh.Vec{0.04, 0.072, 0.022}, 5, hair, head)
	}
	for i, x := range []float64{-0.115, -0.05, 0.02, 0.1} { // the fringe
		s.ball(placed(x, 1.572, -0.15+3*x*x, turn{yaw: 320 * x, roll: 55 + 5*float64(i)}), mesh.Vec{0.026, 0.055, 0.016}, 6, hair, head)
	}
	tilted := placed(0, 1.565, 0.008, turn{pitch: -11})
	s.tube(tilted, 16, 1, head,
		round(0, 0, 0.16, 0.16, capPeak), round(-0.002, 0, 0.181, 0.184, capPeak), round(0.022, 0, 0.181, 0.183, capPeak), round(0.022, 0, 0.181, 0.183, capTop),
		round(0.07, 0, 0.165, 0.166, capTop), round(0.115, 0, 0.115, 0.116, capTop), round(0.14, 0, 0.03, 0.03, capTop),
		round(0.14, 0, 0.018, 0.018, bag), round(0.153, 0, 0.014, 0.014, bag), round(0.156, 0, 0, 0, bag))
	s.ball(tilted.Mul4(placed(0, 0.01, -0.17, turn{pitch: 6})), mesh.Vec{0.135, 0.013, 0.135}, 10, capPeak, head)
	s.ball(tilted.Mul4(placed(0, 0.068, -0.163, turn{pitch: -28})), mesh.Vec{0.032, 0.03, 0.008}, 6, bag, head)
	s.ball(placed(0, 1.44, -0.16, turn{}), mesh.Vec{0.019, 0.016, 0.018}, 6, blush, head)
	// The smile is a thin tube that lies along x.
	smile := func(x, radius float64) ring { return ring{x, -1.386 - 11*x*x, -0.143 + 0.8*x*x, radius, radius, lips} }
	s.tube(placed(0, 0, -0.003, turn{roll: 90}), 4, 1, head, smile(-0.045, 0.002), smile(-0.026, 0.006), smile(0, 0.007), smile(0.026, 0.006), smile(0.045, 0.002))
}

func (s *skinned) faceSide(out float64) {
	head, eyes, facing := only("head"), only("eyes"), turn{yaw: 20 * out}
	s.ball(placed(0.064*out, 1.478, -0.147, facing), mesh.Vec{0.029, 0.034, 0.012}, 8, offWhite, eyes)
	s.ball(placed(0.061*out, 1.477, -0.154, facing), mesh.Vec{0.019, 0.027, 0.009}, 8, pupil, eyes)
	s.ball(placed(0.061*out+0.006, 1.488, -0.162, facing), mesh.Vec{0.006, 0.007, 0.004}, 4, offWhite, eyes)
	s.ball(placed(0.066*out, 1.527, -0.15, turn{yaw: 20 * out, roll: 8 * out}), mesh.Vec{0.032, 0.007, 0.008}, 4, darkHair, head)
	s.ball(placed(0.168*out, 1.46, 0, turn{yaw: -20 * out}), mesh.Vec{0.02, 0.037, 0.027}, 6, skin, head)
}
