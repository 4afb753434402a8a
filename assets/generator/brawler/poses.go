package brawler

import "math"

// The rows of every fighter's sheet. An attack is two frames of wind-up, two of the blow and one of recovery.
const (
	idleRow = iota
	runRow
	jumpRow
	hurtRow
	deathRow
	firstAttackRow
	secondAttackRow
	thirdAttackRow
	airAttackRow
	cheerRow
	rows
)

func v(x, y float64) vec { return vec{X: x, Y: y} }

// stand is a pose with both feet planted.
func stand(hipX, hipY, lean float64, front, back vec) pose {
	return pose{hip: v(hipX, hipY), lean: lean, frontHand: front, backHand: back, frontFoot: v(-7, 0), backFoot: v(7, 0), weapon: -60}
}

func (p pose) feet(front, back vec) pose {
	p.frontFoot, p.backFoot = front, back
	return p
}

func (p pose) holding(degrees float64) pose {
	p.weapon = degrees
	return p
}

func (p pose) fast(x, y float64) pose {
	p.swoosh = new(v(x, y))
	return p
}

func (p pose) hurting() pose {
	p.pained = true
	return p
}

var falling = []pose{
	stand(-2, -21, -25, v(8, 6), v(10, -3)).feet(v(2, -1), v(10, -4)).hurting(),
	stand(0, -22, -52, v(9, -4), v(6, -11)).feet(v(13, -8), v(17, -16)).hurting(),
	stand(3, -10, -90, v(5, -11), v(-3, -12)).feet(v(20, -9), v(18, -17)).hurting().holding(-120),
	stand(5, -7, -91, v(10, -4), v(-9, -7)).feet(v(22, -3), v(20, -7)).hurting().holding(-20),
	stand(5, -5, -90, v(13, 2), v(-10, 2)).feet(v(21, 0), v(18, 0)).hurting().holding(0),
}

func commonClips() (clips [rows][]pose) {
	for _, breath := range []float64{0, 1, 2.2, 1} {
		clips[idleRow] = append(clips[idleRow], stand(0, -20.5+breath, 6+2*breath, v(6+breath/2, 4-breath/2), v(12+breath/2, 1-breath)).feet(v(-9, 0), v(8, 0)))
	}
	for i := range 8 {
		phase := float64(i) * math.Pi / 4
		foot := func(phase float64) vec { return v(-12*math.Cos(phase)-1, -max(0, 9*math.Sin(phase+0.5))) }
		hand := func(phase float64) vec { return v(2+9*math.Cos(phase), 7-3*math.Cos(phase)) }
		clips[runRow] = append(clips[runRow], stand(0, -21-1.3*math.Cos(2*phase), 16, hand(phase), hand(phase+math.Pi)).feet(foot(phase), foot(phase+math.Pi)))
	}
	clips[jumpRow] = []pose{
		stand(0, -23, 4, v(-5, 10), v(9, -9)).feet(v(-5, -1.5), v(6, -11)),
		stand(0, -22, 12, v(5, 5), v(11, -1)).feet(v(-3, -10), v(6, -12)),
		stand(0, -23, -2, v(-11, -2), v(13, -4)).feet(v(-5, -6), v(6, -2)),
		stand(0, -15, 24, v(3, 9), v(11, 6)).feet(v(-9, 0), v(8, 0)), // landing
	}
	clips[hurtRow] = []pose{stand(-3, -21, -22, v(7, 9), v(12, 3)).hurting(), stand(-4, -19, 24, v(2, 10), v(5, 11)).hurting()}
	clips[deathRow] = append(falling[:len(falling):len(falling)], // and then getting up
		stand(2, -6, -30, v(-9, 14), v(8, 8)).feet(v(13, 0), v(17, 0)).holding(170), stand(-1, -12, 38, v(6, 15), v(10, 6)).feet(v(-13, 0), v(6, 0)).holding(10))
	return clips
}

