package sharedgame

import (
	"testing"
	"time"

	"github.com/go-gl/mathgl/mgl32"
)

func TestTime(t *testing.T) {
	if Seconds(0.1) != 4*Tick || Seconds(-1.2346) != -1235 || Tick.Seconds() != 0.025 || Tick%CommandLength != 0 ||
		TimeOf(1999*time.Microsecond) != 1 || Second.Duration() != time.Second {
		t.Error("the units of time disagree")
	}
}

func TestAnglesWrap(t *testing.T) {
	for degrees, want := range map[float32]float32{90: 90, 270: -90, -450: -90, 180: -180, 36045: 45} {
		if got := AngleOf(degrees).Degrees(); got != want {
			t.Errorf("%v° becomes %v°, want %v°", degrees, got, want)
		}
	}
}

func TestRotationIsRollThenPitchThenYaw(t *testing.T) {
	angles := mgl32.Vec3{20, 130, -75}
	radians := angles.Mul(mgl32.DegToRad(1))
	want := mgl32.Rotate3DZ(radians[Yaw]).Mul3(mgl32.Rotate3DY(radians[Pitch])).Mul3(mgl32.Rotate3DX(radians[Roll]))
	if got := Rotation(angles); !got.ApproxFuncEqual(want, func(a, b float32) bool { return mgl32.Abs(a-b) < 1e-5 }) || got.Col(0)[2] >= 0 {
		t.Errorf("got %v, want %v, looking down", got, want)
	}
}
