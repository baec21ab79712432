package client

import (
	"testing"

	"glint/renderer/scene"
	"glint/sharedgame"
)

func TestAPushIsPredicted(t *testing.T) {
	eachLink(t, func(t *testing.T, frameMS int, delay sharedgame.Time) {
		p := onStage(t, frameMS, delay, "0 0 40", block("trigger_push", vec{100, -32, 0}, vec{164, 32, 16}, "angle", "-1", "speed", "15"))
		var highest float32
		p.film("+forward", 2.5, func(f *scene.Frame) { highest = max(highest, f.Camera.Eye[2]) })
		// From an eye of 66 and a trigger of 17, 600 a second rises by 225 more.
		if highest < 305 || highest > 311 || p.misses() > 0 {
			t.Errorf("the eye rises to %v, with %d misses", highest, p.misses())
		}
	})
}

func TestATeleportIsPredictedAndSeenOnce(t *testing.T) {
	eachLink(t, func(t *testing.T, frameMS int, delay sharedgame.Time) {
		p := onStage(t, frameMS, delay, "0 0 40", block("trigger_teleport", vec{100, -32, 0}, vec{164, 32, 96}, "target", "exit"),
			point("info_teleport_destination", "targetname", "exit", "origin", "-500 0 40", "angle", "90"))
		jumps, last := 0, p.look().Camera.Eye
		p.film("+forward", 1.5, func(f *scene.Frame) {
			eye, yaw := f.Camera.Eye, yawOf(f.Camera.Axes)
			if eye.Sub(last).Len() > 20 {
				jumps++
			}
			if last = eye; jumps == 0 && (eye[0] > 83 || yaw != 0) || jumps > 0 && (eye[0] < -500.01 || eye[0] > -499.99 || yaw != 90) {
				t.Fatalf("after %d jumps the eye is at %v and faces %v°", jumps, eye, yaw)
			}
		})
		if jumps != 1 || p.misses() > 0 || last[1] < 200 {
			t.Errorf("%d jumps and %d misses, to %v", jumps, p.misses(), last)
		}
	})
}
