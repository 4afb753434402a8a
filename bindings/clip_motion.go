package bindings

import (
	"slices"

	"perigee/engine/base/fault"
	"perigee/engine/content/mesh"
	"perigee/engine/lua/script"
	"perigee/engine/sim/anim"
	"perigee/engine/sim/sim"
	"perigee/engine/sim/space3d"
)

// usualFade is the seconds that one 3D clip takes to blend into the next.
const usualFade = 0.2

// defineAnimations makes a looping clip of each animation in a model's files.
func defineAnimations(r script.Record, model string, parts []space3d.Part) {
	for _, part := range parts {
		if part.File == nil {
			continue
		}
		for _, animation := range part.File.Rig.Animations {
			r.Charge(100)
			if animation.Err == nil {
				offerClip(r, model+"."+animation.Name, anim.MotionClip(animation, nil, true, usualFade))
			}
		}
	}
}

// offerClip adds a clip that comes from a file, unless a script defines one of that id.
func offerClip(r script.Record, id string, clip *anim.Clip) {
	if defined := sim.Clips.Of(r.Sim).Defined; defined[id] == nil && !r.Runtime.Definitions.Has("clip", id) {
		defined[id] = clip
	}
}

func motionClip(r script.Record) *anim.Clip {
	refuseKeys(r, "a clip that has a file", "sheet", "row", "frames", "first", "tag", "duration")
	file, err := mesh.LoadAny(r.Sim.Catalog.Library, meshKey(r.Get("file")))
	r.Get("file").Check(err)
	animation := chosenAnimation(r, file.Rig.Animations)
	r.Get("file").Check(animation.Err)
	var moments []anim.Moment
	events := r.Get("events").Record(nil)
	for _, name := range events.Names() {
		for _, at := range oneOrMany(events.Get(name)) {
			if size(at) > animation.Seconds+anim.ShortestFrame {
				at.Fail("the event %q is at %v seconds, and the animation ends at %.4g", name, at.Number(), animation.Seconds)
			} else if len(moments) == mostMarks {
				at.Fail("a clip can have %d events", mostMarks)
			}
			moments = append(moments, anim.Moment{Seconds: at.Number(), Name: name})
		}
	}
	return anim.MotionClip(animation, moments, r.Get("loop").Bool(), r.Get("fade").Or(usualFade).Between(0, space3d.LongestFade))
}

func chosenAnimation(r script.Record, all []*mesh.Animation) *mesh.Animation {
	given := r.Get("animation")
	if len(all) == 0 {
		r.Get("file").Fail("%s has no animations", r.Get("file").String())
	} else if given.Nil() && len(all) == 1 {
		return all[0]
	}
	var names []string
	for _, animation := range all {
		names = append(names, animation.Name)
	}
	if given.Nil() {
		given.Want(fault.Shorten(fault.Alternatives(names), 200))
	}
	if !slices.Contains(names, given.String()) {
		given.Fail("%s", fault.Unknown("animation", given.String(), names))
	}
	return all[slices.Index(names, given.String())]
}

// refuseKeys fails if a record has any of some keys.
func refuseKeys(r script.Record, what string, keys ...string) {
	for _, key := range keys {
		if !r.Get(key).Nil() {
			r.Get(key).Want("left out of " + what)
		}
	}
}
