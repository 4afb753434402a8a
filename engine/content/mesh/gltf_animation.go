package mesh

import (
	"errors"
	"fmt"
	"slices"

	"github.com/qmuntal/gltf"

	"perigee/engine/base/fault"
)

// longestAnimation is in seconds.
const longestAnimation = 86400

var properties = map[gltf.TRSProperty]int{gltf.TRSTranslation: translation, gltf.TRSRotation: rotation, gltf.TRSScale: scale}

// addBone makes a bone of a node, whose parent is already one.
func (r *reader) addBone(index, parent, depth int, local Matrix) {
	node, rig := r.Nodes[index], r.file.Rig
	t, q, s := node.Translation, value(node.RotationOrDefault()), node.Scale
	rest := [3]value{{t[0], t[1], t[2]}, q.unit(), {s[0], s[1], s[2]}}
	r.bones[index] = len(rig.Bones)
	if _, taken := rig.byName[node.Name]; !taken && node.Name != "" {
		rig.byName[node.Name] = len(rig.Bones)
	}
	rig.Bones = append(rig.Bones, Bone{Name: node.Name, Depth: depth, parent: parent, rest: rest, local: AffineOf(local)})
}

// animations reads them all. A damaged one gives a warning, since a game that never plays it has no fault.
func (r *reader) animations() {
	r.numbersRead = 0 // they have an allowance of their own
	r.times = map[int][]float64{}
	for i, source := range r.Animations {
		a := &Animation{Name: fmt.Sprint(i), rig: r.file.Rig, tracks: map[int]*track{}}
		if source != nil && source.Name != "" {
			a.Name = source.Name
		}
		if err := r.animation(source, a); err != nil {
			refusal := fault.At(r.shown, 0, "the animation %q cannot be played: %v", fault.Shorten(a.Name, 60), err)
			a.Err = refusal
			if len(r.file.Warnings) == 0 {
				r.file.Warnings = append(r.file.Warnings, refusal)
			}
		}
		r.file.Rig.Animations = append(r.file.Rig.Animations, a)
	}
}

func (r *reader) animation(source *gltf.Animation, a *Animation) error {
	if source == nil {
		return errors.New("it is empty")
	}
	for _, channel := range source.Channels {
		if channel == nil {
			continue
		}
		sampler, err := item("sampler", source.Samplers, channel.Sampler)
		if err != nil {
			return err
		}
		times, err := r.keyTimes(sampler.Input)
		if err != nil {
			return err
		}
		a.Seconds = max(a.Seconds, times[len(times)-1])
		property, moves := properties[channel.Target.Path]
		if !moves || channel.Target.Node == nil {
			continue // morph targets, and what extensions animate
		}
		if _, err := item("node", r.Nodes, *channel.Target.Node); err != nil {
			return err
		}
		bone, inScene := r.bones[*channel.Target.Node]
		if !inScene {
			continue
		}
		if a.tracks[bone] == nil {
			a.tracks[bone] = &track{}
		}
		a.tracks[bone][property], err = r.curve(sampler, times, property == rotation)
		if err != nil {
			return err
		}
	}
	return nil
}

// keyTimes reads an accessor of times once, since most curves share theirs.
func (r *reader) keyTimes(index int) ([]float64, error) {
	if times := r.times[index]; times != nil {
		return times, nil
	}
	times, err := r.accessor(index, 1)
	if err != nil {
		return nil, err
	} else if !slices.IsSorted(times.numbers) {
		return nil, fmt.Errorf("the times in accessor %d go backwards", index)
	} else if times.numbers[times.count()-1] > longestAnimation {
		return nil, fmt.Errorf("it is longer than %d seconds", longestAnimation)
	}
	r.times[index] = times.numbers
	return times.numbers, nil
}

func (r *reader) curve(sampler *gltf.AnimationSampler, times []float64, turns bool) (*curve, error) {
	c := &curve{times: times, interpolation: sampler.Interpolation, turns: turns}
	width, wanted := 3, len(times)
	if turns {
		width = 4
	}
	if c.interpolation == gltf.InterpolationCubicSpline {
		wanted *= 3
	}
	values, err := r.accessor(sampler.Output, width)
	if err != nil {
		return nil, err
	} else if values.count() != wanted {
		return nil, fmt.Errorf("accessor %d has %d values, and its times need %d", sampler.Output, values.count(), wanted)
	}
	c.values = make([]value, wanted)
	for i := range c.values {
		copy(c.values[i][:], values.at(i))
	}
	for i := range times {
		if turns {
			*c.key(i) = c.key(i).unit()
		}
	}
	return c, nil
}
