package script_test

import (
	"testing"

	"glint/server/internal/game"
)

func TestMoveToGlidesAndCarries(t *testing.T) {
	r := prepare(t, wall("lift", "0 300 0"), wall("sign", "99 300 0", "movewith", "lift"))
	r.Stand(vec{0, 300, 69}, 0)
	r.Run(0.5)
	feet := r.Player.State.Origin
	r.start(`
		local lift = the("lift")
		lift:MoveTo({0, 300, 100}, 2, 0.5)
		Timer.Every(1.025, function() print(lift.moving, math.floor(lift.velocity.z), lift.center.x) end)`)
	r.Run(0.5)
	r.WantAt("lift", vec{0, 300, 100.0 / 6}) // half of 0.5 s at the top speed, which is 100 in 1.5 s
	r.Run(1.6)
	r.WantAt("lift", vec{0, 300, 100})
	r.WantAt("sign", vec{99, 300, 100})
	r.WantNear("the rider", r.Player.State.Origin, feet.Add(vec{0, 0, 100}))
	r.want("true 66 0", "false 0 0")
}

func TestOriginAnglesAndVelocity(t *testing.T) {
	r := prepare(t, wall("w", "0 300 0"), wall("spun", "300 0 0"), point("misc_model", "targetname", "prop", "model", "a.md2"))
	ball := r.Probe("ball", vec{-300, 0, 9}, game.MoveFly)
	r.start(`
		local player, w, spun, prop = Game.GetEntitiesForClassName("player")[1], the("w"), the("spun"), the("prop")
		player.origin, player.angles = {-100, -100, 200}, {0, 90, 0}
		print(player.origin.x, player.angles.y)
		player.velocity = {0, 0, 400}
		w.origin = {x = 0, y = 400, z = 10}
		w.velocity = {-50, 0, 0}
		prop.origin, prop.angles = {1, 2, 3}, {0, 45, 0}
		spun:TurnTo({0, 90, 0}, 1)
		spun.origin = {400, 0, 0}
		the("ball").velocity = {0, 100, 0}
		Timer.After(0.5, function() print(w.velocity.x, the("ball").moving) w:Stop() the("ball"):Stop() prop:MoveTo({1, 2, 13}, 0.25) end)`)
	r.Run(0.5)
	r.WantNear("the angles", r.The("spun").State.Angles, vec{0, 45, 0})
	r.WantNear("the player", r.Player.State.Origin, vec{-100, -100, 300})
	r.Run(1)
	r.want("-100 90", "-50 true")
	r.WantAt("w", vec{-25, 400, 10})
	r.WantAt("spun", vec{400, 0, 0})
	r.WantAt("prop", vec{1, 2, 13})
	r.WantNear("the prop's angles", r.The("prop").State.Angles, vec{0, 45, 0})
	r.WantNear("the ball", ball.State.Origin, vec{-300, 50, 9})
}

func TestAMovedDoorStillWorks(t *testing.T) {
	r := play(t, `
		function door_OnSignalIn(_, _, _, name) print(name) end
		the("door"):MoveTo({0, 0, 10}, 0.1)`,
		brush("func_door", vec{99, 0, 0}, vec{128, 8, 108}, "targetname", "door", "luaName", "door", "angle", "-1", "lip", "8", "wait", "-1"))
	r.Run(1)
	r.want()
	r.Trigger("door")
	r.Run(2)
	r.want("OnOpen", "OnOpened")
	r.WantAt("door", vec{0, 0, 100})
}