func heroClips() [rows][]pose {
	clips, guard := commonClips(), v(6, 4)
	clips[firstAttackRow] = []pose{
		stand(0, -20, 4, guard, v(8, 3)), stand(1, -20, 9, guard, v(13, 1)),
		stand(3, -20, 15, v(3, 5), v(21, 0)).feet(v(-7, 0), v(10, 0)).fast(27, -32),
		stand(3, -20, 13, v(3, 5), v(20, 0)).feet(v(-7, 0), v(10, 0)), stand(1, -20, 8, guard, v(13, 2)),
	}
	clips[secondAttackRow] = []pose{
		stand(-1, -20, -3, v(-3, 5), v(12, 1)), stand(1, -19, 10, v(7, 3), v(8, 3)),
		stand(4, -19, 24, v(20, 0), v(-5, 6)).feet(v(-10, 0), v(11, 0)).fast(27, -30),
		stand(4, -19, 21, v(19, 1), v(-3, 6)).feet(v(-10, 0), v(11, 0)), stand(2, -20, 11, v(10, 3), v(7, 3)),
	}
	clips[thirdAttackRow] = []pose{
		stand(-1, -16, 20, v(-5, 9), v(9, 0)), stand(2, -14, 30, v(5, 11), v(6, 1)).feet(v(-9, 0), v(10, 0)),
		stand(5, -22, 12, v(15, -7), v(-7, 7)).feet(v(-7, 0), v(10, 0)).fast(26, -38),
		stand(6, -25, -3, v(9, -16), v(-8, 8)).feet(v(0, -2), v(12, -9)).fast(19, -52), stand(2, -20, 5, v(8, -3), v(8, 4)),
	}
	tucked, kick := clips[jumpRow][1], stand(3, -20, -24, v(-9, 7), v(9, -1)).feet(v(23, -10), v(2, -9))
	clips[airAttackRow] = []pose{tucked, stand(0, -22, -10, guard, v(10, 0)).feet(v(8, -13), v(-1, -9)), kick.fast(27, -14), kick, tucked}
	clips[cheerRow] = []pose{stand(0, -21, 0, v(-2, 10), v(10, -11)), stand(0, -23, -4, v(-2, 10), v(10, -16))}
	return clips
}

func punkClips() [rows][]pose {
	clips := commonClips()
	clips[firstAttackRow] = []pose{
		stand(-2, -21, -10, v(-7, -9), v(12, 4)).holding(-130), stand(-3, -20, -19, v(-10, -11), v(14, 2)).holding(-165),
		stand(1, -19, 20, v(12, -1), v(-6, 6)).holding(-18).fast(27, -34), stand(1, -18, 28, v(11, 8), v(-8, 4)).holding(35),
		stand(0, -19, 20, v(6, 12), v(-2, 8)).holding(50),
	}
	return clips
}

func charge(clips [rows][]pose) []pose {
	rush := func(frame int) pose {
		return stand(-1, -18, 38, v(9, 2), v(-9, 3)).feet(clips[runRow][frame].frontFoot, clips[runRow][frame].backFoot)
	}
	return []pose{
		stand(-3, -16, 32, v(-9, 3), v(6, 12)).feet(v(-14, 0), v(6, 0)), stand(-4, -15, 38, v(-11, -1), v(6, 13)).feet(v(-16, -3), v(6, 0)),
		rush(0).fast(22, -27), rush(3).fast(21, -26), stand(-2, -17, 30, v(2, 14), v(5, 13)),
	}
}

func bruiserClips() [rows][]pose {
	clips := commonClips()
	clips[firstAttackRow] = charge(clips)
	return clips
}

func bossClips() [rows][]pose {
	clips := commonClips()
	clips[firstAttackRow] = []pose{
		stand(-3, -20, -10, v(-11, 0), v(12, 2)), stand(-4, -19, -18, v(-14, -4), v(13, 0)),
		stand(0, -19, 18, v(18, 2), v(-7, 6)).feet(v(-11, 0), v(9, 0)).fast(22, -28), stand(0, -19, 16, v(17, 3), v(-5, 6)).feet(v(-11, 0), v(9, 0)),
		stand(0, -19, 14, v(9, 9), v(4, 8)),
	}
	clips[secondAttackRow] = charge(clips)
	clips[thirdAttackRow] = []pose{
		stand(-1, -21, -4, v(-6, -11), v(9, -11)), stand(-2, -22, -12, v(-5, -14), v(5, -14)),
		stand(-2, -12, 42, v(9, 15), v(12, 15)).feet(v(-12, 0), v(7, 0)), stand(-2, -11, 44, v(9, 15), v(12, 15)).feet(v(-12, 0), v(7, 0)),
		stand(-1, -16, 26, v(5, 13), v(9, 12)),
	}
	return clips
}
