package space3d

import "perigee/engine/content/drawlist"

// mostBonesPosed bounds the work of one frame. Models past it are drawn as their files were saved.
const mostBonesPosed = 100_000

// Stage returns what there is to draw, or nil while there is no view.
func (s *Space) Stage(between, seconds float64) *drawlist.Stage {
	if !s.Orbit.Active {
		return nil
	}
	stage := &drawlist.Stage{Lens: s.Orbit.between(between), Sky: s.Sky, Seconds: seconds}
	followed := s.node(s.Orbit.Target)
	tooClose := followed != nil && s.Orbit.inside(s.Transform(followed, between).Col(3).Vec3(), stage.Lens.At)
	bonesLeft := mostBonesPosed
	for _, row := range s.Rows() {
		n := &row.Data
		model := s.Models.Get(n.Model)
		if model == nil || !row.Live() {
			continue
		}
		thing := drawlist.Thing{Meshes: model.Meshes, Tint: n.Tint, Still: n.Blocks == BlocksAll}
		alpha, hidden := 1.0, false
		s.eachAncestor(n, func(link *Node) {
			alpha, hidden = alpha*(1-link.Clear), hidden || link.Hidden
			thing.Still = thing.Still && !link.moving()
			thing.ShadowOnly = thing.ShadowOnly || tooClose && link == followed
		})
		if hidden || alpha == 0 {
			continue
		}
		thing.Transform, thing.Clear = s.Transform(n, between), 1-alpha
		posture := s.postures.Get(row.Entity)
		if posture == nil || bonesLeft < 0 {
			stage.Things = append(stage.Things, thing)
			continue
		}
		thing.Meshes = model.Fixed
		if len(thing.Meshes) > 0 {
			stage.Things = append(stage.Things, thing)
		}
		for i := range model.Figures {
			if figure := &model.Figures[i]; len(figure.Meshes) > 0 {
				poser := s.poser(figure, posture, between)
				thing.Meshes, thing.Bones, thing.Still = figure.Meshes, poser.AppendAll(nil), false
				stage.Things = append(stage.Things, thing)
				bonesLeft -= len(thing.Bones)
			}
		}
	}
	return stage
}
