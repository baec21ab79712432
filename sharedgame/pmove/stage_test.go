package pmove_test

import (
	"testing"

	"glint/assets/assettest"
	"glint/sharedgame"
	"glint/sharedgame/collide"
	"glint/sharedgame/pmove"
)

func TestAConveyorCarriesAlongAWall(t *testing.T) {
	var stage pmove.Stage
	stage.Scene.Map = collide.New(assettest.BoxMap(nil, assettest.Room(vec{-500, -500, 0}, vec{46, 500, 200}), []brush{block(-500, 500, 8)}))
	stage.Add(&sharedgame.EntityState{
		Number: 5, Solid: sharedgame.SolidBrush, Velocity: vec{60, 80, 0},
		Motion: sharedgame.Motion{Travel: sharedgame.Rest(vec{}), Turn: sharedgame.Rest(vec{})},
	}, 1)
	state := sharedgame.MoveState{Origin: vec{0, 0, 32.1}, Gravity: 800}
	for number := range int64(201) { // the first finds the ground
		stage.Run(&state, idle, sharedgame.CommandEnd(number))
	}
	if state.Origin.Sub(vec{30, 80, 32}).Len() > 0.1 || state.Velocity != (vec{}) {
		t.Errorf("after a second the player is at %v, with a velocity of %v", state.Origin, state.Velocity)
	}
}
