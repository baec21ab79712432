package sharedgame

// MaxLayers is how many clips can play on an entity at once.
const MaxLayers = 4

// Layers are the clips that play on an entity, each blended over those before it. Unused ones come last.
type Layers [MaxLayers]Layer

// Layer is a clip that plays. It gives a pose for any time, and so changes only when another clip starts.
type Layer struct {
	Start  Time
	Skip   int32  // the milliseconds into the clip at which it stands at Start
	Life   int32  // the milliseconds after Start by which it has faded out; 0 is never
	Clip   uint16 // an index into the figure's clips
	Fade   uint16 // the milliseconds in which it fades in, and out
	Bone   uint16 // 0 moves every joint, and n the joint n-1 with all that hangs from it
	Haste  int16  // it plays at 100 + Haste percent of its speed
	Weight uint8  // 0 is off, and 255 hides the layers before
	Ending ClipEnding
}

// ClipEnding is what a clip does after its last frame.
type ClipEnding uint8

// The endings.
const (
	ClipLoops ClipEnding = iota
	ClipHolds
)

// Twist holds the angles of an entity's bone controllers, which turn bones further than its clips do.
type Twist [4]Angle

// The bone controllers. Yaw is from the entity's own, and positive pitch looks down.
const (
	TwistYaw   = iota // the torso, and what it holds
	TwistPitch        // the same
	TwistHead         // the head's yaw, on top of the torso's
	TwistLegs         // the yaw of hips and legs, which leaves the torso as it is
)
