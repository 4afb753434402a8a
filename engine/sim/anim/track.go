package anim

import (
	"perigee/engine/base/geom"
	"perigee/engine/base/portable"
	"perigee/engine/sim/world"
)

// Track is one value that a tween moves: an engine field, a shader's uniform, or a field of the scripts' own.
type Track struct {
	Field   string
	Uniform bool `cbor:",omitempty"`
	Own     bool `cbor:",omitempty"`
	// Color is set when From and To are each a geom.Color.
	Color    bool `cbor:",omitempty"`
	From, To float64
}

// OwnFields reaches the fields that scripts keep on entities. A value is a float64, a geom.Color, or nil for anything else.
type OwnFields interface {
	Read(e *world.Entity, name string) any
	Write(e *world.Entity, name string, value any)
}

// Colors are the engine's fields that hold a colour.
var Colors = map[string]func(*world.Entity) *geom.Color{
	"color":    func(e *world.Entity) *geom.Color { return world.Styled(e, &e.Color) },
	"gradient": func(e *world.Entity) *geom.Color { return world.Styled(e, &e.Gradient) },
	"outline":  func(e *world.Entity) *geom.Color { return world.Styled(e, &e.Outline) },
}

func colorOf(number float64) geom.Color { return geom.Color(portable.Int(number)) }

func (t Track) valid() bool {
	if t.Color {
		return t.Own || Colors[t.Field] != nil
	}
	return t.Own || t.Uniform || world.Numbers[t.Field] != nil
}

func (t Track) sameField(other Track) bool {
	return t.Field == other.Field && t.Uniform == other.Uniform
}

// start returns the value that a track begins from. An own field that a script has cleared jumps to its goal.
func (t Track) start(e *world.Entity, own OwnFields) float64 {
	switch {
	case t.Own && t.Color:
		if color, isColor := own.Read(e, t.Field).(geom.Color); isColor {
			return float64(color)
		}
	case t.Own:
		if number, isNumber := own.Read(e, t.Field).(float64); isNumber {
			return number
		}
	case t.Color && *Colors[t.Field](e) == 0:
		return float64(colorOf(t.To).Fade(0)) // an outline that is not set fades in, without passing through black
	case t.Color:
		return float64(*Colors[t.Field](e))
	default:
		return *t.number(e) + 0 // a field does not keep a negative zero through a save
	}
	return t.To
}

// move sets the value to a part of the way. Once it has arrived, that is exactly the goal.
func (t Track) move(e *world.Entity, own OwnFields, part float64, arrived bool) {
	if t.Color {
		color := colorOf(t.From).Mix(colorOf(t.To), part)
		if arrived {
			color = colorOf(t.To)
		}
		if t.Own {
			own.Write(e, t.Field, color)
		} else {
			*Colors[t.Field](e) = color
		}
		return
	}
	number := geom.Lerp(t.From, t.To, part)
	if arrived {
		number = t.To
	}
	if t.Own {
		own.Write(e, t.Field, number)
	} else {
		*t.number(e) = number
	}
}

func (t Track) number(e *world.Entity) *float64 {
	if !t.Uniform {
		return world.Numbers[t.Field](e)
	}
	if e.Uniforms == nil {
		e.Uniforms = map[string][]float64{}
	}
	if len(e.Uniforms[t.Field]) == 0 {
		e.Uniforms[t.Field] = []float64{0}
	}
	return world.Styled(e, &e.Uniforms[t.Field][0])
}
