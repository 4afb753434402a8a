package script

import (
	lua "github.com/yuin/gopher-lua"

	"perigee/engine/base/geom"
	"perigee/engine/sim/world"
)

// tweenedFields lets tweens move the scripts' own fields.
type tweenedFields struct{ entities *Entities }

func (f tweenedFields) Read(e *world.Entity, name string) any {
	switch v := f.entities.OwnField(e, name).(type) {
	case lua.LNumber:
		if geom.Finite(float64(v)) {
			return float64(v)
		}
	case lua.LString:
		if color, ok := geom.ParseColor(string(v)); ok {
			return color
		}
	}
	return nil
}

func (f tweenedFields) Write(e *world.Entity, name string, value any) {
	if color, isColor := value.(geom.Color); isColor {
		value = color.String()
	}
	f.entities.handleOf(e).set(f.entities.memberNamed(name), f.entities.toLua(value))
}
