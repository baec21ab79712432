package client

import (
	"fmt"
	"testing"

	"glint/renderer/scene"
	"glint/sharedgame"
	"glint/sharedgame/netchan"
)

// A mover that is catching up goes half as fast again, and the clock of commands may gain a twentieth.
const haste = 1.5 * 1.06

// lift rises by 400 at 200 a second, waits for half a second, and comes back.
func lift() thing {
	return block("func_door", vec{-128, -128, 0}, vec{128, 128, 16}, "targetname", "lift", "angle", "-1", "lip", "-384", "speed", "200", "wait", "0.5")
}

// ride films a player who stands on the first instance, which goes at a speed and gets so far from its start.
func (p *player) ride(script string, seconds float64, speed, far float32) {
	p.t.Helper()
	var platform, eye gauge
	p.film(script, seconds, func(f *scene.Frame) {
		platform.add(f.Instances[0].Origin)
		eye.add(within(&f.Instances[0], f.Camera.Eye))
	})
	p.t.Logf("the eye slips by %.4f; the platform's top speed is %.0f", eye.drift, platform.stride*1000/float32(p.settings.fixedTime.Get()))
	if eye.drift > 0.1 {
		p.t.Errorf("the eye slips by %v on the platform", eye.drift)
	}
	if limit := haste * speed * float32(p.settings.fixedTime.Get()) / 1000; platform.stride > limit || platform.drift < far-10 || platform.drift > far+0.01 {
		p.t.Errorf("the platform gets %v far, want %v; it goes %v in a frame, want at most %v", platform.drift, far, platform.stride, limit)
	}
}

func TestTheEyeKeepsItsPlaceOnALift(t *testing.T) {
	eachLink(t, func(t *testing.T, frameMS int, delay sharedgame.Time) {
		p := onStage(t, frameMS, delay, "0 0 60", lift())
		p.ride("record ride; wait 2; ent_use lift", 6, 200, 400)
		p.do("stop; demo ride")
		p.ride("", 5.8, 200, 400)
	})
}

func TestSteadyRidingCausesNoMissAndIsDrawnWhereItCollides(t *testing.T) {
	eachLink(t, func(t *testing.T, frameMS int, delay sharedgame.Time) {
		p := onStage(t, frameMS, delay, "0 0 60", lift())
		p.film("ent_use lift", 1.3, func(*scene.Frame) {})
		before := p.report().Prediction
		p.film("+moveleft; +left; +speed", 0.4, func(f *scene.Frame) {
			// The predicted feet are those of the last whole command, in which the lift rises by 1.
			if feet, top := p.session.player().Origin[2]-36, f.Instances[0].Origin[2]+16; top-feet < -0.1 || top-feet > 1 {
				t.Fatalf("the feet are at %v and the lift is drawn at %v", feet, top)
			}
		})
		if after := p.report().Prediction; after.Misses > before.Misses || after.Checked < before.Checked+10 {
			t.Errorf("from %+v to %+v", before, after)
		}
	})
}

func TestARiderTurnsWithItsGround(t *testing.T) {
	eachLink(t, func(t *testing.T, frameMS int, delay sharedgame.Time) {
		p := onStage(t, frameMS, delay, "150 0 60",
			block("func_door_rotating", vec{-256, -256, 0}, vec{256, 256, 16}, "targetname", "disc", "distance", "170", "wait", "-1"))
		for _, script := range []string{"record ride; wait 2; ent_use disc", "stop; demo ride"} {
			var eye, gaze gauge
			var yaw float32
			p.film(script, 3, func(f *scene.Frame) {
				eye.add(within(&f.Instances[0], f.Camera.Eye))
				yaw = yawOf(f.Camera.Axes)
				gaze.add(vec{yaw - yawOf(f.Instances[0].Axes)})
			})
			if eye.drift > 0.1 || gaze.drift > 0.05 || yaw < 169.9 || yaw > 170.1 {
				t.Errorf("%s: the eye slips by %v and turns by %v° on the disc, and ends at %v°", script, eye.drift, gaze.drift, yaw)
			}
		}
	})
}

