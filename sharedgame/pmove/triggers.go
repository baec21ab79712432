package pmove

import (
	"glint/sharedgame"
	"glint/sharedgame/collide"
)

// Trigger foresees what a push or teleport trigger does to a player who has just run a command, and reports a teleport.
// Call it for the entities by rising number, until one teleports. It passes over any other entity.
//
// Such a trigger is the brushes of its model, or without one its box. A push sets the player's velocity to its own.
// A teleport puts the player at the end of its Beam, at rest and looking along its Angles.
func (st *Stage) Trigger(s *sharedgame.MoveState, cmd sharedgame.Command, e *sharedgame.EntityState, brushModel int) (teleported bool) {
	pushes := e.Type == sharedgame.EntityPushTrigger
	if !pushes && e.Type != sharedgame.EntityTeleportTrigger || e.Solid != sharedgame.SolidTrigger ||
		s.Mode == sharedgame.MoveNoclip || s.Mode == sharedgame.MoveDead || s.Flags&sharedgame.MoveBodiless != 0 {
		return false
	}
	reach, bounds := Hull(s).At(s.Origin).Grown(1), e.Box.At(e.Origin)
	brushes := collide.Body{Model: brushModel, Origin: e.Origin}
	if !reach.Touches(&bounds) || brushModel > 0 && !st.Scene.Map.Overlaps(&brushes, s.Origin, Hull(s), sharedgame.MaskAll) {
		return false
	}
	if pushes {
		s.Velocity = e.Velocity
		return false
	}
	s.Origin, s.Velocity, s.Timer = e.Beam.End, vec{}.array(), 0
	s.Flags &= sharedgame.MoveCrouched | sharedgame.MoveJumpHeld
	for i := range s.ViewAngles {
		s.ViewAngles[i] = sharedgame.AngleOf(e.Angles[i])
		s.DeltaAngles[i] = s.ViewAngles[i] - cmd.Angles[i]
	}
	return true
}
