package main

import (
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"glint/assets/assettest"
	"glint/assets/bsp"
)

func TestTheModeAndMaxclientsReserveThePlayersSlots(t *testing.T) {
	m := assettest.BoxMap([]bsp.Entity{
		assettest.Entity("worldspawn"), assettest.Entity("info_notnull", "targetname", "first"),
		assettest.Entity("info_notnull", "targetname", "peaceful", "spawnflags", "2048"), assettest.Entity("info_player_start", "origin", "0 0 24"),
	}, assettest.Room(mgl32.Vec3{-512, -512, 0}, mgl32.Vec3{512, 512, 256}))
	home := assettest.Files{"maps/room.bsp": assettest.Encode(t, m)}.Folder(t)
	for setup, want := range map[string][2]int{
		"wait": {2, 3}, "deathmatch 1": {9, 0}, "deathmatch 1; gamemode coop": {5, 6}, "maxclients 20": {21, 22},
		"maxclients 20; maxentities 16": {0, 0},
	} {
		got := script(t, home, setup+"; map room; wait 5; dumpstate s")
		s := readState(t, home, "s")
		if slots := [2]int{int(s.named("first").Number), int(s.named("peaceful").Number)}; got.status != 0 || slots != want {
			t.Errorf("%s: the map's entities are in the slots %v, want %v\n%s", setup, slots, want, got.err)
		}
	}
}
