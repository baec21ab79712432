package client

import (
	"fmt"
	"image"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"glint/assets/assettest"
	"glint/audio"
	"glint/audio/audiotest"
	"glint/renderer/scene"
	"glint/sharedgame"
)

// onRange has the player at x = -500, facing the far wall with a weapon drawn. Quake II's machinegun, rocket and grenade are there.
func onRange(t *testing.T, frameMS int, delay sharedgame.Time, weapon string, things ...thing) *player {
	model, err := os.ReadFile(filepath.Join(assettest.Corpus(t, "aqtion"), "models/weapons/v_m4/tris.md2"))
	if err != nil {
		t.Fatal(err)
	}
	p := onStageWith(t, assettest.Files{
		"models/weapons/v_machn/tris.md2": model, "models/objects/rocket/tris.md2": model, "models/objects/grenade/tris.md2": model,
		"sound/weapons/rocketlauncher/fire.wav": audiotest.Tone(1000, 0.05),
	}, frameMS, delay, "-500 0 40", things...)
	p.do(fmt.Sprintf("s_volume 1; s_reverb 0; give all; use weapon_%s; wait %d", weapon, 1500/frameMS))
	return p
}

func withRole(f *scene.Frame, role scene.Role) []scene.Instance {
	return slices.DeleteFunc(slices.Clone(f.Instances), func(i scene.Instance) bool { return i.Role != role })
}

// flames counts the wide beams that start by the eye and run forward for a length from least to most.
func flames(f *scene.Frame, least, most float32) (count int) {
	for _, b := range f.Beams {
		if length := b.End[0] - b.Start[0]; b.Width >= 3 && b.Start.Sub(f.Camera.Eye).Len() < 64 && length > least && length < most {
			count++
		}
	}
	return count
}

func muzzleFlashes(f *scene.Frame) int { return flames(f, 0, 64) }

func TestAClickShowsInItsFrameAndOnce(t *testing.T) {
	eachLink(t, func(t *testing.T, frameMS int, delay sharedgame.Time) {
		p := onRange(t, frameMS, delay, "rocketlauncher")
		var frames, flashes int
		var flashing bool
		var last scene.Instance
		p.film("+attack; -attack", 0.8, func(f *scene.Frame) {
			rockets, pitch := withRole(f, scene.Shadowless), f.Camera.Axes[2]
			if frames++; len(rockets) != 1 || frames == 1 && (muzzleFlashes(f) != 1 || pitch < 0.01) {
				t.Fatalf("frame %d has %d rockets and %d flashes, and looks up by %v", frames, len(rockets), muzzleFlashes(f), pitch)
			}
			// While it leaves the muzzle for the line of sight it may seem a little slower or faster.
			speed := (rockets[0].Origin[0] - last.Origin[0]) * 1000 / float32(frameMS)
			if frames > 3 && (rockets[0].ID != last.ID || speed < 450 || speed > 750) {
				t.Fatalf("in frame %d rocket %x goes at %v after rocket %x", frames, rockets[0].ID, speed, last.ID)
			}
			if muzzleFlashes(f) > 0 && !flashing {
				flashes++
			}
			flashing, last = muzzleFlashes(f) > 0, rockets[0]
		})
		if off := last.Origin.Sub(vec{-500 + 0.8*650, 0, 66}).Len(); flashes != 1 || off > 30 || p.misses() != 0 {
			t.Errorf("%d flashes and %d misses; the rocket is %v off", flashes, p.misses(), off)
		}
	})
}

func TestAClickIsHeardAtOnceAndOnce(t *testing.T) {
	for _, delay := range []sharedgame.Time{0, 150} {
		p := onRange(t, 10, delay, "rocketlauncher")
		ear, first, last := p.heardLeft("+attack; -attack; wait 80"), -1, -1
		for i, sample := range ear {
			if math.Abs(float64(sample)) > 0.01 {
				if last = i; first < 0 {
					first = i
				}
			}
		}
		if first < 0 || first*1000/audio.Rate > 10 || last*1000/audio.Rate > 70 {
			t.Errorf("with a delay of %d it sounds from %d to %d ms", delay, first*1000/audio.Rate, last*1000/audio.Rate)
		}
	}
}

