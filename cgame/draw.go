package cgame

import (
	"time"

	"glint/assets/sprite"
	"glint/cgame/internal/fx"
	"glint/cgame/internal/looks"
	"glint/renderer/scene"
	"glint/sharedgame"
)

// Draw fills a frame with the world at a time of the server's. A snapshot must have come, and LoadLooks have succeeded.
func (g *Game) Draw(frame *scene.Frame, view View, fov float32, at time.Duration) {
	frame.World, g.looks.YellowTeam = g.looks.World, g.YellowTeam
	frame.Camera = scene.Camera{Eye: view.Eye, Axes: sharedgame.Rotation(view.Angles), FOV: fov}
	frame.Camera.Within, _ = g.looks.LiquidAt(0, view.Eye)
	frame.Time, frame.TextureFrame = at.Seconds(), textureFrame(sharedgame.EffectsAnimAll, 0, at)
	g.drawStyles(frame, at)

	m := g.momentAt(at, view.Lead)
	clear(g.uses)
	g.beginEffects(frame, &m)
	for i := range m.to.Entities {
		if to := &m.to.Entities[i]; !g.HideEntities || to.Type == sharedgame.EntityLight {
			from, to := g.animated(to, &m)
			g.drawEntity(frame, from, to, &m)
		}
	}
	g.findNames(&view, &m)
	g.drawLantern(frame) // before the lasers, whose glow is too little to see by
	if !g.HideEntities {
		g.drawOwnBody(frame, &view, &m)
		g.drawFixtures(frame, &m)
		g.drawLasers(frame, &m)
		g.drawArms(frame, view, &m)
		g.drawEffects(frame, view, &m)
	}
}

// drawArms adds the view weapon, the projectiles and the flashes.
func (g *Game) drawArms(frame *scene.Frame, view View, m *moment) {
	if g.hands.shown = false; !view.Outside && !g.HideWeapon {
		g.drawViewWeapon(frame, view, m)
	}
	for i := range m.to.Entities {
		if to := &m.to.Entities[i]; to.Type == sharedgame.EntityMissile {
			g.drawMissile(frame, m.earlier(to), to, m)
		}
	}
	g.drawForeseenMissiles(frame, m)
	g.drawDeeds(m)
}

// sceneID names an entity to the renderer. It changes when the entity jumps.
func sceneID(s *sharedgame.EntityState) uint32 { return uint32(s.Number) | uint32(s.Teleports)<<16 }

func (g *Game) drawEntity(frame *scene.Frame, from, to *sharedgame.EntityState, m *moment) {
	place, name := g.placeOf(from, to, m), g.ModelName(to.Model)
	switch to.Type {
	case sharedgame.EntityLight:
		if to.Light.Strength > 0 {
			frame.Lights = append(frame.Lights, looks.Light(place.Origin, place.Angles, to.Light))
		}
		return
	case sharedgame.EntityPlayer:
		if to.Number == g.stream.Gamestate.Player {
			return
		}
	case sharedgame.EntityMissile:
		return
	case sharedgame.EntityPushTrigger, sharedgame.EntityTeleportTrigger:
		if _, isBrush := sharedgame.BrushModel(name); isBrush {
			return
		}
	default:
	}
	// A name can come later than the first snapshot that uses it.
	if name != "" && to.Render&sharedgame.RenderBeam == 0 {
		g.drawModel(frame, sceneID(to), name, place, from, to, m)
	}
}

// drawModel returns the instance that it adds, after which come those of the models attached to it.
func (g *Game) drawModel(frame *scene.Frame, id uint32, name string, place sharedgame.Pose, from, to *sharedgame.EntityState, m *moment) *scene.Instance {
	if sprite.Named(name) {
		g.drawSprite(frame, name, place.Origin, to, m.at)
		return &g.effects.nothing
	}
	figure, own := g.looks.Figure(name), len(frame.Instances)
	place = figure.Stance(to, place)
	place.Angles[sharedgame.Yaw] += fx.Spin(to.Effects, m.at)
	frame.Instances = append(frame.Instances, scene.Instance{
		ID: id, Model: g.looks.Model(name, to.Skin), Origin: place.Origin, Axes: sharedgame.Rotation(place.Angles),
	})
	instance := &frame.Instances[own]
	if fx.Dress(instance, to, m.at); to.Render&sharedgame.RenderCustomSkin != 0 {
		instance.Model = g.looks.Reskinned(name, to.Skin)
	}
	if brush, isBrush := sharedgame.BrushModel(name); isBrush {
		g.animateTextures(instance, to, m.at)
		if liquid, within := g.looks.LiquidAt(brush, instance.Axes.Transpose().Mul3x1(frame.Camera.Eye.Sub(place.Origin))); within {
			frame.Camera.Within = liquid
		}
	} else {
		p := postureOf(from, to, m)
		if geometry := instance.Model.Geometry; to.Effects&cycles != 0 {
			p.frames = cycled(to, max(len(geometry.Frames), len(geometry.Poses)), m.at)
		}
		g.pose(frame, instance, figure, p)
		g.drawAttached(frame, *instance, figure, to, m.at)
	}
	return &frame.Instances[own]
}
