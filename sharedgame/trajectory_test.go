package sharedgame

import (
	"testing"

	"github.com/go-gl/mathgl/mgl32"
)

func wantCourse(t *testing.T, name string, trajectory Trajectory, want map[Time]float32) {
	t.Helper()
	for at, x := range want {
		if got := trajectory.At(at)[0]; mgl32.Abs(got-x) > 0.001 {
			t.Errorf("%s: at %d it is at %v, want %v", name, at, got, x)
		}
	}
}

func TestTrajectoriesFollowTheLawsOfMotion(t *testing.T) {
	var zero mgl32.Vec3
	// A second to gain speed, over 50; two at full speed; two to lose it, over 100.
	glide := Glide(zero, mgl32.Vec3{350}, 1000, Pace{100, 100, 50})
	wantCourse(t, "a glide", glide, map[Time]float32{0: 0, 1500: 12.5, 2000: 50, 4000: 250, 5000: 325, 6000: 350, 9000: 350})
	wantCourse(t, "a short glide", Glide(zero, mgl32.Vec3{25}, 0, Pace{900, 100, 100}), map[Time]float32{250: 3.125, 500: 12.5, 1000: 25})
	wantCourse(t, "a spin", Spin(zero, zero, mgl32.Vec3{90}, 0, 2000), map[Time]float32{1000: 22.5, 2000: 90, 6000: 90, 86_400_000 + 2500: 135})

	glide.HeldAt = 2000
	wantCourse(t, "a held glide", glide, map[Time]float32{1500: 12.5, 9000: 50})
	glide.Resume(9000)
	wantCourse(t, "a resumed glide", glide, map[Time]float32{9000: 50, 11000: 250})
}
