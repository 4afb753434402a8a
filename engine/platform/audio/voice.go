package audio

import (
	"math"

	"perigee/engine/base/vfs"
	"perigee/engine/sim/sound"
)

// glideSeconds is the least time that a change takes. A jump would be heard as a click.
const glideSeconds = 0.015

// ramp is a value on its way to a goal.
type ramp struct{ now, goal, speed float64 }

func steady(value float64) ramp { return ramp{now: value, goal: value} }

// aim heads for a goal. If it is heading there already, it keeps its speed.
func (r *ramp) aim(goal, seconds float64) {
	if goal != r.goal {
		r.goal, r.speed = goal, math.Abs(goal-r.now)/max(seconds, glideSeconds)
	}
}

func (r *ramp) advance(seconds float64) {
	if most := r.speed * seconds; math.Abs(r.goal-r.now) <= most {
		r.now = r.goal
	} else {
		r.now += math.Copysign(most, r.goal-r.now)
	}
}

// voice is one file being played.
type voice struct {
	sound.Sound // its Tone is the goal of the ramps
	file        *vfs.File
	music       bool
	leader      *voice // the track that a layer keeps in step with

	volume, pitch, pan ramp
	gain, side         ramp // from its place
	ending             ramp // from 1 to 0, once it is stopped
	age                float64

	feed     *feed   // nil until the file is open
	frames   []frame // decoded and not yet played
	first    int     // how many frames were played before frames[0], counted from the start of the file
	position float64 // in the same count
	filling  bool    // a goroutine has the feed
	drained  bool    // no more frames will come
	done     bool
}

func newVoice(s sound.Sound, f *vfs.File) *voice {
	v := &voice{Sound: s, file: f, volume: steady(s.Volume), pitch: steady(s.Pitch), pan: steady(s.Pan), gain: steady(1), ending: steady(1)}
	if s.Fade > 0 {
		v.volume = ramp{}
		v.volume.aim(s.Volume, s.Fade)
	}
	return v
}

func (v *voice) setTone(t sound.Tone, seconds float64) {
	v.Tone = t
	v.volume.aim(t.Volume, seconds)
	v.pitch.aim(t.Pitch, seconds)
	v.pan.aim(t.Pan, seconds)
}

// stop fades the voice out, unless it will end sooner as it is.
func (v *voice) stop(seconds float64) {
	v.ending.goal, v.ending.speed = 0, max(v.ending.speed, v.ending.now/max(seconds, glideSeconds))
	v.done = v.done || v.age == 0 && (seconds == 0 || v.Loop) // it has not been heard, and with no device it never will be
}

func (v *voice) stopping() bool { return v.ending.goal == 0 }

// seconds returns the place in the file that is playing.
func (v *voice) seconds() float64 {
	if v.feed == nil {
		return v.Start
	}
	return float64(v.feed.loop.wrap(int(v.position))) / float64(v.feed.rate)
}

// stereo is the level of each speaker.
type stereo [2]float32

// shares returns how much of the file's two channels goes to each speaker. Panning keeps the power of a mono sound.
func (v *voice) shares(loudness float64) (toLeft, toRight stereo) {
	level := v.volume.now * v.gain.now * v.ending.now * loudness / math.MaxInt16
	pan := max(-1, min(1, v.pan.now+v.side.now))
	moved := math.Abs(pan)
	weak, strong := level*(1-moved), level*math.Sqrt(2-(1-moved)*(1-moved))/(1+moved)
	if pan < 0 {
		return stereo{float32(strong), float32(strong * moved)}, stereo{0, float32(weak)}
	}
	return stereo{float32(weak), 0}, stereo{float32(strong * moved), float32(strong)}
}

// step returns how many of the file's frames pass in one frame of output.
func (v *voice) step(rate int) float64 { return v.pitch.now * float64(v.feed.rate) / float64(rate) }

// mix adds one block of the voice to out. A stream that is late is silent, and keeps its time.
func (v *voice) mix(out []stereo, rate int, loudnessBefore, loudness float64) {
	seconds, step := float64(len(out))/float64(rate), v.step(rate)
	leftBefore, rightBefore := v.shares(loudnessBefore)
	for _, r := range [...]*ramp{&v.volume, &v.pitch, &v.pan, &v.gain, &v.side, &v.ending} {
		r.advance(seconds)
	}
	left, right := v.shares(loudness)
	start := v.position - float64(v.first)
	for i := range out {
		place := start + step*float64(i)
		at := int(place)
		if at >= len(v.frames) {
			break
		} else if place < 0 {
			continue
		}
		here, next := v.frames[at], v.frames[min(at+1, len(v.frames)-1)]
		fraction, t := float32(place-float64(at)), float32(i)/float32(len(out))
		l, r := lerp(float32(here[0]), float32(next[0]), fraction), lerp(float32(here[1]), float32(next[1]), fraction)
		out[i][0] += lerp(l*leftBefore[0]+r*leftBefore[1], l*left[0]+r*left[1], t)
		out[i][1] += lerp(l*rightBefore[0]+r*rightBefore[1], l*right[0]+r*right[1], t)
	}
	v.position += step * float64(len(out))
	v.age += seconds
	v.done = v.ending.now == 0 || v.drained && !v.Loop && v.position >= float64(v.first+len(v.frames))
}

func lerp(a, b, t float32) float32 { return a + (b-a)*t }
