package fx_test

import (
	"math"
	"testing"

	"perigee/engine/base/geom"
	"perigee/engine/sim/fx"
)

func TestShakeFadesByRealTimeWhileParticlesWaitForTheWorld(t *testing.T) {
	var effects fx.Effects
	effects.Start(fx.Burst{Recipe: &fx.Recipe{Life: fx.Range{Low: 0.1, High: 0.2}}, Count: 5, Color: geom.White})
	effects.Start(fx.Shake{Pixels: 10, Seconds: 1})
	effects.Start(fx.Shake{Pixels: 1, Seconds: 9}) // weaker, so it is ignored
	effects.Step(0, 0.5)
	if shake := effects.ShakeOffset().Length(); math.Abs(shake-5) > 1e-9 || len(effects.Clouds) != 1 {
		t.Errorf("with the world stopped: a shake of %v, and %d clouds", shake, len(effects.Clouds))
	}
	effects.Step(0.5, 0.5)
	if shake := effects.ShakeOffset().Length(); shake != 0 || len(effects.Clouds) != 0 {
		t.Errorf("at the end: a shake of %v, and %d clouds", shake, len(effects.Clouds))
	}
}
