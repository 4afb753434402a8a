package config

import (
	"fmt"
	"reflect"
)

// Ceilings are the highest limits that a game.toml may ask for.
type Ceilings struct {
	// Factor gives the ceiling of each limit that has none of its own, as a multiple of that limit.
	Factor float64 `toml:"factor" min:"1" max:"1000"`
	Limits
}

// settleCeilings gives each limit its ceiling. Before the call, e.Ceilings holds only those from the user's files.
func (e *Engine) settleCeilings(builtIn Engine) {
	if e.Ceilings.Factor == 0 {
		e.Ceilings.Factor = builtIn.Ceilings.Factor
	}
	for field := range reflect.TypeFor[Limits]().Fields() {
		limit, ceiling := e.Limits.number(field), e.Ceilings.number(field)
		switch {
		case ceiling > 0:
		case limit < builtIn.Limits.number(field):
			ceiling = limit // the user lowered it, so no game may undo that
		case builtIn.Ceilings.number(field) > 0:
			ceiling = builtIn.Ceilings.number(field)
		default:
			ceiling = limit * e.Ceilings.Factor
		}
		value := reflect.ValueOf(max(ceiling, limit)).Convert(field.Type)
		reflect.ValueOf(&e.Ceilings.Limits).Elem().FieldByIndex(field.Index).Set(value)
	}
}

func (l Limits) number(field reflect.StructField) float64 {
	return reflect.ValueOf(l).FieldByIndex(field.Index).Convert(reflect.TypeFor[float64]()).Float()
}

// checkLimits refuses the limits in a game.toml that the engine does not allow.
func (d *Document) checkLimits(asked Limits, ceilings Ceilings) error {
	written, _ := d.Root["limits"].(map[string]any)
	for field := range reflect.TypeFor[Limits]().Fields() {
		key := field.Tag.Get("toml")
		if written[key] == nil {
			continue
		}
		if field.Tag.Get("only") == "engine" {
			return d.Errorf([]string{"limits", key}, "limits.%s applies before game.toml is read, so only engine.toml can set it", key)
		}
		if asked.number(field) > ceilings.number(field) {
			ceiling := fmt.Sprint(reflect.ValueOf(ceilings.Limits).FieldByIndex(field.Index))
			return d.Errorf([]string{"limits", key}, "limits.%s may be at most %s; to allow more, set %[1]s under [ceilings] in engine.toml", key, ceiling)
		}
	}
	return nil
}
