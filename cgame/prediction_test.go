package cgame

import (
	"testing"

	"glint/sharedgame"
	"glint/sharedgame/protocol"
)

var forward = sharedgame.Command{Forward: sharedgame.FullMove}

func standing(t *testing.T) (*Game, *Prediction) {
	g := newGame(t, nil)
	g.Reconcile(&protocol.Snapshot{Player: sharedgame.PlayerState{Move: sharedgame.MoveState{Gravity: 800, Origin: vec{0, 0, 24.1}}}})
	return g, &g.Prediction
}

func (p *Prediction) runFor(commands int, command sharedgame.Command) {
	for range commands {
		p.Run(p.newest+1, command)
	}
}

func (p *Prediction) eyeNow() vec { return p.Sight(forward, 0).Eye }

func TestOnlyAnUnforeseenDifferenceIsAMiss(t *testing.T) {
	for _, c := range []struct {
		what   string
		change func(*sharedgame.PlayerState)
		misses int
		moved  vec // the origin at once
		seen   vec // the eye at once
	}{
		{"agreement", func(*sharedgame.PlayerState) {}, 0, vec{}, vec{}},
		{"a push", func(s *sharedgame.PlayerState) { s.Move.Origin[1] += 10 }, 1, vec{0, 10, 0}, vec{}},
		{"a far push", func(s *sharedgame.PlayerState) { s.Move.Origin[1] += 100 }, 1, vec{0, 100, 0}, vec{0, 100, 0}},
		{"a teleport", func(s *sharedgame.PlayerState) { s.Move.Origin[1] += 10; s.Teleports++ }, 0, vec{0, 10, 0}, vec{0, 10, 0}},
	} {
		g, p := standing(t)
		p.runFor(20, forward)
		server := sharedgame.PlayerState{Move: *p.State()}
		p.runFor(30, forward)
		origin, eye := p.State().Origin, p.eyeNow()
		c.change(&server)
		g.Reconcile(&protocol.Snapshot{LastCommand: 20, Player: server})
		if moved, seen := p.State().Origin.Sub(origin), p.eyeNow().Sub(eye); p.Checked != 1 || p.Misses != c.misses || !near(moved, c.moved) || !near(seen, c.seen) {
			t.Errorf("%s: %d checked, %d missed, the origin moves by %v and the eye by %v", c.what, p.Checked, p.Misses, moved, seen)
		}
		p.runFor(40, forward)
		if behind := p.eyeNow().Sub(p.State().Origin); behind.Sub(vec{0, 0, 22}).Len() > 0.15 {
			t.Errorf("%s: 200 ms later the eye is at %v from the origin", c.what, behind)
		}
	}
}

func TestTheEyeNeverJumps(t *testing.T) {
	_, p := standing(t)
	last, highest := p.eyeNow(), float32(0)
	for i := range 300 {
		command := forward
		if i > 200 {
			command.Buttons = sharedgame.ButtonCrouch
		}
		for _, share := range []float32{0, 0.25, 0.5, 0.75, 1} {
			eye := p.Sight(command, share).Eye
			if step := eye.Sub(last).Len(); step > 1 || share == 0 && step > 1e-4 {
				t.Fatalf("in command %d the eye goes from %v to %v", i, last, eye)
			}
			last, highest = eye, max(highest, eye[2])
		}
		p.runFor(1, command)
	}
	if highest < 61.5 || last[2] > 38.2 {
		t.Errorf("the eye rises to %v and ends at %v, want 62 on the step and 38 crouched", highest, last[2])
	}
}

func TestPredictionStopsAtWhatTheSnapshotHolds(t *testing.T) {
	g, p := standing(t)
	box := sharedgame.Box{Mins: vec{-16, -16, -24}, Maxs: vec{16, 16, 32}}
	g.Reconcile(&protocol.Snapshot{Player: sharedgame.PlayerState{Move: *p.State()}, Entities: []state{
		{Number: 1, Solid: sharedgame.SolidBox, Box: box, Contents: sharedgame.MaskPlayerSolid, Origin: vec{40, 0, 24}}, // the player's own
		{Number: 2, Solid: sharedgame.SolidBox, Box: box, Contents: sharedgame.MaskPlayerSolid, Origin: vec{100, 0, 24}},
	}})
	p.runFor(200, forward)
	if x := p.State().Origin[0]; x < 67.9 || x > 68 {
		t.Errorf("the player stops at x = %v, want 68", x)
	}
}