func TestEachShotShowsOnceOnABadNetworkAndInItsDemo(t *testing.T) {
	p := onRange(t, 10, 0, "pistol")
	p.host.faults.Delay, p.host.faults.Jitter, p.host.faults.Loss = 75, 30, 0.15
	countFlashes := func(script string, seconds float64) (flashes int) {
		var was int
		p.film(script, seconds, func(f *scene.Frame) { flashes, was = flashes+max(muzzleFlashes(f)-was, 0), muzzleFlashes(f) })
		return flashes
	}
	clicks := strings.Repeat("+attack; -attack; wait 15;", 10)
	p.do("map stage; wait 200")
	if flashes, state := countFlashes(clicks, 3), p.report().Player; flashes != 10 || state.Loaded != 3 {
		t.Errorf("%d flashes leave %d rounds", flashes, state.Loaded)
	}
	p.host.faults.Loss, p.host.faults.Jitter = 0, 0
	p.do("map stage; wait 200; record shots; wait 50;" + clicks + "wait 50; stop; demo shots")
	if flashes := countFlashes("", 3); flashes != 10 {
		t.Errorf("the demo has %d flashes", flashes)
	}
}

func TestAShotThatTheServerRefusesDoesNotHideTheNext(t *testing.T) {
	p := onRange(t, 10, 75, "rocketlauncher")
	live := p.session.(*connection)
	if _, err := live.ask("drop", "weapon_rocketlauncher"); err != nil {
		t.Fatal(err)
	}
	var rockets int
	p.film("wait 3; +attack; -attack", 1.5, func(f *scene.Frame) { rockets = len(withRole(f, scene.Shadowless)) })
	if state := p.report().Player; rockets != 0 || state.Inventory["ammo_rockets"] != 50 || state.Weapon != "weapon_railgun" {
		t.Fatalf("%d rockets fly, and the player has %+v", rockets, state)
	}
	var most int
	p.film("+attack; -attack", 1, func(f *scene.Frame) { most = max(most, muzzleFlashes(f)+flames(f, 1000, 2000)) })
	if most != 2 {
		t.Errorf("a flash and a rail are %d beams", most)
	}
}

func TestAGrenadeIsDrawnWhereTheServerWillHaveIt(t *testing.T) {
	p := onRange(t, 5, 100, "grenadelauncher")
	var drawn []vec
	var served []vec
	p.film("+attack; -attack", 2.4, func(f *scene.Frame) {
		drawn = append(drawn, withRole(f, scene.Shadowless)[0].Origin.Sub(vec{0, 0, 2}))
		for _, e := range p.host.Report().Entities {
			if e.Classname == "grenade" && e.Origin[0] > -300 {
				served = append(served, e.Origin)
			}
		}
	})
	for _, place := range served {
		if !slices.ContainsFunc(drawn, func(v vec) bool { return v.Sub(place).Len() < 3 }) {
			t.Fatalf("it is never drawn at %v", place)
		}
	}
	if len(served) < 300 {
		t.Errorf("the server has it in %d frames", len(served))
	}
}

func TestAnothersBoltIsDrawnAtThePlayersOwnTime(t *testing.T) {
	p := onRange(t, 5, 100, "fists", point("target_blaster", "targetname", "trap", "origin", "900 200 60", "angle", "180"))
	var path gauge
	var ahead float32
	p.film("ent_use trap", 1.6, func(f *scene.Frame) {
		if len(f.Sprites) > 0 {
			path.add(f.Sprites[0].Centre)
			for _, e := range p.host.Report().Entities {
				if e.Classname == "bolt" {
					ahead = e.Origin[0] - path.last[0]
				}
			}
		}
	})
	// The player's commands are the delay ahead of the server, and up to two ticks more.
	if path.first[0] < 870 || path.stride > 5*haste || ahead < 100 || ahead > 160 {
		t.Errorf("it starts at %v, goes up to %v in a frame, and ends %v ahead of the server's", path.first, path.stride, ahead)
	}
}

