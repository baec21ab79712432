package cgame

import (
	"time"

	"glint/cgame/internal/looks"
	"glint/renderer/scene"
	"glint/sharedgame"
	"glint/sharedgame/skeleton"
)

// textureStep is how long each frame of the world's animated textures lasts.
const textureStep = 500 * time.Millisecond

// Draw fills a frame with the world at a time of the server's. A snapshot must have come, and LoadLooks have succeeded.
func (g *Game) Draw(frame *scene.Frame, view View, fov float32, at time.Duration) {
	frame.World = g.looks.World
	frame.Camera = scene.Camera{Eye: view.Eye, Axes: sharedgame.Rotation(view.Angles), FOV: fov}
	frame.Camera.Within, _ = g.looks.LiquidAt(0, view.Eye)
	frame.Time, frame.TextureFrame = at.Seconds(), int(max(at, 0)/textureStep)
	g.drawStyles(frame, at)

	m := momentAt(&g.stream.Snapshots, at)
	m.lead = view.Lead
	for i := range m.to.Entities {
		to := &m.to.Entities[i]
		g.drawEntity(frame, m.earlier(to), to, &m)
	}
	g.drawLantern(frame)
}

// sceneID names an entity to the renderer. It changes when the entity jumps.
func sceneID(s *sharedgame.EntityState) uint32 { return uint32(s.Number) | uint32(s.Teleports)<<16 }

func (g *Game) drawEntity(frame *scene.Frame, from, to *sharedgame.EntityState, m *moment) {
	place := g.placeOf(from, to, m)
	origin, angles := place.Origin, place.Angles
	switch to.Type {
	case sharedgame.EntityLight:
		if to.Light.Strength > 0 {
			frame.Lights = append(frame.Lights, looks.Light(origin, angles, to.Light))
		}
		return
	case sharedgame.EntityPlayer:
		if to.Number == g.stream.Gamestate.Player {
			return
		}
		angles[sharedgame.Pitch] = 0 // that of the view; the body stays upright
	case sharedgame.EntityGeneral, sharedgame.EntityPusher:
	}

	// A name can come later than the first snapshot that uses it.
	name := g.ModelName(to.Model)
	if name == "" {
		return
	}
	instance := scene.Instance{ID: sceneID(to), Model: g.looks.Model(name, to.Skin), Origin: origin, Axes: sharedgame.Rotation(angles)}
	if from.Model != to.Model {
		from = to
	}
	if brush, isBrush := sharedgame.BrushModel(name); isBrush {
		instance.TextureFrame = int(to.Frame)
		if liquid, within := g.looks.LiquidAt(brush, instance.Axes.Transpose().Mul3x1(frame.Camera.Eye.Sub(origin))); within {
			frame.Camera.Within = liquid
		}
	} else {
		g.pose(frame, &instance, from, to, m)
	}
	frame.Instances = append(frame.Instances, instance)
}

// pose blends from one snapshot's frame to the next's, under the clips that play.
func (g *Game) pose(frame *scene.Frame, instance *scene.Instance, from, to *sharedgame.EntityState, m *moment) {
	geometry := instance.Model.Geometry
	g.samples = append(g.samples[:0], skeleton.Sample{From: int(from.Frame), To: int(to.Frame), Blend: m.share, Weight: 1})
	for _, layer := range to.Layers {
		if layer.Weight > 0 && int(layer.Clip) < len(geometry.Clips) {
			sample := skeleton.SampleClip(geometry.Clips[layer.Clip], sharedgame.TimeOf(m.at)-layer.Start)
			sample.Weight = float32(layer.Weight) / 255
			g.samples = append(g.samples, sample)
		}
	}
	if geometry.Skeletal() {
		instance.FirstBone = len(frame.Bones)
		frame.Bones = g.poser.Pose(geometry, g.samples, frame.Bones)
		return
	}
	// Whole frames cannot be layered, so the last that outweighs those before it shows.
	for _, sample := range g.samples {
		if sample.Weight >= 0.5 {
			instance.From, instance.To, instance.Blend = sample.From, sample.To, sample.Blend
		}
	}
}