func TestADoorThatThePlayerBlocksIsNotDrawnThroughThem(t *testing.T) {
	eachLink(t, func(t *testing.T, frameMS int, delay sharedgame.Time) {
		// The player stands at the wall, from x = 991 on. The door would reach the wall.
		p := onStage(t, frameMS, delay, "1007 0 40",
			block("func_door", vec{800, -64, 0}, vec{824, 64, 128}, "targetname", "press", "angle", "0", "lip", "-176", "wait", "-1"))
		var nearest float32
		p.film("god; ent_use press", 3, func(f *scene.Frame) { nearest = max(nearest, 824+f.Instances[0].Origin[0]) })
		if nearest < 990 || nearest > 992.6 {
			t.Errorf("the door's face gets to %v, want the player's side at 992", nearest)
		}
	})
}

func TestWhatMovesWithALiftStaysOnIt(t *testing.T) {
	eachLink(t, func(t *testing.T, frameMS int, delay sharedgame.Time) {
		p := onStage(t, frameMS, delay, "-300 0 40", lift(),
			block("func_wall", vec{0, 0, 16}, vec{8, 8, 64}, "movewith", "lift", "targetname", "post"),
			point("misc_model", "model", "flag", "origin", "4 4 80", "movewith", "post"),
			point("misc_explobox", "origin", "-64 -64 18"),
			point("light_spotlight", "origin", "0 0 100", "movewith", "post"),
			point("target_laser", "origin", "50 50 100", "movewith", "lift", "spawnflags", "1"))
		for _, script := range []string{"record ride; wait 2; ent_use lift", "stop; demo ride"} {
			var platform gauge
			var riders [6]gauge
			p.film(script, 4, func(f *scene.Frame) {
				platform.add(f.Instances[0].Origin)
				for i, at := range [...]vec{f.Instances[1].Origin, f.Instances[2].Origin, f.Instances[3].Origin, f.Lights[0].Position, f.Beams[0].Start, f.Beams[0].End} {
					riders[i].add(within(&f.Instances[0], at))
				}
			})
			for i, name := range [...]string{"post", "flag", "barrel", "light", "laser", "laser's end"} {
				if riders[i].drift > 0.1 || platform.drift < 390 {
					t.Errorf("%s: the %s slips by %v in a ride of %v", script, name, riders[i].drift, platform.drift)
				}
			}
		}
	})
}

// square is a train that goes round four corners at 200 a second, climbing and falling. It stays at the third for a while.
func square() []thing {
	return []thing{
		block("func_train", vec{-128, -128, 0}, vec{128, 128, 16}, "targetname", "train", "target", "b", "speed", "200", "spawnflags", "18"),
		point("path_corner", "targetname", "b", "target", "c", "origin", "160 0 120"),
		point("path_corner", "targetname", "c", "target", "d", "origin", "160 200 120"),
		point("path_corner", "targetname", "d", "target", "a", "origin", "0 200 0", "wait", "0.31"),
		point("path_corner", "targetname", "a", "target", "b", "origin", "0 0 0"),
	}
}

func TestTheEyeKeepsItsPlaceOnATrain(t *testing.T) {
	eachLink(t, func(t *testing.T, frameMS int, delay sharedgame.Time) {
		p := onStage(t, frameMS, delay, "0 0 60", square()...)
		far := vec{160, 200, 120}.Len()
		p.ride("record ride; wait 2; ent_use train on", 5, 200, far)
		p.do("stop; demo ride")
		p.ride("", 4.8, 200, far)
	})
}