func TestAQuakeIIViewWeaponPlaysItsFrames(t *testing.T) {
	p := onRange(t, 10, 0, "pistol")
	var played []string
	p.film("use weapon_machinegun; wait 80; +attack; wait 30; -attack; wait 30; use weapon_fists", 2, func(f *scene.Frame) {
		for _, held := range withRole(f, scene.ViewWeapon) {
			played = append(played, strings.TrimRight(held.Model.Geometry.Frames[held.From].Name, "0123456789"))
			if held.Origin.Sub(f.Camera.Eye).Len() > 0.01 {
				t.Fatalf("it is at %v", held.Origin)
			}
		}
	})
	if want := []string{"active", "idle", "fire", "idle", "putaway"}; !slices.Equal(slices.Compact(played), want) {
		t.Errorf("it plays %v, want %v", slices.Compact(played), want)
	}
	p.do("use weapon_machinegun; wait 80")
	for script, want := range map[string]int{"camera off; cl_gun 1": 1, "camera off; cl_gun 0": 0, "cl_gun 1; camera 0 0 50 0 0": 0} {
		if p.do(script); len(withRole(p.look(), scene.ViewWeapon)) != want {
			t.Errorf("%s: want %d weapons", script, want)
		}
	}
}

func TestTheSightsHalveTheFieldOfView(t *testing.T) {
	p := onRange(t, 10, 75, "pistol")
	var fov gauge
	p.film("cl_adjustfov 0; fov 90; +fire_sec", 0.2, func(f *scene.Frame) { fov.add(vec{f.Camera.FOV}) })
	if math.Abs(float64(fov.last[0]-45)) > 0.01 || fov.stride > 6 {
		t.Errorf("it ends at %v, in steps of up to %v", fov.last[0], fov.stride)
	}
}

func TestChoosingWeapons(t *testing.T) {
	p := onRange(t, 25, 0, "shotgun")
	for _, step := range [][2]string{
		{"weapnext", "weapon_supershotgun"}, {"weapnext; weapnext", "weapon_chaingun"}, {"weaplast", "weapon_supershotgun"},
		{"weapslot 6", "weapon_grenadelauncher"}, {"weapslot 6", "ammo_grenades"}, {"weapslot 0; weapnext", "weapon_fists"},
		{"weapprev", "weapon_bfg"}, {"use Rocket Launcher", "weapon_rocketlauncher"}, {"use railgun", "weapon_railgun"}, {"drop", "weapon_hyperblaster"},
	} {
		if got := p.do(step[0] + "; wait 30").Player.Weapon; got != step[1] {
			t.Errorf("%s draws %s, want %s", step[0], got, step[1])
		}
	}
	for script, want := range map[string]string{
		"use weapon_railgun": "you have no railgun", "give cake": `no item "cake"`, "give shells -4": "the count", "use ammo_cells": "cannot be used",
		"drop weapon_fists": "cannot be dropped", "weapslot 10": "from 0 to 9", "give": "usage",
	} {
		if p.try(script) || !strings.Contains(p.log.String(), want) {
			t.Errorf("%s does not fail with %q:\n%s", script, want, &p.log)
		}
	}
}

func TestFiringAllocatesNothing(t *testing.T) {
	p := onRange(t, 25, 0, "machinegun")
	p.do("+attack; wait 160")
	frame := p.look()
	if allocations := testing.AllocsPerRun(20, func() {
		p.frames(1)
		frame.Reset()
		frame.Size = image.Pt(640, 360)
		p.drawWorld(frame)
	}); allocations != 0 {
		t.Errorf("a frame allocates %v times", allocations)
	}
}