func TestATrainTakesItsCornersWithoutMissOrHesitation(t *testing.T) {
	eachLink(t, func(t *testing.T, frameMS int, delay sharedgame.Time) {
		p := onStage(t, frameMS, delay, "0 0 60", square()...)
		p.film("ent_use train on", 2.2, func(*scene.Frame) {})
		var train gauge
		misses, standing := p.misses(), 0
		p.film("", 4.325, func(f *scene.Frame) { // one round
			if train.frames > 0 && f.Instances[0].Origin == train.last {
				standing += frameMS
			}
			train.add(f.Instances[0].Origin)
		})
		if p.misses() > misses || train.stride > 1.06*0.2*float32(frameMS) || standing > 335 || standing < 315-2*frameMS {
			t.Errorf("%d misses; it goes up to %v in a frame, and stands for %d ms, want 325", p.misses()-misses, train.stride, standing)
		}

		// A stop cannot be foreseen, so the train is drawn past it and comes back.
		var eye gauge
		p.film("ent_use train off", 2, func(f *scene.Frame) { eye.add(within(&f.Instances[0], f.Camera.Eye)) })
		if drawn := p.look().Instances[0].Origin; eye.drift > 0.1 || drawn != p.report().Entities[3].Origin {
			t.Errorf("as it stops the eye slips by %v; it is drawn at %v and is %+v", eye.drift, drawn, p.report().Entities[3])
		}
	})
}

func TestARotatorAndAConveyorCauseNoMiss(t *testing.T) {
	eachLink(t, func(t *testing.T, frameMS int, delay sharedgame.Time) {
		p := onStage(t, frameMS, delay, "150 0 60", block("func_rotating", vec{-256, -256, 0}, vec{256, 256, 16}, "spawnflags", "1", "speed", "120"))
		var gaze gauge
		misses := p.misses()
		p.film("", 4, func(f *scene.Frame) { gaze.add(f.Instances[0].Axes.Transpose().Mul3x1(f.Camera.Axes.Col(0))) })
		if p.film("+forward; +left; +speed", 1, func(*scene.Frame) {}); gaze.drift > 0.001 || p.misses() > misses {
			t.Errorf("on the rotator the gaze slips by %v, with %d misses", gaze.drift, p.misses()-misses)
		}

		p = onStage(t, frameMS, delay, "0 0 60", block("func_conveyor", vec{-512, -512, 0}, vec{512, 512, 16}, "spawnflags", "1", "angle", "90", "speed", "60"))
		var eye gauge
		misses = p.misses()
		p.film("", 2, func(f *scene.Frame) { eye.add(f.Camera.Eye) })
		if way := eye.last.Sub(eye.first); way.Sub(vec{0, 120, 0}).Len() > 5 || eye.stride > 1.06*0.06*float32(frameMS) || p.misses() > misses {
			t.Errorf("the conveyor carries the eye by %v, up to %v in a frame, with %d misses", way, eye.stride, p.misses()-misses)
		}
	})
}

func TestARideIsSmoothOnABadNetwork(t *testing.T) {
	for seed := range uint64(4) {
		p := onStage(t, 8, 0, "0 0 60", square()...)
		p.host.faults = netchan.Faults{Delay: 75, Jitter: 30, Loss: 0.15, Duplicate: 0.05, Seed: seed}
		p.do("map stage; wait 400")
		p.ride("ent_use train on", 6, 220, vec{160, 200, 120}.Len()) // lost news makes for a little more haste
	}
}

func TestAJumpFromAMoverThatIsCatchingUpIsSmooth(t *testing.T) {
	for wait := 0; wait <= 100; wait += 20 {
		p := onStage(t, 4, 75, "0 0 60", lift())
		var eye gauge
		p.film(fmt.Sprintf("ent_use lift; wait %d; +moveup; wait 5; -moveup", wait), 1.8, func(f *scene.Frame) {
			if eye.add(f.Camera.Eye); f.Camera.Eye[2]-f.Instances[0].Origin[2] < 16+66-0.5 {
				t.Fatalf("after %d frames: the eye is at %v, and has sunk toward the lift at %v", wait, f.Camera.Eye, f.Instances[0].Origin)
			}
		})
		// Unhidden, the lift's start would move the eye by over 30 at once.
		if eye.stride > 5 || eye.drift < 250 {
			t.Errorf("after %d frames: the eye goes %+v", wait, eye)
		}
	}
}
